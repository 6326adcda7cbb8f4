// Changes a tile of a body.
#include "shapes/tiles.h"
#include "api/owners.h"
#include "carom_game.h"
#include "collision/wake.h"

void carom_set_tile(World *world, uint32_t index, uint32_t column, uint32_t row, uint32_t kind) {
    uint32_t body = slot_of_index(world, index);
    if (body == NONE) return;
    PlacedShape map = body_shape(world, body);
    if (!map.shape || !shape_is_tiled(map.shape)) return;
    const Tiles *tiles = shape_tiles(map.shape);
    if (column >= tiles->counts[X] || row >= tiles->counts[Y] || kind > tiles->kind_count) return;
    uint16_t *cell = &shape_cells((Shape *)map.shape)[row * tiles->counts[X] + column];
    if (*cell == kind) return;
    Vec corner = tiles->size * (Vec){(float)column, (float)row};
    sleep_wake_within(world, worker_of(world),
                      box_place(map.pose, (Box){tiles->cover.low + corner, tiles->cover.high + corner}));
    sleep_alert(motion_of(world, body));
    *cell = (uint16_t)kind;
}
