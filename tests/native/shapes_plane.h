// For shapes.test.c: outlines, ellipses, chains and tilemaps.
#pragma once

static ARRAY(Vec) outline;

static Shape *build_outline(void) {
    PUT(CAROM_SHAPE_POLYTOPE, (float)outline.count);
    ARRAY_EACH (point, outline) put_vec(*point);
    return build();
}

static double side(Vec a, Vec b, Vec c) {
    return ((double)b[X] - a[X]) * ((double)c[Y] - a[Y]) - ((double)b[Y] - a[Y]) * ((double)c[X] - a[X]);
}

static Vec corner(uint32_t i) { return outline.items[i % outline.count]; }

static int winding_at(Vec point) {
    int winding = 0;
    for (uint32_t i = 0; i < outline.count; i++) {
        Vec a = corner(i), b = corner(i + 1);
        if ((a[Y] <= point[Y]) != (b[Y] <= point[Y]) && (side(a, b, point) > 0) == (a[Y] < b[Y]))
            winding += a[Y] < b[Y] ? 1 : -1;
    }
    return winding;
}

static void check_mass_of_outline(const Shape *shape) {
    double area = 0, x = 0, second = 0;
    for (uint32_t i = 0; i < outline.count; i++) {
        Vec a = corner(i), b = corner(i + 1);
        double share = side(shape->centre, a, b) / 2;
        a -= shape->centre;
        b -= shape->centre;
        area += share;
        x += share * (a[X] + b[X]) / 3;
        second += share * (dot(a, a) + dot(a, b) + dot(b, b)) / 6;
    }
    CHECK_NEAR(shape->measure / fabs(area), 1, 1e-4);
    CHECK_NEAR(x / area, 0, 1e-4 * shape->reach);
    CHECK_NEAR(shape->inertia / (second / area), 1, 1e-4);
}

// On so coarse a lattice, outlines touch, overlap and cross themselves in every way.
static void lattice_outlines_are_filled_or_refused(void) {
    for (trial = 0; trial < 6000; trial++) {
        outline.count = 0;
        for (uint32_t left = 3 + below(8); left; left--) ARRAY_PUSH(outline) = (Vec){(float)below(4), (float)below(4)};
        bool crosses = false;
        for (uint32_t i = 0; i < outline.count; i++)
            for (uint32_t j = 0; j < i; j++)
                crosses |=
                    side(corner(i), corner(i + 1), corner(j)) * side(corner(i), corner(i + 1), corner(j + 1)) < 0 &&
                    side(corner(j), corner(j + 1), corner(i)) * side(corner(j), corner(j + 1), corner(i + 1)) < 0;
        PlacedShape figure = {NO_POSE, build_outline(), 0};
        int lowest = 0, highest = 0;
        for (int i = 0; i < (figure.shape ? 20 : crosses ? 0 : 2000); i++) {
            PlacedShape point = ball_at((Vec){between(0, 3), between(0, 3)}, 0);
            int winding = winding_at(point.pose.position);
            lowest = winding < lowest ? winding : lowest;
            highest = winding > highest ? winding : highest;
            if (figure.shape && shape_overlaps(&figure, &point) != (winding != 0))
                CHECK_NEAR(shape_separation(&figure, &point).gap, 0, 1e-5);
        }
        CHECK(figure.shape ? highest - lowest <= 1 : crosses || highest - lowest != 1);
        if (figure.shape) check_mass_of_outline(figure.shape);
    }
}

static void stars_and_spirals_keep_their_mass(void) {
    for (trial = 0; trial < 200; trial++) {
        uint32_t count = trial < 2 ? 20000 : 60 + below(100);
        float size = powf(10, between(-3, 5)), flip = below(2) ? 1 : -1;
        outline.count = 0;
        for (uint32_t i = 0; i < count; i++) {
            float share = (float)i / (float)count, out = 1 - fabsf(2 * share - 1);
            float angle = trial % 2 ? out * 12 : share * 2 * (float)PI;
            float radius = trial % 2 ? 1 + out * 4 + (share < 0.5f ? 1.0f : 0.0f) : between(0.2f, 1);
            ARRAY_PUSH(outline) = (Vec){cosf(angle), flip * sinf(angle)} * (radius * size);
        }
        const Shape *shape = build_outline();
        if (CHECK(shape)) check_mass_of_outline(shape);
    }
}

