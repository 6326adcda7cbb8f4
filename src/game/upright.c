// Finds the least turn that brings a character's head up.
#include "game/upright.h"
#include "game/load.h"
#include "model/path.h"
#include "model/publish.h"
#include "model/traits.h"

Vec upright_direction(const World *world, uint32_t body) {
    return unit_or(-body_gravity(world, body), world_up(world));
}

void upright_turn(Step *step, Stance *stance) {
    World *world = step->world;
    uint32_t body = (uint32_t)stance->body;
    if (!world->settings.ambient) return;
    Vec gravity = body_gravity(world, body), usual = world->settings.gravity;
    bool own = !vec_is_zero(gravity - usual);
    if (vec_is_zero(gravity) || !(own || stance->turned)) return;
    stance->turned = own;
    // With no gravity to go by, a sprite has its head toward -y, and a model toward +y.
    Vec head = unit_or(-usual, vec_axis(Y, DIM == 2 ? -1 : 1));
    Spin turn = rot_to_spin(rot_between(rotate(body_of(world, body)->rot, head), upright_direction(world, body)));
    if (spin_length(turn) < 8 * FLT_EPSILON) return;
    Motion *motion = motion_of(world, body);
    Vec position = motion->position;
    path_turn(world, body, turn);
    motion->position = position;
    marks_clear(motion, TURNED);
    traits_set(motion, UPRIGHT, 0);
    if (body_publish_turn(world, body)) publish_event(step, CAROM_EVENT_JUMP, body, body, step->seconds);
}
