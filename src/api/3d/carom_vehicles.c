// Makes, changes and removes vehicles.
#include "carom_vehicles.h"
#include "base/sort.h"
#include "carom_joints.h"
#include "collision/wake.h"

static uint32_t place_of(const World *world, uint32_t body) {
    return search_keys(world->lasting.vehicles.items, world->lasting.vehicles.count, sizeof(Vehicle), body);
}

static Vehicle *vehicle_at(const World *world, uint32_t index) {
    uint32_t place = place_of(world, index + FIRST_BODY);
    Vehicle *vehicles = world->lasting.vehicles.items;
    return place < world->lasting.vehicles.count && vehicles[place].body == index + FIRST_BODY ? &vehicles[place]
                                                                                               : NULL;
}

static bool is_within(float number, double low, double high) { return number >= (float)low && number <= (float)high; }

static bool wheel_is_valid(const Wheel *wheel) {
    return vec_largest(vec_absolute(vec_load(wheel->at))) <= (float)CAROM_MAX_COORDINATE &&
           is_within(wheel->radius, CAROM_MIN_SIZE, CAROM_MAX_SIZE) &&
           is_within(wheel->travel, CAROM_MIN_SIZE, CAROM_MAX_SIZE) &&
           is_within(wheel->frequency, 0, CAROM_MAX_FREQUENCY) &&
           is_within(wheel->damping_ratio, 0, CAROM_MAX_FACTOR) && is_within(wheel->grip, 0, CAROM_MAX_FACTOR) &&
           is_within(wheel->brake, 0, CAROM_MAX_SPEED);
}

static bool read_vehicle(Vehicle *vehicle, const float *numbers) {
    if (!is_within(numbers[CAROM_VEHICLE_WHEELS], 1, CAROM_MAX_WHEELS)) return false;
    bool valid = true;
    for (uint32_t i = 0; i < vehicle_floats(numbers[CAROM_VEHICLE_WHEELS]); i++)
        valid &= absolute(vehicle_numbers(vehicle)[i] = numbers[i]) <= FAR;
    for (uint32_t i = 0; i < (uint32_t)vehicle->count; i++) valid &= wheel_is_valid(&vehicle->wheels[i]);
    return valid && is_within(vehicle->steer, -PI / 2, PI / 2) && absolute(vehicle->drive) <= (float)CAROM_MAX_SPEED &&
           is_within(vehicle->brake, 0, CAROM_MAX_SPEED) &&
           is_within(length(cross(vec_load(vehicle->up), vec_load(vehicle->forward))), CAROM_MIN_SIZE, CAROM_MAX_SIZE);
}

bool carom_set_vehicle(World *world, uint32_t index, const float *numbers) {
    Vehicle given = {.body = slot_of_index(world, index)}, *vehicle = vehicle_at(world, index);
    if (given.body == NONE || !read_vehicle(&given, numbers)) return false;
    if (!vehicle) {
        uint32_t place = place_of(world, (uint32_t)given.body);
        Vehicle *last = ARRAY_EXTEND(world->lasting.vehicles, 1);
        vehicle = &world->lasting.vehicles.items[place];
        memmove(vehicle + 1, vehicle, (size_t)(last - vehicle) * sizeof *vehicle);
    }
    *vehicle = given;
    sleep_wake(world, (uint32_t)given.body);
    return true;
}

void carom_remove_vehicle(World *world, uint32_t index) {
    Vehicle *vehicle = vehicle_at(world, index);
    if (!vehicle) return;
    sleep_wake(world, (uint32_t)vehicle->body);
    const Vehicle *last = &world->lasting.vehicles.items[--world->lasting.vehicles.count];
    memmove(vehicle, vehicle + 1, (size_t)(last - vehicle) * sizeof *vehicle);
}

const float *carom_vehicle(const World *world, uint32_t index) {
    const Vehicle *vehicle = vehicle_at(world, index);
    return vehicle ? vehicle_numbers(vehicle) : NULL;
}

uint32_t carom_next_vehicle(const World *world, uint32_t index) {
    uint32_t place = place_of(world, index + FIRST_BODY);
    if (place == world->lasting.vehicles.count) return CAROM_NO_BODY;
    return (uint32_t)world->lasting.vehicles.items[place].body - FIRST_BODY;
}
