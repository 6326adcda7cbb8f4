// Carom's public C interface: worlds, bodies, steps, events and queries. Different worlds may step at once; make every
// other call from one thread at a time.
// A body is its index. A call with an index that holds no body, or with a number past a limit, does nothing.
#pragma once

#include "carom_shapes.h"

typedef struct CaromWorld CaromWorld;

#define CAROM_NO_BODY 2147483647

// In events, the walls of the bounds are the bodies -CAROM_WALLS + side. Side 2n is least along axis n, 2n + 1
// greatest.
#define CAROM_WALLS 8
// The tag that they have.
#define CAROM_BOUNDS_TAG 1

typedef enum CaromEdge { CAROM_EDGE_NONE, CAROM_EDGE_SOLID, CAROM_EDGE_WRAP, CAROM_EDGE_OPEN } CaromEdge;

typedef enum CaromType {
    CAROM_TYPE_DYNAMIC,
    CAROM_TYPE_STATIC,
    CAROM_TYPE_KINEMATIC,
    CAROM_TYPE_CHARACTER,
    CAROM_TYPE_CROWD,
} CaromType;

// Of mass and density, the one that was set last is kept when the shape changes. Tags and groups are whole numbers
// that the host hands out; 0 is none.
typedef enum CaromOption {
    CAROM_OPTION_TYPE,
    CAROM_OPTION_DENSITY,
    CAROM_OPTION_MASS, // 0 when adding: take it from the density
    CAROM_OPTION_RESTITUTION,
    CAROM_OPTION_FRICTION,
    CAROM_OPTION_DAMPING,
    CAROM_OPTION_SPIN_DAMPING,
    CAROM_OPTION_GRAVITY_SCALE,
    CAROM_OPTION_MAX_SLOPE, // of a character, in radians
    CAROM_OPTION_STEP_HEIGHT,
    CAROM_OPTION_FIXED_ROTATION,
    CAROM_OPTION_SENSOR,
    CAROM_OPTION_ONE_WAY,
    CAROM_OPTION_TAG,
    CAROM_OPTION_GROUP,
    CAROM_OPTION_ROLLING_FRICTION,
    CAROM_OPTION_FIXED_MOVES,     // a bit for each world axis along which it does not move
    CAROM_OPTION_FIXED_TURNS,     // in 3D, the same for those about which it does not turn
    CAROM_OPTION_PHYSICAL,        // of a character
    CAROM_OPTION_PUSH_FORCE,      // of a character; infinite for no limit
    CAROM_OPTION_DISABLED,        // 1 takes it out of steps and queries, with its joints
    CAROM_OPTION_GROUND_FRICTION, // the speed that it loses each second, as on a ground that is seen from above
    CAROM_OPTION_PULL,            // of a field: toward its origin, over the distance to the power of the next
    CAROM_OPTION_FALLOFF,
    CAROM_OPTION_WATER_DENSITY, // of water. Like the next, it is 0 until it is set
    CAROM_OPTION_WATER_DRAG,    // as damping, times the share of a body that is under
    CAROM_OPTION_COUNT,
} CaromOption;

// The options that are vectors. The first four are in the body's own frame, and the rest in the world's.
typedef enum CaromVector {
    CAROM_VECTOR_CENTER_OF_MASS, // before scaling
    CAROM_VECTOR_INERTIA,        // about that centre; in 2D only the first number counts
    CAROM_VECTOR_SURFACE_VELOCITY,
    CAROM_VECTOR_ONE_WAY, // of a one-way body: out of the side that blocks. By default that is up
    CAROM_VECTOR_GRAVITY, // in place of the world's
    CAROM_VECTOR_FIELD,   // makes it a field: a sensor that adds this, and its pull, to the gravity inside it
    CAROM_VECTOR_FLOW,    // makes it water: a convex sensor that buoys, and drags toward this velocity
    CAROM_VECTOR_COUNT,
} CaromVector;

