#include <math.h>

#include "core/collide/space.h"
#include "tests/c/support.h"

enum { MOST_BODIES = 300 };

static const Filter ANYTHING = {1, UINT32_MAX};

typedef struct Trial {
    Space space;
    Body bodies[MOST_BODIES];
    Body lent[MOST_BODIES]; // the space wraps these, and brute force starts from the originals
    uint32_t count;
    double side;
} Trial;

static void step_trial(Trial *trial) {
    for (uint32_t i = 0; i < trial->count; i++) {
        trial->lent[i] = trial->bodies[i];
    }
    assert_true(space_find_pairs(&trial->space, trial->lent, trial->count));
}

static double between(Random *random, double low, double high) {
    return low + (high - low) * random_fraction(random);
}

static double random_length(Random *random, double side, int variety) {
    switch (roll(random, 0, variety)) {
    case 0:
        return 0;
    case 1:
        return between(random, 0, side / 30);
    case 2:
        return ldexp(side, -roll(random, 4, 24));
    default:
        return between(random, 0, roll(random, 0, 9) == 0 ? 2 * side : side / 10);
    }
}

// Anywhere, at a corner, on an earlier body, just beside one, or far away.
static void place(Random *random, const Trial *trial, int style, Body *body) {
    double spread = style == 1 ? trial->side / 50 : trial->side;
    body->x = between(random, -spread, spread);
    body->y = between(random, -spread, spread);
    if ((style == 2 || style == 3) && body > trial->bodies && roll(random, 0, 20) > 0) {
        const Body *earlier = &trial->bodies[roll(random, 0, (int)(body - trial->bodies) - 1)];
        body->x = earlier->x + (style == 3 ? body->x / 1000 : 0);
        body->y = earlier->y + (style == 3 ? body->y / 1000 : 0);
    } else if (style == 4 && roll(random, 0, 50) == 0) {
        body->x *= 1e6;
    }
}

static void fill_trial(Random *random, Trial *trial) {
    int style = roll(random, 0, 4);
    int size_variety = roll(random, 0, 3);
    int speed_variety = roll(random, 0, 3);
    int filter_bits = roll(random, 0, 8);
    bool is_whole = roll(random, 0, 3) == 0; // whole numbers make exact ties
    trial->count = (uint32_t)roll(random, 0, MOST_BODIES);
    for (Body *body = trial->bodies; body < trial->bodies + trial->count; body++) {
        place(random, trial, style, body);
        body->radius = random_length(random, trial->side, size_variety);
        body->dx = random_length(random, trial->side, speed_variety);
        body->dy = random_length(random, trial->side, speed_variety);
        body->dx *= roll(random, -1, 1);
        body->dy *= roll(random, -1, 1);
        if (is_whole) {
            *body = (Body){floor(body->x),  floor(body->y),      trunc(body->dx),
                           trunc(body->dy), floor(body->radius), ANYTHING};
        }
        body->filter = ANYTHING;
        if (filter_bits > 3) {
            body->filter.layers = (uint32_t)roll(random, 0, (1 << filter_bits) - 1) << 24;
            body->filter.mask = (uint32_t)roll(random, 0, (1 << filter_bits) - 1) << 24;
        }
    }
}

static void start_trial(Random *random, Trial *trial) {
    *trial = (Trial){.side = roll(random, 10, 2000)};
    if (roll(random, 0, 1)) {
        double height = trial->side * roll(random, 1, 4) / 2;
        assert_true(space_init_wrapped(&trial->space, trial->side, height));
    }
}

static Body wrapped(Body body, Plane plane) {
    body_wrap(&body, plane);
    return body;
}

static void assert_pairs_are_brute_force(const Trial *trial) {
    const Space *space = &trial->space;
    size_t count = 0;
    for (uint32_t first = 0; first < trial->count; first++) {
        Body a = wrapped(trial->bodies[first], space->plane);
        for (uint32_t second = first + 1; second < trial->count; second++) {
            Body b = wrapped(trial->bodies[second], space->plane);
            Pair expected = {.first = first, .second = second};
            if ((a.filter.layers & b.filter.mask) && (b.filter.layers & a.filter.mask) &&
                bodies_touch(&a, &b, space->plane, &expected.time)) {
                assert_true(count < space->pair_count);
                assert_memory_equal(&space->pairs[count++], &expected, sizeof expected);
            }
        }
    }
    assert_int_equal(space->pair_count, count);
}

static void pairs_agree_with_brute_force(void **state) {
    Random random = {1};
    int split_count = 0;
    int hashed_count = 0;
    int strips_count = 0;
    for (int round = 0; round < 150; round++) {
        Trial trial;
        start_trial(&random, &trial);
        for (int step = 0; step < 3; step++) {
            fill_trial(&random, &trial);
            step_trial(&trial);
            assert_pairs_are_brute_force(&trial);
            split_count += trial.space.levels.count > 1;
            hashed_count += trial.space.levels.count && trial.space.levels.lattices[0].is_hashed;
            strips_count += trial.space.uses_strips;
        }
        space_free(&trial.space);
    }
    assert_true(split_count > 30 && hashed_count > 30 && strips_count > 30);
}

