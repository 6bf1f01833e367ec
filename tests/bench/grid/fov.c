// Sight from random floor cells. libtcod's cost grows with its map, so on both sides each view has
// a map of its own, no larger than the radius needs. Those are filled before the timing starts.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "core/base/error.h"
#include "tests/bench/grid/course.h"
#include "tests/bench/grid/sight_oracle.h"

// Too many views for the processor to learn their branches by heart.
enum { VIEWS = 4000 };
// The oracle and the slowest of libtcod's algorithms take too long to be given every view.
enum { CHECKED_EVERY = 4, TRIAL_VIEWS = 300, TRIALS = 7 };

typedef struct View {
    World world;
    TCOD_Map *window;
    Cell origin;
} View;

typedef struct Views {
    Course *course;
    int radius;
    TCOD_fov_algorithm_t algorithm;
    View *all;
} Views;

static void run_ours(void *context) {
    Views *views = context;
    for (int i = 0; i < VIEWS; i++) {
        world_illuminate(&views->all[i].world, views->all[i].origin, views->radius);
    }
}

static TCOD_Error peer_look(const Views *views, const View *view, TCOD_fov_algorithm_t algorithm) {
    Cell origin = view->origin;
    return TCOD_map_compute_fov(view->window, origin.x, origin.y, views->radius, true, algorithm);
}

static void run_peer(void *context) {
    const Views *views = context;
    for (int i = 0; i < VIEWS; i++) {
        peer_look(views, &views->all[i], views->algorithm);
    }
}

static TCOD_fov_algorithm_t fastest_algorithm(const Views *views) {
    TCOD_fov_algorithm_t fastest = FOV_BASIC;
    clock_t least = -1;
    for (int trial = 0; trial < TRIALS; trial++) {
        for (TCOD_fov_algorithm_t algorithm = 0; algorithm < NB_FOV_ALGORITHMS; algorithm++) {
            clock_t start = clock();
            for (int i = 0; i < TRIAL_VIEWS; i++) {
                peer_look(views, &views->all[i], algorithm);
            }
            clock_t spent = clock() - start;
            if (least < 0 || spent < least) {
                least = spent;
                fastest = algorithm;
            }
        }
    }
    return fastest;
}

static const char *algorithm_name(TCOD_fov_algorithm_t algorithm) {
    static const char *const names[NB_FOV_ALGORITHMS] = {
        [FOV_BASIC] = "basic",
        [FOV_DIAMOND] = "diamond",
        [FOV_SHADOW] = "shadow",
        [FOV_RESTRICTIVE] = "restrictive",
        [FOV_SYMMETRIC_SHADOWCAST] = "symmetric shadowcast",
    };
    return names[algorithm] ? names[algorithm] : "permissive";
}

static bool copy_window(const Grid *grid, CellBox box, World *world) {
    if (!world_reset_map(world, box.high.x - box.low.x + 1, box.high.y - box.low.y + 1)) {
        return false;
    }
    for (int index = 0; index < grid_area(&world->grid); index++) {
        Cell cell = grid_cell(&world->grid, index);
        uint16_t room = grid_room(grid, (Cell){box.low.x + cell.x, box.low.y + cell.y});
        if (room != ROCK && !grid_set_room(&world->grid, cell, room)) {
            return false;
        }
    }
    return true;
}

static bool choose_views(Views *views) {
    const Grid *grid = &views->course->world.grid;
    int radius = views->radius;
    for (int i = 0; i < VIEWS; i++) {
        Cell origin = course_random_floor(views->course);
        Cell low = {origin.x - radius, origin.y - radius};
        Cell high = {origin.x + radius, origin.y + radius};
        CellBox box = grid_clip(grid, (CellBox){low, high});
        View *view = &views->all[i];
        view->origin = (Cell){origin.x - box.low.x, origin.y - box.low.y};
        view->window = peer_map_new(grid, box);
        if (!view->window || !copy_window(grid, box, &view->world)) {
            return FAIL_NO_MEMORY();
        }
    }
    return true;
}

static bool agrees_with_oracle(const Course *course, View *view, int radius) {
    World *world = &view->world;
    Cell origin = view->origin;
    if (!world_illuminate(world, origin, radius)) {
        return false;
    }
    int reach = radius + 2;
    for (int y = origin.y - reach; y <= origin.y + reach; y++) {
        for (int x = origin.x - reach; x <= origin.x + reach; x++) {
            bool expected = oracle_sees(&world->grid, origin, (Cell){x, y}, radius);
            if (sight_sees(&world->light, (Cell){x, y}) != expected) {
                return FAIL("%s: from (%d, %d) with radius %d, (%d, %d) should be %s", course->name,
                            origin.x, origin.y, radius, x, y, expected ? "lit" : "dark");
            }
        }
    }
    return true;
}

// libtcod defines sight in its own ways, so all that is asked of it is that it did the work.
static bool check_views(Views *views) {
    for (int i = 0; i < VIEWS; i++) {
        View *view = &views->all[i];
        Cell origin = view->origin;
        if (peer_look(views, view, views->algorithm) < TCOD_E_OK ||
            !TCOD_map_is_in_fov(view->window, origin.x, origin.y)) {
            return FAIL("%s: libtcod sees nothing from (%d, %d)", views->course->name,
                        view->origin.x, view->origin.y);
        }
        if (i % CHECKED_EVERY == 0 && !agrees_with_oracle(views->course, view, views->radius)) {
            return false;
        }
    }
    return true;
}

static bool race_radius(Course *course, int radius, Times *worst) {
    Views views = {.course = course, .radius = radius, .all = calloc(VIEWS, sizeof(View))};
    if (!views.all) {
        return FAIL_NO_MEMORY();
    }
    bool ready = choose_views(&views);
    if (ready) {
        views.algorithm = fastest_algorithm(&views);
        ready = check_views(&views);
    }
    if (ready) {
        char label[400];
        snprintf(label, sizeof label, "%s, radius %d, against %s", course->name, radius,
                 algorithm_name(views.algorithm));
        keep_worst(worst, label,
                   race((Runner){run_ours, &views}, (Runner){run_peer, &views}, VIEWS));
    }
    for (int i = 0; i < VIEWS; i++) {
        TCOD_map_delete(views.all[i].window);
        world_free(&views.all[i].world);
    }
    free(views.all);
    return ready;
}

bool race_fov(Course *course, Times *worst) {
    return race_radius(course, 8, worst) && race_radius(course, 20, worst);
}
