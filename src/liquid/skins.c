// A point goes straight from where the step found it to where it left it.
#include "liquid/skins.h"
#include "soft/surface.h"

void skins_begin(Flow *flow, Box box) {
    LiquidWork *work = flow->work;
    work->skins.count = work->skin_points.count = 0;
    EACH_MATTER (matter, flow->world) {
        if (matter->kind != CAROM_MATTER_SOFT) continue;
        Box swept = matter->box;
        for (uint32_t point = 0; !matter->asleep && point < matter->alive.count; point++)
            swept =
                box_union(swept, box_sweep(matter->box, matter_load(matter->velocity, point) * flow->step->seconds));
        if (!box_overlaps(swept, box)) continue;
        ARRAY_PUSH(work->skins) = (Skin){.matter = matter, .first = work->skin_points.count};
        for (uint32_t point = 0; point < matter->alive.count; point++)
            ARRAY_PUSH(work->skin_points) = (SkinPoint){matter_load(matter->position, point), NONE};
    }
}

static uint32_t mover_of_point(const Flow *flow, const Skin *skin, uint32_t point) {
    SkinPoint *own = flow->work->skin_points.items + skin->first + point;
    if (own->mover == NONE) own->mover = mover_of_soft(flow, skin->matter, point, own->start);
    return own->mover;
}

uint32_t skins_mover(Flow *flow, uint32_t id, uint32_t point) {
    ARRAY_EACH (skin, flow->work->skins)
        if (skin->matter->id == id && point < skin->matter->alive.count) return mover_of_point(flow, skin, point);
    return NONE;
}

bool skins_follow(Flow *flow) {
    BORROW(Boxes, boxes, flow->worker);
    BORROW(Boxes, scratch, flow->worker);
    bool any = false;
    ARRAY_EACH (skin, flow->work->skins) {
        skin->matter->soft.pressed.count = 0;
        ARRAY_RESIZE(*boxes, skin->matter->alive.count);
        for (uint32_t point = 0; point < boxes->count; point++) {
            Vec start = flow->work->skin_points.items[skin->first + point].start;
            boxes->items[point] = box_include((Box){start, start}, matter_load(skin->matter->position, point));
        }
        skin->box = surface_refit(skin->matter, boxes->items, scratch);
        any |= skin->matter->moved;
    }
    return any;
}

void skins_gather(Flow *flow, Box box) {
    LiquidWork *work = flow->work;
    ARRAY_EACH (skin, work->skins) {
        if (!box_overlaps(skin->box, box)) continue;
        surface_query(skin->matter, box, 0, &work->parts);
        ARRAY_EACH (face, work->parts) {
            Barrier *barrier = barrier_add(flow);
            barrier->box = EMPTY_BOX, barrier->bound.offset = FAR / 2;
            for (int i = 0; i < DIM; i++) {
                barrier->movers[i] = mover_of_point(flow, skin, skin->matter->soft.faces.items[*face].points[i]);
                const Mover *mover = mover_at(flow, barrier->movers[i]);
                Vec start = mover->start.position + mover->path.linear * flow->done;
                barrier->box =
                    box_union(barrier->box, box_sweep((Box){start, start}, mover->path.linear * flow->share));
            }
        }
    }
}

// The corners of a face, from a point, at this share of the substep.
static void place_corners(const Flow *flow, const Barrier *barrier, Vec point, float time, Vec corners[DIM]) {
    for (int i = 0; i < DIM; i++) {
        const Mover *mover = mover_at(flow, barrier->movers[i]);
        corners[i] = mover->start.position - point + mover->path.linear * (flow->done + time * flow->share);
    }
}

void skins_shares(const Flow *flow, const Barrier *barrier, Vec point, float time, float shares[DIM]) {
    Vec corners[DIM];
    float total = FLT_MIN;
    place_corners(flow, barrier, point, time, corners);
#if DIM == 2
    for (int i = 0; i < DIM; i++) total += shares[i] = most(dot(corners[!i], corners[!i] - corners[i]), FLT_MIN);
#else
    Vec normal = unit_or(cross(corners[1] - corners[0], corners[2] - corners[0]), ZERO_VEC);
    for (int i = 0; i < DIM; i++)
        total += shares[i] = most(dot(cross(corners[(i + 1) % 3], corners[(i + 2) % 3]), normal), FLT_MIN);
#endif
    for (int i = 0; i < DIM; i++) shares[i] /= total;
}

Side skins_side(const Flow *flow, const Barrier *barrier, Vec point, float time) {
    Vec corners[DIM];
    float shares[DIM], foremost = -FAR, largest = -1;
    place_corners(flow, barrier, point, time, corners);
    skins_shares(flow, barrier, point, time, shares);
#if DIM == 2
    Part face = {NO_POSE, corners, .count = 2};
#else
    Part face = {{corners[0], NO_ROT}, .count = 3, .sides = {corners[1] - corners[0], corners[2] - corners[0]}};
#endif
    Part probe = ball_part(NO_POSE, 0);
    Separation seen = part_separation(&face, &probe);
    Side side = {seen.normal, point, seen.gap, .mover = barrier->movers[0]};
    for (int i = 0; i < DIM; i++) {
        float advance = dot(mover_at(flow, barrier->movers[i])->path.linear, seen.normal) * flow->share;
        side.advance += advance * shares[i], foremost = most(foremost, advance);
        if (shares[i] > largest) largest = shares[i], side.mover = barrier->movers[i];
    }
    // No corner may get so far ahead of the plane that it reaches a particle.
    side.advance = most(side.advance, foremost - flow->spacing / 4);
    return side;
}
