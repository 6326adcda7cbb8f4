// Builds the shape of a draft, and says whether the two suit each other.
#include "api/draft_shape.h"
#include "shapes/shape_build.h"
#include "shapes/store.h"
#if DIM == 2
#include "patchwork_build.h"
#endif

static bool holds_water(const Shape *shape) { return !shape || (shape->part_count == 1 && shape->thickness > 0); }

bool carom_holds_water(const float *recipe, uint32_t recipe_floats) {
    const Shape *shape = shape_build_stored(recipe, recipe_floats);
    bool holds = holds_water(shape);
    shape_release(shape);
    return holds;
}

// A line has no area to take a mass from, and chains and tilemaps are never dynamic.
bool draft_suits(const Draft *draft, const Shape *shape) {
    uint32_t type = 1u << draft->body.type;
    if (!shape || shape->kind == CAROM_SHAPE_BALL) return true;
    if (type == CROWD) return false;
    if (type == CHARACTER || extras_has(&draft->extras, CAROM_VECTOR_FLOW)) return holds_water(shape);
    if (type != DYNAMIC) return true;
    return shape->kind != CAROM_SHAPE_CHAIN && shape->part_count != NONE &&
           (shape->measure > 0 || draft->body.mass_given);
}

static bool is_lopsided(const Draft *draft) {
    bool given =
        extras_has(&draft->extras, CAROM_VECTOR_CENTER_OF_MASS) || extras_has(&draft->extras, CAROM_VECTOR_INERTIA);
    return given && !(1u << draft->body.type & (CHARACTER | CROWD));
}

// `first` is where its kind stands.
static const Shape *build(const Draft *draft, const float *recipe, uint32_t floats, uint32_t first) {
#if DIM == 2
    if (floats > first && recipe[first] == CAROM_SHAPE_PATCHWORK)
        return patchwork_build(recipe, floats, draft->body.shape);
#endif
    (void)draft, (void)first;
    return shape_build_stored(recipe, floats);
}

bool draft_take_shape(Draft *draft, const float *recipe, uint32_t floats) {
    uint32_t first = floats > 2 && recipe[0] == CAROM_SHAPE_SCALED ? 2 : 0;
    float scale = first ? recipe[1] : 1;
    bool ball = floats >= first + 2 && recipe[first] == CAROM_SHAPE_BALL;
    float radius = ball ? recipe[first + 1] * scale : 0;
    if (ball && !(scale > 0 && radius >= (float)CAROM_MIN_SIZE && radius <= (float)CAROM_MAX_SIZE)) return false;
    bool plain = ball && !is_lopsided(draft);
    const Shape *shape = plain ? NULL : build(draft, recipe, floats, first);
    if (!plain && !(shape && draft_suits(draft, shape))) {
        shape_release(shape);
        return false;
    }
    shape_release(draft->body.shape);
    draft->body.shape = shape;
    draft->extras.scale = scale;
    if (ball) draft->motion.half = vec_all(radius);
    return true;
}

void draft_fit_ball(Draft *draft) {
    bool plain = !draft->body.shape, ball = plain || draft->body.shape->kind == CAROM_SHAPE_BALL;
    if (!ball || plain != is_lopsided(draft)) return;
    float scale = draft->extras.scale;
    draft_take_shape(draft, (float[]){CAROM_SHAPE_BALL, draft->motion.half[X]}, 2);
    draft->extras.scale = scale;
}
