// Turns a fuzzer's bytes into arguments: mostly those of a small, crowded scene, and now and then extreme or bad ones.
#pragma once

#include "carom.h"
#include <math.h>
#include <stddef.h>
#include <string.h>

#define COUNT(list) (sizeof(list) / sizeof *(list))

enum { DIM = CAROM_DIM, POSE_FLOATS = DIM == 2 ? 3 : 7, RECIPE_ROOM = 4096, CELL_ROOM = 64 };

static const uint8_t *input;
static size_t input_left;

static uint32_t next_byte(void) { return input_left ? (input_left--, *input++) : 0; }
static uint32_t below(uint32_t count) { return next_byte() % count; }

static float wild(void) {
    static const float EXTREMES[] = {0,    -0.f, 1e-40f, 1e-20f, 1e-6f, 1e-3f, 0.5f,  1,        1e3f, 1e6f,
                                     1e7f, 9e8f, 1e9f,   1e10f,  1e20f, 1e30f, 3e38f, INFINITY, NAN};
    uint32_t choice = below(2 * COUNT(EXTREMES) + 2), bits = 0;
    if (choice < 2 * COUNT(EXTREMES)) return EXTREMES[choice / 2] * (choice % 2 ? -1.f : 1.f);
    for (int i = 0; i < 4; i++) bits = bits << 8 | next_byte();
    float number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

// From 0 to `most`, or wild.
static float positive(float most) {
    uint32_t byte = next_byte();
    return byte > 250 ? wild() : (float)byte * most / 250;
}

// From -most to most, or wild.
static float number(float most) {
    uint32_t byte = next_byte();
    return byte > 250 ? wild() : (float)((int)(byte + 125) % 251 - 125) * most / 125;
}

static float *numbers(float *to, int count, float most) {
    for (int i = 0; i < count; i++) *to++ = number(most);
    return to;
}

static float *pose(float *to, float most) {
    to = numbers(to, DIM, most);
    if (below(2)) return numbers(to, POSE_FLOATS - DIM, 4);
    for (int i = DIM; i < POSE_FLOATS; i++) *to++ = i == 6;
    return to;
}

static uint32_t any_index(void) {
    uint32_t byte = next_byte();
    return byte < 230 ? byte % 12 : byte < 240 ? byte % 40 : byte < 252 ? byte - 252 : CAROM_NO_BODY + byte - 252;
}

static uint32_t any_label(void) { return below(2) ? any_index() : CAROM_LABEL + below(5); }

static float size(void) { return 2 + positive(40); }

static uint32_t any_kind(void) {
    static const uint8_t OWN[][6] = {{CAROM_SHAPE_ELLIPSE, CAROM_SHAPE_CHAIN, CAROM_SHAPE_TILEMAP, CAROM_SHAPE_REGION,
                                      CAROM_SHAPE_REGION, CAROM_SHAPE_SCALED},
                                     {CAROM_SHAPE_CYLINDER, CAROM_SHAPE_CONE, CAROM_SHAPE_MESH, CAROM_SHAPE_HEIGHTFIELD,
                                      CAROM_SHAPE_VOXELS, CAROM_SHAPE_SCALED}};
    uint32_t choice = below(16);
    return choice < 10 ? choice % 5 : OWN[DIM - 2][choice - 10];
}

// A square with a small triangle of a hole or none, which is often sound.
static float *write_region(float *to) {
    float half = size(), holes = (float)below(2);
    const float outline[] = {positive(20), 1 + holes,        4,     -half, -half, half, -half,
                             half,         half + number(9), -half, half,  3};
    memcpy(to, outline, sizeof outline);
    return holes > 0 ? numbers(to + COUNT(outline), 6, half) : to + COUNT(outline) - 1;
}

static float *write_mesh(float *to, uint32_t triangles) {
    enum { POINTS = 6 };
    *to++ = POINTS, *to++ = (float)triangles;
    to = numbers(to, POINTS * DIM, 80);
    for (uint32_t i = 0; i < 3 * triangles; i++) *to++ = (float)below(POINTS);
    return to;
}

static float *write_material(float *to) {
    const float own[] = {1 + positive(9), positive(1), positive(1), (float)below(2), (float)below(5)};
    *to++ = CAROM_SHAPE_MATERIAL;
    for (size_t i = 0; i < COUNT(own); i++) *to++ = below(2) ? own[i] : -1;
    return to;
}

static float *write_recipe(float *to, int depth) {
    uint32_t kind = any_kind(), count = 1 + below(8);
    bool holds = kind == CAROM_SHAPE_COMPOUND || kind == CAROM_SHAPE_TILEMAP || kind == CAROM_SHAPE_SCALED;
    if (depth > 1 && holds) kind = CAROM_SHAPE_BALL;
    *to++ = (float)kind;
    switch (kind) {
    case CAROM_SHAPE_SCALED: *to++ = 0.2f + positive(2); return write_recipe(to, depth + 1);
    case CAROM_SHAPE_REGION: return write_region(to);
    case CAROM_SHAPE_MESH: return write_mesh(to, count);
    case CAROM_SHAPE_CYLINDER:
    case CAROM_SHAPE_CONE: *to++ = size(), *to++ = size(); return to;
    case CAROM_SHAPE_HEIGHTFIELD:
        *to++ = (float)++count, *to++ = 3, *to++ = size();
        return numbers(to, 3 * (int)count, 20);
    case CAROM_SHAPE_VOXELS: *to++ = (float)count, *to++ = 2, *to++ = 4, *to++ = size(); return to;
    case CAROM_SHAPE_BALL: *to++ = size(); return to;
    case CAROM_SHAPE_CAPSULE: *to++ = below(3) ? size() : 0; return numbers(to, 2 * DIM, 50);
    case CAROM_SHAPE_CHAIN: *to++ = (float)below(2); // fall through
    case CAROM_SHAPE_POLYTOPE: *to++ = (float)++count; return numbers(to, (int)count * DIM, 50);
    case CAROM_SHAPE_TILEMAP: *to++ = (float)(1 + below(8)), *to++ = (float)count, *to++ = size(), *to++ = size();
    // fall through
    case CAROM_SHAPE_COMPOUND:
        *to++ = (float)(count = 1 + below(3));
        while (count--) {
            if (kind == CAROM_SHAPE_TILEMAP) *to++ = (float)below(2);
            to = pose(to, 30);
            to = write_recipe(kind == CAROM_SHAPE_COMPOUND && !below(3) ? write_material(to) : to, depth + 1);
        }
        return to;
    default:
        for (int i = 0; i < DIM; i++) *to++ = size();
        return to;
    }
}

typedef struct Recipe {
    uint32_t count;
    float floats[RECIPE_ROOM];
} Recipe;

// With room after it for a tilemap's cells, which a question reads from there.
static void read_recipe(Recipe *recipe) {
    recipe->count = (uint32_t)(write_recipe(recipe->floats, 0) - recipe->floats);
    uint16_t cells[CELL_ROOM] = {0};
    uint32_t head = recipe->floats[0] == CAROM_SHAPE_SCALED ? 2 : 0;
    bool has_cells = recipe->floats[head] == CAROM_SHAPE_TILEMAP || recipe->floats[head] == CAROM_SHAPE_VOXELS;
    for (int i = 0; has_cells && i < CELL_ROOM; i += 3) cells[i] = 1;
    memcpy(recipe->floats + recipe->count, cells, sizeof cells);
    // Damage. The counts of cells are spared: the caller answers for the room that those take.
    uint32_t damage = next_byte(), place = damage > 250 ? below(recipe->count) : 0;
    if (damage == 255) recipe->count = place;
    if (damage > 250 && damage < 255 && place > head + (has_cells ? DIM : 0)) recipe->floats[place] = wild();
}

static const CaromFilter *read_filter(void) {
    static CaromFilter filter[7];
    if (below(2)) return NULL;
    filter[0] = below(2), filter[1] = below(2) ? CAROM_NO_BODY : below(3), filter[2] = below(3);
    for (int i = 3; i < 7; i++) filter[i] = below(2) ? any_label() : below(5);
    return filter;
}
