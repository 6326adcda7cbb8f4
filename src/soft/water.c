// Each point is buoyed and dragged by the share of the cells about it that is under. As for a body, that is taken half
// way through the step.
#include "soft/water.h"
#include "matter/meeting.h"
#include "model/ambient.h"
#include "model/wrap.h"

static bool is_water(const World *world, uint32_t zone) {
    return extras_has(extras_of(world, zone), CAROM_VECTOR_FLOW);
}

static float depth_in(const Group *group, uint32_t zone, Vec place) {
    const Motion *motion = motion_of(group->world, zone);
    PlacedShape placement = body_shape(group->world, zone);
    placement.pose.position = motion->velocity * (group->step->seconds / 2);
    Part water = shape_part(&placement, 0);
    Part point = ball_part((Pose){wrap_nearest(group->world, group->origin - motion->position + place), NO_ROT}, 0);
    return -part_separation(&water, &point).gap;
}

// The same, less the waters that cover this one.
static float depth_of(const Group *group, uint32_t zone, const Indices *zones, Vec place) {
    float depth = depth_in(group, zone, place);
    ARRAY_EACH (other, *zones)
        if (is_water(group->world, *other) && water_covers(group->world, *other, zone))
            depth = least(depth, -depth_in(group, *other, place));
    return depth;
}

// Adds the share of each cell that is under to the X of its corners' sums, and 1 to their Y. Along a line that share is
// the depth under over the whole span, and the sums over a cell's corners come near to it. A balloon's cells are the
// cones from its middle to its faces, and a cloth in space has only faces.
static void share_out(const Matter *matter, const float *depths, Vec *sums) {
    const Indices *list = matter->soft.cells.count ? &matter->soft.cells : &matter->soft.indices;
    uint32_t corners = matter->soft.cells.count ? CELL : DIM, middle = matter->alive.count;
    for (const uint32_t *cell = list->items; cell < list->items + list->count; cell += corners) {
        float under = 0, over = FLT_MIN;
        for (uint32_t i = 0; i < corners + is_balloon(matter); i++) {
            float depth = depths[i < corners ? cell[i] : middle];
            under += most(depth, 0), over += most(2 * matter->margin - depth, 0);
        }
        for (uint32_t i = 0; i < corners; i++) sums[cell[i]] += (Vec){under / (under + over), 1};
    }
}

void soft_immerse(Group *group, Soft *soft, const Indices *zones) {
    BORROW(Floats, depths, group->worker);
    const World *world = group->world;
    const Matter *matter = soft->matter;
    const SoftNumbers *numbers = &matter->numbers.soft;
    const Vec *bases = group->bases + soft->first, *strides = group->strides + soft->first;
    Vec *sums = group->forces + soft->first, middle = box_centre(matter->box) - group->origin;
    float seconds = group->step->seconds, substeps = (float)group->substeps;
    float room = numbers->volume * (is_balloon(matter) ? numbers->filled : soft_depth(matter)) / numbers->mass;
    ARRAY_RESIZE(*depths, soft->count + 1);
    ARRAY_EACH (zone, *zones) {
        if (!is_water(world, *zone)) continue;
        const Extras *water = extras_of(world, *zone);
        for (uint32_t i = 0; i <= soft->count; i++) {
            Vec place = (i < soft->count ? bases[i] : middle) + strides[i < soft->count ? i : 0] * (substeps / 2);
            depths->items[i] = depth_of(group, *zone, zones, place);
        }
        share_out(matter, depths->items, sums);
        Vec flow = (water->flow + motion_of(world, *zone)->velocity) * group->substep;
        float lift = water->water_density * room, draught = is_cloth(matter) ? 2 * matter->margin : numbers->spacing;
        EACH_POINT (i, matter) {
            float share = sums[i][X] * inverse_or_zero(sums[i][Y]);
            Vec gravity = matter_gravity(world, zones, group->origin + bases[i]);
            float rate =
                water->water_drag * share + (share > 0 ? bobbing_drag(lift * length(gravity), draught, seconds) : 0);
            group->pulls[soft->first + i] += (flow * rate - gravity * (lift * share * group->substep)) * group->substep;
            group->drags[soft->first + i] += vec_all(rate * group->substep);
            sums[i] = ZERO_VEC;
        }
        soft->wet = true;
    }
}

void soft_drag(Group *group, const Soft *soft) {
    for (uint32_t i = soft->first; i < soft->first + soft->count; i++)
        group->moves[i] = group->befores[i] + (group->moves[i] - group->befores[i]) / (1 + group->drags[i]);
}