// Half of the bodies end the step grazing another, closer than a float could tell.
static void fill_with_grazes(Random *random, Trial *trial) {
    bool wraps = plane_wraps(trial->space.plane);
    double offset = wraps ? 0 : ldexp(trial->side, roll(random, -1, 16));
    double size = trial->side / roll(random, 20, 200);
    trial->count = 2 * (uint32_t)roll(random, 1, MOST_BODIES / 2);
    for (Body *body = trial->bodies; body < trial->bodies + trial->count; body += 2) {
        *body = (Body){.radius = between(random, 0, size), .filter = ANYTHING};
        body->x = between(random, 0, trial->side) - offset;
        body->y = between(random, 0, trial->side) + offset;
        if (wraps && roll(random, 0, 9) == 0) {
            body->x = roll(random, 0, 1) ? body->radius : -body->radius;
        }
        Body *other = body + 1;
        *other = *body;
        other->radius = between(random, 0, size);
        double gap = (body->radius + other->radius) * (roll(random, 0, 1) ? 1 : -1);
        double movement = roll(random, 0, 1) ? gap * random_fraction(random) : 0;
        if (roll(random, 0, 1)) {
            other->x += gap + movement;
            other->dx = -movement;
        } else {
            other->y += gap + movement;
            other->dy = -movement;
        }
    }
}

static void the_strips_lose_no_pair_to_rounding(void **state) {
    Random random = {4};
    int strips_count = 0;
    for (int round = 0; round < 150; round++) {
        Trial trial;
        start_trial(&random, &trial);
        fill_with_grazes(&random, &trial);
        step_trial(&trial);
        assert_pairs_are_brute_force(&trial);
        strips_count += trial.space.uses_strips;
        space_free(&trial.space);
    }
    assert_true(strips_count > 100);
}

// The distance between centres at a time, by the shortest way round.
static double distance_at(const Body *a, const Body *b, Plane plane, double time) {
    double x = (b->x - a->x) + (b->dx - a->dx) * time;
    double y = (b->y - a->y) + (b->dy - a->dy) * time;
    return plane_wraps(plane) ? hypot(remainder(x, plane.width), remainder(y, plane.height))
                              : hypot(x, y);
}

static void contact_is_the_first_moment_that_circles_touch(void **state) {
    Random random = {2};
    int late_count = 0;
    for (int round = 0; round < 4000; round++) {
        Plane plane = round % 2 ? (Plane){100, 60} : (Plane){0};
        Body both[2];
        for (Body *body = both; body < both + 2; body++) {
            body->x = between(&random, -100, 100);
            body->y = between(&random, -100, 100);
            body->dx = between(&random, -240, 240);
            body->dy = between(&random, -240, 240);
            body->radius = between(&random, 0, round % 3 ? 5 : 40);
        }
        Body a = wrapped(both[0], plane);
        Body b = wrapped(both[1], plane);
        double reach = a.radius + b.radius;
        double time;
        bool touches = bodies_touch(&a, &b, plane, &time);
        if (touches) {
            assert_true(distance_at(&both[0], &both[1], plane, time) < reach + 1e-9);
            late_count += time > 0;
        }
        for (int tick = 0; tick <= 500 && (!touches || tick / 500.0 < time); tick++) {
            assert_true(distance_at(&both[0], &both[1], plane, tick / 500.0) > reach - 1e-9);
        }
    }
    assert_true(late_count > 500);
}

static void assert_nearby_is_brute_force(const Trial *trial, const Body *probe) {
    const Space *space = &trial->space;
    size_t count = 0;
    for (uint32_t i = 0; i < trial->count; i++) {
        const Body *body = &trial->bodies[i];
        if (distance_at(probe, body, space->plane, 1) <= probe->radius + body->radius) {
            assert_true(count < space->nearby_count);
            assert_int_equal(space->nearby[count++], i);
        }
    }
    assert_int_equal(space->nearby_count, count);
}

static void near_agrees_with_brute_force(void **state) {
    Random random = {3};
    int strips_count = 0;
    for (int round = 0; round < 150; round++) {
        Trial trial;
        start_trial(&random, &trial);
        (round % 3 ? fill_trial : fill_with_grazes)(&random, &trial);
        step_trial(&trial);
        strips_count += trial.space.uses_strips;
        for (int search = 0; search < 20; search++) {
            Body probe = {.radius = random_length(&random, trial.side, 5)};
            probe.x = between(&random, -trial.side, trial.side) / (search % 2 ? 1 : 50);
            probe.y = between(&random, -trial.side, trial.side) / (search % 2 ? 1 : 50);
            assert_true(space_near(&trial.space, probe.x, probe.y, probe.radius));
            assert_nearby_is_brute_force(&trial, &probe);
        }
        space_free(&trial.space);
    }
    assert_in_range(strips_count, 40, 110);
}