static void set_outline(const Vec *points, uint32_t count, Rot rot) {
    outline.count = 0;
    for (uint32_t i = 0; i < count; i++) ARRAY_PUSH(outline) = rotate(rot, points[i]);
}

static void outlines_may_touch_themselves_at_any_angle(void) {
    const Vec keyhole[] = {{0, 0}, {9, 0}, {9, 9}, {0, 9}, {0, 4}, {3, 4},
                           {3, 6}, {6, 6}, {6, 3}, {3, 3}, {3, 4}, {0, 4}};
    const Vec pinch[] = {{0, 0}, {9, 0}, {9, 5}, {4, 0}, {0, 5}};
    for (trial = 0; trial < 400; trial++) {
        set_outline(trial % 2 ? keyhole : pinch, trial % 2 ? 12 : 5, trial < 2 ? NO_ROT : rot_from_spin(between(0, 7)));
        const Shape *shape = build_outline();
        if (CHECK(shape)) CHECK_NEAR(shape->measure, trial % 2 ? 72 : 22.5, 1e-4);
    }
}

static void crossing_names_its_edges(void) {
    set_outline((const Vec[]){{0, 0}, {0, 0}, {4, 4}, {4, 0}, {0, 4}}, 5, NO_ROT);
    CHECK(!build_outline());
    const CaromShapeError *error = carom_shape_error();
    CHECK(error->flaw == CAROM_FLAW_CROSSING && error->points[0] <= 1 && error->points[1] == 2);
    CHECK(error->points[2] == 3 && error->points[3] == 4);
}

static void ellipse_is_exact_in_mass_and_box(void) {
    for (trial = 0; trial < 100; trial++) {
        float a = 100, b = a * powf(10, between(-7, 0)), angle = between(0, 7);
        PUT(CAROM_SHAPE_ELLIPSE, 2 * a, 2 * b);
        PlacedShape ellipse = {{ZERO_VEC, rot_from_spin(angle)}, build(), 0};
        double reach = hypotf(a * cosf(angle), b * sinf(angle));
        Part part = shape_part(&ellipse, 0);
        CHECK_NEAR(ellipse.shape->measure / (PI * a * b), 1, 1e-6);
        CHECK_NEAR(ellipse.shape->inertia, (a * a + b * b) / 4, 1e-2);
        CHECK_NEAR(shape_box(&ellipse).high[X], reach, 1e-4);
        CHECK_NEAR(part_support(&part, (Vec){1, 0})[X], reach, 0.002 * 2 * a);
    }
}

static void tiles_may_overhang_and_be_one_way(void) {
    static Indices ids;
    PUT(CAROM_SHAPE_TILEMAP, 1000, 1000, 16, 16, 1, 1, 0, 0, 0, CAROM_SHAPE_POLYTOPE, 4, -40, 0, 16, 0, 16, 16, 10, 4);
    Shape *map = build();
    CHECK(map->bytes < 2001000);
    ((uint16_t *)shape_cell(map, 0))[500 * 1000 + 700] = 1;
    PlacedShape figure = {NO_POSE, map, 0};
    shape_parts_in(&figure, box_around((Vec){700 * 16, 500 * 16}, vec_all(1e4f)), &ids);
    CHECK(ids.count == 2 && ids.items[0] < ids.items[1] && shape_part(&figure, ids.items[1]).one_way);
    Hit hit;
    uint32_t part, column, row;
    if (!CHECK(shape_raycast(&figure, (Vec){700 * 16 - 30, -8000}, (Vec){0, 32000}, 1, &hit, &part))) return;
    shape_locate(map, part, (int32_t *)&column, (int32_t *)&row);
    CHECK(column == 700 && row == 500 && hit.fraction == 0.5f && hit.normal[Y] == -1);
}