// All that a body is given beside its state and its shape.
typedef struct CaromOptions {
    float numbers[CAROM_OPTION_COUNT];        // by CaromOption
    const float *vectors[CAROM_VECTOR_COUNT]; // by CaromVector; NULL for the default
} CaromOptions;

// Those of a plain dynamic body. Start from these, and change what you need.
CAROM_API CaromOptions carom_default_options(void);

// What can be read of a body, and not set.
typedef enum CaromFact {
    CAROM_FACT_SLEEPING,
    CAROM_FACT_MASS_GIVEN, // 1 where mass was set after density
    CAROM_FACT_SCALE,      // that of its recipe, which also scales its anchors and its centre of mass
} CaromFact;

// The least or greatest finite value that is taken.
CAROM_API double carom_option_limit(CaromOption option, bool high);
CAROM_API double carom_vector_limit(CaromVector which, bool high);

#define CAROM_MIN_MASS 1e-20
#define CAROM_MAX_MASS 1e30
// Of friction, damping and gravity scale.
#define CAROM_MAX_FACTOR 1e6
#define CAROM_MAX_FALLOFF 4
#define CAROM_MAX_LABEL 16777215
#define CAROM_MIN_STEP 1e-9
#define CAROM_MAX_STEP 3600

// ---- Worlds

CAROM_API CaromWorld *carom_world_create(void);
CAROM_API void carom_world_destroy(CaromWorld *world);
// Makes room for this many more bodies, and returns how many indices will then have been used.
CAROM_API uint32_t carom_reserve(CaromWorld *world, uint32_t bodies);
CAROM_API void carom_set_gravity(CaromWorld *world, const float *gravity);
// The least corner, the greatest, and a CaromEdge for each side. A solid side that moves inward brings bodies with it.
CAROM_API void carom_set_bounds(CaromWorld *world, const float *bounds);
// Moves everything by a vector, with the joints to the world. Nothing wakes, and no event comes of it. The bounds move
// too, or become the two corners given. False, with nothing moved, where anything would pass the limit of coordinates.
CAROM_API bool carom_shift(CaromWorld *world, const double *vector, const float *corners);
CAROM_API void carom_set_sleep(CaromWorld *world, bool sleep);
// For a world that is being loaded.
CAROM_API void carom_set_time(CaromWorld *world, double seconds);
// Each of a and b is a body, or a tag or group plus CAROM_LABEL. Rules are counted, so each `on` needs its own `off`.
#define CAROM_LABEL 1073741824
CAROM_API void carom_ignore(CaromWorld *world, uint32_t a, uint32_t b, bool on);
// Makes that the latest rule, with no more to its count.
CAROM_API void carom_ignore_again(CaromWorld *world, uint32_t a, uint32_t b);

// How two bodies meet. A negative number leaves that option to other rules, and then to the bodies.
typedef struct CaromRule {
    float friction, restitution;
    float max_impulse; // of a blow. If that does not stop them, they pass through each other until they part
    float solid;       // 0 for events with no push; 1 for an exception to that, or to carom_ignore
    float moves;       // 0 where only a is pushed, and 1 where only b is
} CaromRule;

// Takes the place of the rule on these two, which are as in carom_ignore. NULL removes it. For each option, the rule
// that names more bodies wins, and among equals the later.
CAROM_API void carom_rule(CaromWorld *world, uint32_t a, uint32_t b, const CaromRule *rule);

typedef enum CaromStat {
    CAROM_STAT_BODIES,
    CAROM_STAT_AWAKE,
    CAROM_STAT_CONTACTS,
    CAROM_STAT_IMPACTS,
    CAROM_STAT_HELD,
    CAROM_STAT_KINETIC_ENERGY,
    CAROM_STAT_BYTES,
    CAROM_STAT_SLOTS, // one more than the highest index ever used
    CAROM_STAT_TIME,
} CaromStat;

CAROM_API double carom_stat(const CaromWorld *world, CaromStat stat);

// ---- Bodies. A body's state is its pose, velocity and spin, in that order: one float for each column.

#define CAROM_STATE_FLOATS (CAROM_DIM == 2 ? 6 : 13)

