// Asks about characters.
#include "carom_game.h"
#include "game/character.h"
#include "game/upright.h"

static Stance *stance_at(const World *world, uint32_t index) {
    uint32_t body = slot_of_index(world, index);
    return body == NONE ? NULL : stance_of(world, body);
}

int32_t carom_ground(const World *world, uint32_t index) {
    const Stance *stance = stance_at(world, index);
    bool stands = stance && stance->ground != NONE && flags_of(world, stance->ground) & LIVE;
    return stands ? (int32_t)stance->ground - FIRST_BODY : CAROM_NO_BODY;
}

bool carom_crushed(const World *world, uint32_t index) {
    const Stance *stance = stance_at(world, index);
    return stance && stance->crushed;
}

void carom_up(const World *world, uint32_t index, float *up) {
    uint32_t body = slot_of_index(world, index);
    vec_store(up, (body == NONE ? world_up(world) : upright_direction(world, body)) + 0);
}

bool carom_drop_through(World *world, uint32_t index) {
    Stance *stance = stance_at(world, index);
    return stance && (stance->dropping = stance->ground != NONE && stance->on_one_way);
}