// A floor of short pieces at any angle, with a wall at x = 10.
static void sliding_meets_only_the_wall(void) {
    for (trial = 0; trial < 600; trial++) {
        if (trial % 2) {
            PUT(CAROM_SHAPE_CHAIN, 0, 12);
            for (int i = 0; i <= 10; i++) PUT((float)i, 0);
            PUT(10, -3);
        } else {
            PUT(CAROM_SHAPE_COMPOUND, 11, 10.5f, -1, 0, CAROM_SHAPE_BOX, 1, 4);
            for (int i = 0; i < 10; i++) PUT((float)i + 0.5f, 0.5f, 0, CAROM_SHAPE_BOX, 1, 1);
        }
        Rot rot = trial % 3 ? rot_from_spin(between(0, 7)) : NO_ROT;
        PlacedShape floor = {{ZERO_VEC, rot}, build(), 0};
        float start = below(2) ? between(1, 3) : 2.5f, sunk = below(2) ? 0 : between(0, 0.1f);
        Vec centre = rotate(rot, (Vec){start, sunk - 0.5f});
        PlacedShape slider = below(2) ? ball_at(centre, 0.5f) : cube_at(centre, 0.5f);
        slider.pose.rot = rot;
        Hit hit;
        uint32_t part;
        if (!CHECK(shape_sweep(&slider, rotate(rot, (Vec){10, 0}), &floor, 1, &hit, &part))) continue;
        CHECK_NEAR(hit.fraction * 10, 9.5 - start, 1e-4);
        CHECK_NEAR(unrotate(rot, hit.normal)[X], -1, 1e-4);
    }
}

static void segment_on_a_seam_is_inside(void) {
    static Bytes block;
    PUT(CAROM_SHAPE_CAPSULE, 0, 0, -1, 0, 1);
    PlacedShape segment = {NO_POSE, build_in(&block), 0};
    recipe.count = 0;
    PUT(CAROM_SHAPE_COMPOUND, 2, -2, 0, 0, CAROM_SHAPE_BOX, 4, 2, 2, 0, 0, CAROM_SHAPE_BOX, 4, 2);
    PlacedShape pair = {NO_POSE, build(), 0};
    CHECK_NEAR(shape_separation(&pair, &segment).gap, -2, 1e-5);
    segment.pose.position[Y] = 2;
    CHECK(shape_separation(&pair, &segment).gap == 0 && !shape_overlaps(&pair, &segment));
}

static void rays_at_the_inner_corner_of_an_l(void) {
    set_outline((const Vec[]){{0, 0}, {2, 0}, {2, 4}, {6, 4}, {6, 6}, {0, 6}}, 6, NO_ROT);
    PlacedShape figure = {NO_POSE, build_outline(), 0};
    Hit hit;
    uint32_t part;
    CHECK(shape_raycast(&figure, (Vec){4, 2}, (Vec){-4, 4}, 1, &hit, &part) && fabs(hit.fraction - 0.5) < 1e-5);
    CHECK(shape_raycast(&figure, (Vec){2, 4}, (Vec){-4, 4}, 1, &hit, &part) && hit.fraction < 1e-5);
    CHECK(!shape_raycast(&figure, (Vec){1, 3}, (Vec){2, 2}, 1, &hit, &part));
}

static void test_plane(void) {
    lattice_outlines_are_filled_or_refused();
    stars_and_spirals_keep_their_mass();
    outlines_may_touch_themselves_at_any_angle();
    crossing_names_its_edges();
    ellipse_is_exact_in_mass_and_box();
    tiles_may_overhang_and_be_one_way();
    sliding_meets_only_the_wall();
    segment_on_a_seam_is_inside();
    rays_at_the_inner_corner_of_an_l();
}