// Returns the index, or CAROM_NO_BODY where the recipe or a number is refused.
CAROM_API uint32_t carom_add(CaromWorld *world, const float *state, const CaromOptions *options, const float *recipe,
                             uint32_t recipe_floats);
CAROM_API void carom_remove(CaromWorld *world, uint32_t body);
bool carom_reshape(CaromWorld *world, uint32_t body, const float *recipe, uint32_t recipe_floats);
// The same where the shapes differ only within a box, given by its least and greatest corner in the world. If the body
// is static or kinematic, in 2D, only what lies there wakes. NULL stands for everywhere.
CAROM_API bool carom_reshape_within(CaromWorld *world, uint32_t body, const float *recipe, uint32_t recipe_floats,
                                    const float *box);
CAROM_API float carom_get_option(const CaromWorld *world, uint32_t body, CaromOption option);
CAROM_API void carom_set_option(CaromWorld *world, uint32_t body, CaromOption option, float value);
CAROM_API float carom_fact(const CaromWorld *world, uint32_t body, CaromFact fact);
// Fills CAROM_DIM floats, and returns whether they were given, and do not follow from the shape.
CAROM_API bool carom_get_vector(const CaromWorld *world, uint32_t body, CaromVector which, float *value);
// NULL goes back to the default.
CAROM_API void carom_set_vector(CaromWorld *world, uint32_t body, CaromVector which, const float *value);
// More tags, which match wherever its own does. The second leaves them in carom_found, and gives their number. For
// CAROM_NO_BODY it gives 0 only if no body has any.
CAROM_API void carom_set_tags(CaromWorld *world, uint32_t body, const uint32_t *tags, uint32_t count);
CAROM_API uint32_t carom_tags(const CaromWorld *world, uint32_t body);
// False for a recipe whose shape is concave or has no inside, as that of water may not be.
CAROM_API bool carom_holds_water(const float *recipe, uint32_t recipe_floats);
CAROM_API void carom_wake(CaromWorld *world, uint32_t body);
// The cells of a tilemap or of voxels, to fill just after it is added, or NULL. Valid until the next call that changes
// the world or leases its shapes.
CAROM_API uint16_t *carom_cells(CaromWorld *world, uint32_t body);
#if CAROM_DIM == 3
// A change wakes what is there. Outside the shape, a cell or a height reads as 0 and is not set.
uint32_t carom_voxel(const CaromWorld *world, uint32_t body, uint32_t i, uint32_t j, uint32_t k);
CAROM_API void carom_set_voxel(CaromWorld *world, uint32_t body, uint32_t i, uint32_t j, uint32_t k, uint32_t value);
float carom_height(const CaromWorld *world, uint32_t body, uint32_t column, uint32_t row);
CAROM_API void carom_set_height(CaromWorld *world, uint32_t body, uint32_t column, uint32_t row, float height);
#endif

// One column of the state, by index. Valid until the next call that adds a body.
CAROM_API const float *carom_column(const CaromWorld *world, uint32_t column);
// Takes in whatever differs in the states of `count` bodies from `first` on, given column after column. A number that
// is not finite or is past its limit is left out. Returns the place in `columns` of the first such, or -1.
CAROM_API int32_t carom_set_states(CaromWorld *world, uint32_t first, uint32_t count, const float *columns);

// Where the bounds wrap: replaces a point by the whole laps that bring it to the body's side of the seam.
CAROM_API void carom_laps_to(const CaromWorld *world, uint32_t body, float *point);

