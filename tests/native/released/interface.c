// The C interface of the first release. This file compiles and links only while each of its functions, constants and
// fields is still there, unchanged. Never edit it to make it pass.
#include "carom_faces.h"
#include "carom_game.h"
#include "carom_joints.h"

#define KEPT(name, value) _Static_assert((name) == (value), #name)
// These count slots, or follow a count, and new slots may raise them.
#define AT_LEAST(name, value) _Static_assert((name) >= (value), #name)

KEPT(CAROM_FAULT_MEMORY, 0);
KEPT(CAROM_FAULT_BODIES, 1);
KEPT(CAROM_FAULT_PAIRS, 2);
KEPT(CAROM_FAULT_EVENTS, 3);
KEPT(CAROM_SHAPE_BALL, 0);
KEPT(CAROM_SHAPE_BOX, 1);
KEPT(CAROM_SHAPE_CAPSULE, 2);
KEPT(CAROM_SHAPE_POLYTOPE, 3);
KEPT(CAROM_SHAPE_COMPOUND, 4);
KEPT(CAROM_SHAPE_ELLIPSE, 5);
KEPT(CAROM_SHAPE_CHAIN, 6);
KEPT(CAROM_SHAPE_TILEMAP, 7);
KEPT(CAROM_FLAW_NONE, 0);
KEPT(CAROM_FLAW_RECIPE, 1);
KEPT(CAROM_FLAW_NO_AREA, 2);
KEPT(CAROM_FLAW_CROSSING, 3);
KEPT(CAROM_SLATE_A, 0);
KEPT(CAROM_SLATE_B, 7);
KEPT(CAROM_SLATE_FROM, 14);
KEPT(CAROM_SLATE_MOVE, 17);
KEPT(CAROM_SLATE_POINT, 20);
KEPT(CAROM_SLATE_NORMAL, 23);
KEPT(CAROM_SLATE_ON_A, 26);
KEPT(CAROM_SLATE_ON_B, 29);
KEPT(CAROM_SLATE_DISTANCE, 32);
KEPT(CAROM_SLATE_FRACTION, 33);
KEPT(CAROM_SLATE_COLUMN, 34);
KEPT(CAROM_SLATE_ROW, 35);
KEPT(CAROM_SLATE_LOW, 36);
KEPT(CAROM_SLATE_HIGH, 39);
KEPT(CAROM_SLATE_TURN, 42);
AT_LEAST(CAROM_SLATE_LENGTH, 46);
KEPT(CAROM_ANSWER_NO, 0);
KEPT(CAROM_ANSWER_YES, 1);
KEPT(CAROM_ANSWER_REFUSED_A, 2);
KEPT(CAROM_ANSWER_REFUSED_B, 3);
KEPT(CAROM_EDGE_NONE, 0);
KEPT(CAROM_EDGE_SOLID, 1);
KEPT(CAROM_EDGE_WRAP, 2);
KEPT(CAROM_EDGE_OPEN, 3);
KEPT(CAROM_TYPE_DYNAMIC, 0);
KEPT(CAROM_TYPE_STATIC, 1);
KEPT(CAROM_TYPE_KINEMATIC, 2);
KEPT(CAROM_TYPE_CHARACTER, 3);
KEPT(CAROM_TYPE_CROWD, 4);
KEPT(CAROM_OPTION_TYPE, 0);
KEPT(CAROM_OPTION_DENSITY, 1);
KEPT(CAROM_OPTION_MASS, 2);
KEPT(CAROM_OPTION_RESTITUTION, 3);
KEPT(CAROM_OPTION_FRICTION, 4);
KEPT(CAROM_OPTION_DAMPING, 5);
KEPT(CAROM_OPTION_SPIN_DAMPING, 6);
KEPT(CAROM_OPTION_GRAVITY_SCALE, 7);
KEPT(CAROM_OPTION_MAX_SLOPE, 8);
KEPT(CAROM_OPTION_STEP_HEIGHT, 9);
KEPT(CAROM_OPTION_FIXED_ROTATION, 10);
KEPT(CAROM_OPTION_SENSOR, 11);
KEPT(CAROM_OPTION_ONE_WAY, 12);
KEPT(CAROM_OPTION_TAG, 13);
KEPT(CAROM_OPTION_GROUP, 14);
AT_LEAST(CAROM_OPTION_COUNT, 15);
AT_LEAST(CAROM_OPTION_SLEEPING, 16);
AT_LEAST(CAROM_OPTION_MASS_GIVEN, 17);
KEPT(CAROM_STAT_BODIES, 0);
KEPT(CAROM_STAT_AWAKE, 1);
KEPT(CAROM_STAT_CONTACTS, 2);
KEPT(CAROM_STAT_IMPACTS, 3);
KEPT(CAROM_STAT_HELD, 4);
KEPT(CAROM_STAT_KINETIC_ENERGY, 5);
KEPT(CAROM_STAT_BYTES, 6);
KEPT(CAROM_STAT_SLOTS, 7);
KEPT(CAROM_STAT_TIME, 8);
KEPT(CAROM_EVENT_BEGIN, 0);
KEPT(CAROM_EVENT_END, 1);
KEPT(CAROM_EVENT_ESCAPE, 2);
KEPT(CAROM_EVENT_BREAK, 3);
KEPT(CAROM_EVENT_JUMP, 4);
KEPT(CAROM_JOINT_DISTANCE, 0);
KEPT(CAROM_JOINT_HINGE, 1);
KEPT(CAROM_JOINT_SLIDER, 2);
KEPT(CAROM_JOINT_WELD, 3);
KEPT(CAROM_JOINT_WHEEL, 4);
KEPT(CAROM_JOINT_BALL, 5);
KEPT(CAROM_JOINT_DRAG, 6);
KEPT(CAROM_FIELD_TYPE, 0);
KEPT(CAROM_FIELD_ROPE, 1);
KEPT(CAROM_FIELD_COLLIDE, 2);
KEPT(CAROM_FIELD_MIN, 3);
KEPT(CAROM_FIELD_MAX, 4);
KEPT(CAROM_FIELD_MOTOR_SPEED, 5);
KEPT(CAROM_FIELD_MOTOR_FORCE, 6);
KEPT(CAROM_FIELD_BREAK_FORCE, 7);
KEPT(CAROM_FIELD_LENGTH, 8);
KEPT(CAROM_FIELD_FREQUENCY, 9);
KEPT(CAROM_FIELD_DAMPING_RATIO, 10);
KEPT(CAROM_FIELD_ANGLE, 11);
AT_LEAST(CAROM_FIELD_VECTORS, 12);
KEPT(CAROM_PLACED_A, 1);
KEPT(CAROM_PLACED_B, 2);
KEPT(CAROM_PLACED_AXIS, 4);
KEPT(CAROM_PLACED_TURN, 8);
KEPT(CAROM_NO_BODY, 2147483647);
KEPT(CAROM_WALLS, 8);
KEPT(CAROM_BOUNDS_TAG, 1);
KEPT(CAROM_LABEL, 1073741824);
KEPT(CAROM_NO_JOINT, 2147483647);
KEPT(CAROM_STATE_FLOATS, CAROM_DIM == 2 ? 6 : 13);
AT_LEAST(CAROM_JOINT_FLOATS, CAROM_DIM == 2 ? 19 : 24);

