// What a step costs, in counted work and in allocations.
#include <math.h>
#include <stdlib.h>

#include "core/collide/space.h"
#include "tests/c/support.h"

enum { FEW = 2000, MANY = 16 * FEW, MOST_WORK_PER_BODY = 60, MOST_WORK_PER_SEARCH = 300 };

// Turns one of many small bodies, spread evenly over a square, into part of a harder scene.
typedef void Scene(Body *body, int index, double side);

static void even(Body *body, int index, double side) {
    body->radius = index % 4;
}

static void far_clusters(Body *body, int index, double side) {
    body->x = body->x / 1000 + (index % 3) * 1e7;
    body->y = body->y / 1000 + (index % 2) * 1e7;
    body->radius /= 1000;
}

static void one_outlier(Body *body, int index, double side) {
    if (index == 0) {
        body->x = body->y = -SPACE_LARGEST_NUMBER;
    }
}

static void points_and_an_outlier(Body *body, int index, double side) {
    one_outlier(body, index, side);
    body->radius = 0;
}

static void a_few_huge(Body *body, int index, double side) {
    body->radius = index < 5 ? 1000 : 1;
}

static void every_size(Body *body, int index, double side) {
    body->radius = side / 4 / sqrt(index + 1.0) / (index % 2 ? 1000 : 4);
}

// The huge ones pair with body 0 alone.
static void many_huge_masked_out(Body *body, int index, double side) {
    if (index == 0) {
        body->filter = (Filter){4, 2};
    } else if (index % 2) {
        body->radius = side;
        body->filter = (Filter){2, 4};
    }
}

static void masked_out_beside_huge_that_pair(Body *body, int index, double side) {
    if (index < 3 || index % 2) {
        body->radius = side;
        body->filter = index < 3 ? body->filter : (Filter){2, 4};
    }
}

static void masked_out_on_many_layers(Body *body, int index, double side) {
    masked_out_beside_huge_that_pair(body, index, side);
    if (body->filter.layers == 2) {
        body->filter = (Filter){(uint32_t)index / 2, 0};
    }
}

static void a_few_very_fast(Body *body, int index, double side) {
    if (index < 5) {
        body->dx = 3 * side;
        body->dy = -index * side / 2;
    }
}

static void along_a_row(Body *body, int index, double side) {
    *body = (Body){.x = index * 2, .radius = 1, .filter = body->filter};
}

static void along_a_column(Body *body, int index, double side) {
    *body = (Body){.y = index * 2, .radius = 1, .filter = body->filter};
}

static void along_a_diagonal(Body *body, int index, double side) {
    *body = (Body){.x = index, .y = index, .radius = 1, .filter = body->filter};
}

static Scene *const SCENES[] = {
    even,
    far_clusters,
    one_outlier,
    points_and_an_outlier,
    a_few_huge,
    every_size,
    many_huge_masked_out,
    masked_out_beside_huge_that_pair,
    masked_out_on_many_layers,
    a_few_very_fast,
    along_a_row,
    along_a_column,
    along_a_diagonal,
};
enum { SCENE_COUNT = sizeof SCENES / sizeof *SCENES };

static Body *make_bodies(Scene *scene, int count) {
    Random random = {1};
    double side = 10 * sqrt(count);
    Body *bodies = calloc((size_t)count, sizeof *bodies);
    assert_non_null(bodies);
    for (int i = 0; i < count; i++) {
        bodies[i] = (Body){.radius = 1, .filter = {1, 1}};
        bodies[i].x = (random_fraction(&random) - 0.5) * side;
        bodies[i].y = (random_fraction(&random) - 0.5) * side;
        scene(&bodies[i], i, side);
    }
    return bodies;
}

static double work_per_body(Scene *scene, Plane plane, int count) {
    Space space = {.plane = plane};
    Body *bodies = make_bodies(scene, count);
    assert_true(space_find_pairs(&space, bodies, (size_t)count));
    double work = (double)space.work / count;
    space_free(&space);
    free(bodies);
    return work;
}

static void work_grows_in_step_with_the_bodies(void **state) {
    static const Plane planes[] = {{0, 0}, {1e8, 1e8}};
    for (int scene = 0; scene < SCENE_COUNT; scene++) {
        for (const Plane *plane = planes; plane < planes + 2; plane++) {
            double with_few = work_per_body(SCENES[scene], *plane, FEW);
            double with_many = work_per_body(SCENES[scene], *plane, MANY);
            assert_in_range(with_many, 1, MOST_WORK_PER_BODY);
            assert_true(with_many < 2 * with_few);
        }
    }
}

static void an_even_scene_takes_the_quick_way(void **state) {
    double side = 10 * sqrt(FEW);
    Body *bodies = make_bodies(even, FEW);
    for (int wraps = 0; wraps <= 1; wraps++) {
        Space space = {.plane = {wraps * side, wraps * side}};
        assert_true(space_find_pairs(&space, bodies, FEW));
        assert_true(space.uses_strips);
        assert_in_range(space.work, FEW, 4 * FEW);
        space_free(&space);
    }
    free(bodies);
}

static void near_looks_at_few_bodies_beyond_those_it_finds(void **state) {
    for (int scene = 0; scene < SCENE_COUNT; scene++) {
        Space space = {0};
        Body *bodies = make_bodies(SCENES[scene], MANY);
        assert_true(space_find_pairs(&space, bodies, MANY));
        const Body *body = &bodies[100];
        assert_true(space_near(&space, body->x, body->y, 10 * body->radius));
        assert_in_range(space.work, 1, MOST_WORK_PER_SEARCH + 2 * space.nearby_count);
        assert_true(space.nearby_count > 0);
        space_free(&space);
        free(bodies);
    }
}

// AddressSanitizer has this, but gcc ships no header for it.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *));

static volatile int heap_calls;

static void note_malloc(const volatile void *block, size_t size) {
    heap_calls++;
}

static void note_free(const volatile void *block) {
    heap_calls++;
}

static int heap_calls_in_step(Space *space, Body *bodies) {
    heap_calls = 0;
    bool succeeded = space_find_pairs(space, bodies, FEW) && space_near(space, 0, 0, 1000);
    int calls = heap_calls;
    assert_true(succeeded);
    return calls;
}

static void a_steady_step_does_not_allocate(void **state) {
    assert_true(__sanitizer_install_malloc_and_free_hooks(note_malloc, note_free));
    for (int scene = 0; scene < SCENE_COUNT; scene++) {
        Space space = {0};
        Body *bodies = make_bodies(SCENES[scene], FEW);
        assert_true(heap_calls_in_step(&space, bodies) > 0);
        for (int step = 0; step < 5; step++) {
            for (int i = 1; i < FEW; i++) {
                bodies[i].x += bodies[i].radius * (i % 3) / 100;
            }
            assert_int_equal(heap_calls_in_step(&space, bodies), 0);
        }
        space_free(&space);
        free(bodies);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(work_grows_in_step_with_the_bodies),
        cmocka_unit_test(an_even_scene_takes_the_quick_way),
        cmocka_unit_test(near_looks_at_few_bodies_beyond_those_it_finds),
        cmocka_unit_test(a_steady_step_does_not_allocate),
    };
    return RUN_TESTS(tests);
}