// `point` may be NULL, for the centre of mass.
CAROM_API void carom_apply_impulse(CaromWorld *world, uint32_t body, const float *impulse, const float *point);
// A force acts in every step until it is dropped.
CAROM_API void carom_apply_force(CaromWorld *world, uint32_t body, const float *force, const float *point);
// The same for turning. Each takes a spin's floats, and a torque counts as a force.
CAROM_API void carom_apply_spin_impulse(CaromWorld *world, uint32_t body, const float *impulse);
CAROM_API void carom_apply_torque(CaromWorld *world, uint32_t body, const float *torque);
// Drops up to `count` forces, from the one that was applied `first` on. Returns how many are left.
CAROM_API uint32_t carom_drop_forces(CaromWorld *world, uint32_t first, uint32_t count);
// A kinematic body travels to the pose in the next step, and stops there.
CAROM_API void carom_move_to(CaromWorld *world, uint32_t body, const float *pose);
// Gives the moves that have been asked for since the last step this long to arrive.
CAROM_API void carom_spread_moves(CaromWorld *world, double seconds);

// ---- Steps

typedef enum CaromEventKind {
    CAROM_EVENT_BEGIN,
    CAROM_EVENT_END,
    CAROM_EVENT_ESCAPE,
    CAROM_EVENT_BREAK,
    CAROM_EVENT_JUMP, // its place or angle wrapped around, so its drawn pose must not glide all the way
    CAROM_EVENT_HIT,  // a blow, also between bodies that already touch
    CAROM_EVENT_SLEEP,
    CAROM_EVENT_WAKE,
    CAROM_EVENT_PART_BEGIN, // as the first two, but for each part with a tag of its own
    CAROM_EVENT_PART_END,
} CaromEventKind;

// Chooses the kinds of event that steps make, by a bit for each. A new world makes none. It is part of a snapshot.
CAROM_API void carom_listen(CaromWorld *world, uint32_t kinds);

typedef struct CaromEvent {
    uint32_t kind;
    int32_t a, b;
    int32_t column, row;    // of the tile that was hit, or -1; see CaromShapeKind for 3D
    int32_t part_a, part_b; // the places of the parts that met, each in its compound's top-level list, or -1
    uint32_t tag_a, tag_b;  // those parts' own tags, or 0
    uint32_t broke;         // 1 where a rule's max_impulse did not stop them
    float time;             // since the step began
    float speed, impulse;
    float point[CAROM_DIM], normal[CAROM_DIM];
} CaromEvent;

// Advances by `seconds`, in equal pieces of about `longest` at most. Returns the number of events.
CAROM_API uint32_t carom_step(CaromWorld *world, double seconds, double longest);
// The last step's events, in time order.
CAROM_API const CaromEvent *carom_events(const CaromWorld *world);
// The bodies whose state the last step may have changed, or that were placed just before it: a number of runs, and
// then each one's first index and the one after its last. Runs may overlap.
CAROM_API const uint32_t *carom_changes(const CaromWorld *world);
// Call once they are handled: frees the indices of the bodies that were removed before that step. That of a body which
// never took a step may be used again sooner.
CAROM_API void carom_release(CaromWorld *world);
// Call after a fault in carom_step: leaves each body where the step had brought it. Returns the number of events
// of the pieces that were completed.
CAROM_API uint32_t carom_recover(CaromWorld *world);

// ---- Snapshots. One is good only for the build that made it.

// These bytes hold all that they need: they may be copied, dropped, or restored into another world.
uint32_t carom_snapshot_size(const CaromWorld *world);
void carom_snapshot(const CaromWorld *world, void *snapshot);
CAROM_API void carom_restore(CaromWorld *world, const void *snapshot);
// A leased snapshot refers to the shapes that take more than `most_copied` bytes, so its cost does not grow with them.
// carom_restore takes it, within this process, until its lease is ended. The lease is NULL where it needs none.
typedef struct CaromLease CaromLease;
CAROM_API uint32_t carom_leased_size(const CaromWorld *world, uint32_t most_copied);
CAROM_API CaromLease *carom_leased_snapshot(const CaromWorld *world, uint32_t most_copied, void *snapshot);
CAROM_API void carom_end_lease(CaromLease *lease);
// What a copy of a world needs to go on bit for bit, beyond what can be read back from it. Each leaves words in
// carom_found and gives their number. The second lists the ids that new joints will take, in that order.
CAROM_API uint32_t carom_memories(CaromWorld *world);
CAROM_API uint32_t carom_vacant_joints(const CaromWorld *world);
// Gives those memories to a world that has been made alike, with the same indices, ids and tags, by the same build. Any
// words are safe to give. False where they do not fit, and the world must then be destroyed.
CAROM_API bool carom_resume(CaromWorld *world, const uint32_t *words, uint32_t count);
// Equal for equal simulations, on every machine. It covers the memories too.
CAROM_API uint64_t carom_checksum(const CaromWorld *world);