static void (*volatile linked)(void);

// NOLINTNEXTLINE(bugprone-macro-parentheses): types
#define SAME(name, Result, ...) (linked = (void (*)(void)) _Generic(name, Result(*)(__VA_ARGS__) : name))
#define FIELD(Struct, name, Type)                                                                                      \
    _Static_assert(_Generic((Struct){0}.name, Type : 1), #name) // NOLINT(bugprone-macro-parentheses)

FIELD(CaromShapeError, flaw, uint32_t);
FIELD(CaromShapeError, offset, uint32_t);
FIELD(CaromShapeError, points[0], uint32_t);
FIELD(CaromEvent, kind, uint32_t);
FIELD(CaromEvent, a, int32_t);
FIELD(CaromEvent, b, int32_t);
FIELD(CaromEvent, column, int32_t);
FIELD(CaromEvent, row, int32_t);
FIELD(CaromEvent, time, float);
FIELD(CaromEvent, speed, float);
FIELD(CaromEvent, impulse, float);
FIELD(CaromEvent, point[0], float);
FIELD(CaromEvent, normal[0], float);
FIELD(CaromHit, fraction, double);
FIELD(CaromHit, point[0], double);
FIELD(CaromHit, normal[0], double);
FIELD(CaromHit, body, int32_t);
FIELD(CaromHit, column, int32_t);
FIELD(CaromHit, row, int32_t);

int main(void) {
    SAME(carom_on_fault, void, void (*)(CaromFault));
    SAME(carom_inbox, void *, uint32_t);
    SAME(carom_shape_error, const CaromShapeError *, void);
    SAME(carom_slate, double *, void);
    SAME(carom_overlaps, CaromAnswer, const float *, uint32_t, const float *, uint32_t);
    SAME(carom_separation, CaromAnswer, const float *, uint32_t, const float *, uint32_t);
    SAME(carom_contact, CaromAnswer, const float *, uint32_t, const float *, uint32_t);
    SAME(carom_raycast, CaromAnswer, const float *, uint32_t);
    SAME(carom_sweep, CaromAnswer, const float *, uint32_t, const float *, uint32_t);
    SAME(carom_bounding_box, CaromAnswer, const float *, uint32_t);
    SAME(carom_bounding_ball, CaromAnswer, const float *, uint32_t);
    SAME(carom_balls_overlap, bool, double, double, double, double);
    SAME(carom_balls_separation, double, double, double, double, double, double, double, double, double);
    SAME(carom_rotate, void, void);
    SAME(carom_axis_angle, void, double, double, double, double);
    SAME(carom_world_create, CaromWorld *, void);
    SAME(carom_world_destroy, void, CaromWorld *);
    SAME(carom_reserve, uint32_t, CaromWorld *, uint32_t);
    SAME(carom_set_gravity, void, CaromWorld *, const float *);
    SAME(carom_set_bounds, void, CaromWorld *, const float *);
    SAME(carom_set_sleep, void, CaromWorld *, bool);
    SAME(carom_set_time, void, CaromWorld *, double);
    SAME(carom_ignore, void, CaromWorld *, uint32_t, uint32_t, bool);
    SAME(carom_stat, double, const CaromWorld *, CaromStat);
    SAME(carom_add, uint32_t, CaromWorld *, const float *, const float *, const float *, uint32_t);
    SAME(carom_remove, void, CaromWorld *, uint32_t);
    SAME(carom_reshape, bool, CaromWorld *, uint32_t, const float *, uint32_t);
    SAME(carom_get_option, float, const CaromWorld *, uint32_t, CaromOption);
    SAME(carom_set_option, void, CaromWorld *, uint32_t, CaromOption, float);
    SAME(carom_cells, uint16_t *, CaromWorld *, uint32_t);
    SAME(carom_column, const float *, const CaromWorld *, uint32_t);
    SAME(carom_set_states, int32_t, CaromWorld *, uint32_t, uint32_t, const float *);
    SAME(carom_apply_impulse, void, CaromWorld *, uint32_t, const float *, const float *);
    SAME(carom_apply_force, void, CaromWorld *, uint32_t, const float *, const float *);
    SAME(carom_drop_forces, uint32_t, CaromWorld *, uint32_t, uint32_t);
    SAME(carom_move_to, void, CaromWorld *, uint32_t, const float *);
    SAME(carom_step, uint32_t, CaromWorld *, double, double, bool);
    SAME(carom_events, const CaromEvent *, const CaromWorld *);
    SAME(carom_release, void, CaromWorld *);
    SAME(carom_recover, uint32_t, CaromWorld *);
    SAME(carom_snapshot_size, uint32_t, const CaromWorld *);
    SAME(carom_snapshot, void, const CaromWorld *, void *);
    SAME(carom_restore, void, CaromWorld *, const void *);
    SAME(carom_checksum, uint64_t, const CaromWorld *);
    SAME(carom_found, const void *, void);
    SAME(carom_probe, CaromAnswer, const float *, uint32_t);
    SAME(carom_probe_body, void, const CaromWorld *, uint32_t);
    SAME(carom_query, uint32_t, CaromWorld *, const CaromFilter *);
    SAME(carom_pairs, uint32_t, CaromWorld *, uint32_t, uint32_t);
    SAME(carom_nearest, uint32_t, CaromWorld *, const CaromFilter *);
    SAME(carom_world_sweep, uint32_t, CaromWorld *, const double *, const CaromFilter *);
    SAME(carom_world_raycast, uint32_t, CaromWorld *, const double *, bool, const CaromFilter *);
    SAME(carom_cast_rays, uint32_t, CaromWorld *, const double *, uint32_t, const CaromFilter *);
    SAME(carom_contacts, uint32_t, CaromWorld *, uint32_t);
    SAME(carom_touching, uint32_t, CaromWorld *, uint32_t);
    SAME(carom_moved, uint32_t, const CaromWorld *);
    SAME(carom_join, uint32_t, CaromWorld *, uint32_t, uint32_t, const float *, uint32_t);
    SAME(carom_unjoin, void, CaromWorld *, uint32_t);
    SAME(carom_set_joint, void, CaromWorld *, uint32_t, const float *, uint32_t);
    SAME(carom_joint, const float *, const CaromWorld *, uint32_t);
    SAME(carom_next_joint, uint32_t, const CaromWorld *, uint32_t, uint32_t);
#if CAROM_DIM == 2
    SAME(carom_ground, int32_t, const CaromWorld *, uint32_t);
    SAME(carom_crushed, bool, const CaromWorld *, uint32_t);
    SAME(carom_drop_through, bool, CaromWorld *, uint32_t);
    SAME(carom_set_tile, void, CaromWorld *, uint32_t, uint32_t, uint32_t, uint32_t);
#else
    SAME(carom_faces, const float *, const float *, uint32_t);
#endif
    return !linked;
}
