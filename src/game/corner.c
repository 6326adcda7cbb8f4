// Slides along surfaces and their creases.
#include "game/corner.h"
#include "rotation.h"

// Normals whose dot product is above this belong to one surface, and rounding would choose the crease between them.
#define SAME_SURFACE 0.99999f

static bool leads_into(Vec v, Vec other, Vec normal) {
    return dot(v, other) < -GRAZE * length(v) && dot(other, normal) < SAME_SURFACE;
}

static bool leads_out(const Corner *corner, Vec v, Vec normal, uint32_t except) {
    for (uint32_t i = 0; i < corner->count; i++) {
        if (i != except && leads_into(v, corner->normals[i], normal)) return false;
    }
    return true;
}

Vec corner_slide(const Corner *corner, Vec normal, Vec v) {
    v = along_surface(v, normal);
    if (leads_out(corner, v, normal, NONE)) return v;
#if DIM == 3
    for (uint32_t i = 0; i < corner->count; i++) {
        Vec crease = unit_or(cross(normal, corner->normals[i]), ZERO_VEC), along = crease * dot(crease, v);
        if (leads_into(v, corner->normals[i], normal) && leads_out(corner, along, normal, i)) return along;
    }
#endif
    return ZERO_VEC;
}