// ---- One body among others that stand still, at a cost that does not grow with the world.

// Gives a new world the settings of another, and one of its bodies as index 0.
CAROM_API void carom_isolate(CaromWorld *copy, const CaromWorld *world, uint32_t body);
// Call before each step of the copy: adds what the body could meet in that time, as static bodies.
CAROM_API void carom_surround(CaromWorld *copy, CaromWorld *world, uint32_t body, double seconds);
// The index in the world of one of those, or of a wall.
CAROM_API uint32_t carom_original(const CaromWorld *copy, uint32_t body);

// ---- Queries. Those that return a count leave that many items in carom_found, until the next query.

// A filter is a run of numbers: 1 to include sensors or else 0; how many tags are wanted, or CAROM_NO_BODY for any;
// how many labels are excluded; and then those tags and labels. A label is as in carom_ignore. NULL is the default.
// To find only what a body could hit, add twice one more than its index to the first number.
typedef uint32_t CaromFilter;

typedef struct CaromHit {
    double fraction; // for carom_nearest, the distance; for carom_contacts, the mean force in the last step
    double point[CAROM_DIM], normal[CAROM_DIM];
    int32_t body;
    int32_t column, row; // of the tile that was hit, or -1; see CaromShapeKind for 3D
    int32_t part;        // its place in a compound's top-level list, or -1
} CaromHit;

CAROM_API const void *carom_found(void);
// Each sets the shape that the next carom_query, carom_nearest or carom_world_sweep asks about: a recipe, placed by
// pose A of the slate, or a body.
CAROM_API CaromAnswer carom_probe(const float *recipe, uint32_t recipe_floats);
CAROM_API void carom_probe_body(const CaromWorld *world, uint32_t body);
// Indices, in rising order.
CAROM_API uint32_t carom_query(CaromWorld *world, const CaromFilter *filter);
// Pushes each dynamic body at its nearest point, away from a centre, by its mass times a speed, which falls evenly to
// nothing at a radius. `blast` is those three in the order centre, radius, speed. The bodies' indices, in rising order.
CAROM_API uint32_t carom_explode(CaromWorld *world, const double *blast, const CaromFilter *filter);
// Two indices for each pair, the first with `tag_a`. A tag of 0 stands for any. They overlap, or their
// gap is under `within`.
CAROM_API uint32_t carom_pairs(CaromWorld *world, uint32_t tag_a, uint32_t tag_b, float within);
// CaromHits. A ray is its two ends.
CAROM_API uint32_t carom_nearest(CaromWorld *world, const CaromFilter *filter);
CAROM_API uint32_t carom_world_sweep(CaromWorld *world, const double *move, const CaromFilter *filter);
CAROM_API uint32_t carom_world_raycast(CaromWorld *world, const double *ray, bool all, const CaromFilter *filter);
// A float fraction for each ray, and then an index for each; both -1 for a miss.
CAROM_API uint32_t carom_cast_rays(CaromWorld *world, const double *rays, uint32_t count, const CaromFilter *filter);
// CaromHits for the places where others touched the body at the end of the last step, with normals toward it.
CAROM_API uint32_t carom_contacts(CaromWorld *world, uint32_t body);
// The indices of those bodies, walls among them.
CAROM_API uint32_t carom_touching(CaromWorld *world, uint32_t body);
// Whether the body touched a part of the other that has this tag of its own.
CAROM_API bool carom_touches_part(const CaromWorld *world, uint32_t body, uint32_t other, uint32_t tag);
// The indices of the bodies that were added, placed or resized since the last step.
CAROM_API uint32_t carom_moved(const CaromWorld *world);