// -1 when they do not pair.
static double time_of(Plane plane, Body a, Body b) {
    Space space = {.plane = plane};
    a.filter = b.filter = ANYTHING;
    assert_true(space_find_pairs(&space, (Body[]){a, b}, 2));
    double time = space.pair_count == 1 ? space.pairs[0].time : -1;
    space_free(&space);
    return time;
}

static void exact_touches_count(void **state) {
    Plane endless = {0};
    Plane small = {100, 100};
    Body point = {0};
    assert_true(time_of(endless, point, point) == 0);
    assert_true(time_of(endless, point, (Body){.x = 3, .y = 4, .radius = 5}) == 0);
    assert_true(time_of(endless, point, (Body){.x = 3, .y = 4, .radius = 4.999999}) == -1);
    assert_true(time_of(endless, point, (Body){.x = 10, .dx = -8, .radius = 2}) == 1);
    assert_true(time_of(endless, point, (Body){.x = -8, .y = 2, .dx = 16, .radius = 2}) == 0.5);
    assert_true(time_of(endless, point, (Body){.x = -1e9, .dx = 4e9}) == 0.25);
    assert_true(time_of(endless, point, (Body){.x = -1e9, .y = 1e-3, .dx = 4e9}) == -1);
    assert_true(time_of(small, point, (Body){.x = 97, .y = -304, .radius = 5}) == 0);
    assert_true(time_of(small, point, (Body){.x = -1e-30, .y = 100}) == 0);
    assert_true(time_of(small, point, (Body){.x = 50, .y = 50, .radius = 70}) == -1);
    assert_true(time_of(small, point, (Body){.x = 50, .y = 50, .radius = 71}) == 0);
    assert_true(time_of(small, point, (Body){.y = 25, .dx = 400, .dy = 100}) == 0.75);
}

static void assert_refused(Body bad, const char *reason) {
    Space space;
    assert_true(space_init_wrapped(&space, 100, 50));
    Body bodies[] = {{.filter = ANYTHING}, {.filter = ANYTHING}, bad};
    assert_true(space_find_pairs(&space, bodies, 2));
    assert_false(space_find_pairs(&space, bodies, 3));
    assert_error_mentions(reason);
    assert_true(space_near(&space, 0, 0, 1));
    assert_int_equal(space.pair_count + space.nearby_count, 0);
    space_free(&space);
}

static void bad_numbers_are_refused_by_name(void **state) {
    static const double bad[] = {NAN, INFINITY, -INFINITY, 2e12};
    Space space = {0};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_refused((Body){.x = bad[i]}, "body 3: 'x'");
        assert_refused((Body){.y = bad[i]}, "body 3: 'y'");
        assert_refused((Body){.dx = bad[i]}, "body 3: 'dx'");
        assert_refused((Body){.dy = bad[i]}, "body 3: 'dy'");
        assert_refused((Body){.radius = bad[i]}, "body 3: 'radius'");
        assert_false(space_near(&space, bad[i], 0, 1));
        assert_false(space_near(&space, 0, 0, bad[i]));
        assert_false(space_init_wrapped(&(Space){0}, 1, bad[i]));
    }
    assert_refused((Body){.radius = -1}, "body 3: 'radius' must be a number from 0");
    assert_refused((Body){.dy = -201}, "body 3: 'dy' must be at most 4 times round");
    assert_false(space_near(&space, 0, 0, -1));
    assert_error_mentions("'range'");
    assert_false(space_init_wrapped(&space, -1, 1));
    assert_false(space_init_wrapped(&space, 0, 1));
    assert_error_mentions("'width'");
}

static void too_many_bodies_or_pairs_are_refused(void **state) {
    enum { HEAP = 5000 };
    static Body heap[HEAP];
    for (int i = 0; i < HEAP; i++) {
        heap[i].filter = ANYTHING;
    }
    Space space = {0};
    assert_false(space_prepare(&space, SPACE_MOST_BODIES + 1));
    assert_error_mentions("at most 1000000 bodies");
    assert_false(space_find_pairs(&space, heap, HEAP));
    assert_error_mentions("more than 1000000 pairs");
    assert_int_equal(space.pair_count, 0);
    assert_true(space_find_pairs(&space, heap, 3));
    assert_int_equal(space.pair_count, 3);
    space_free(&space);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pairs_agree_with_brute_force),
        cmocka_unit_test(the_strips_lose_no_pair_to_rounding),
        cmocka_unit_test(contact_is_the_first_moment_that_circles_touch),
        cmocka_unit_test(near_agrees_with_brute_force),
        cmocka_unit_test(exact_touches_count),
        cmocka_unit_test(bad_numbers_are_refused_by_name),
        cmocka_unit_test(too_many_bodies_or_pairs_are_refused),
    };
    return RUN_TESTS(tests);
}
