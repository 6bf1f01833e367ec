#include "core/space/space.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/base/array.h"
#include "core/base/error.h"

#define SMALLEST_SIDE 1e-6

enum {
    BYTES_PER_BODY = sizeof(Body) + 2 * sizeof(Entry) + sizeof(Entry *) +
                     (LATTICE_BUCKETS_PER_ENTRY + 1) * sizeof(uint32_t),
    BYTES_PER_PAIR = 2 * sizeof(Pair),
};

bool space_init_wrapped(Space *space, double width, double height) {
    *space = (Space){.plane = {width, height}};
    return number_check("width", width, SMALLEST_SIDE) &&
           number_check("height", height, SMALLEST_SIDE);
}

void space_free(Space *space) {
    free(space->bodies);
    free(space->pairs);
    *space = (Space){0};
}

static void forget_step(Space *space) {
    space->levels.count = 0;
    space->pair_count = 0;
    space->nearby_count = 0;
}

bool space_prepare(Space *space, size_t body_count) {
    forget_step(space);
    if (body_count > SPACE_MOST_BODIES) {
        return FAIL("a space holds at most %d bodies", SPACE_MOST_BODIES);
    }
    if (body_count <= space->body_capacity) {
        return true;
    }
    Body *block = array_reserve(space->bodies, &space->body_capacity, body_count, BYTES_PER_BODY);
    if (!block) {
        return false;
    }
    size_t capacity = space->body_capacity;
    space->bodies = block;
    space->unsorted = (Entry *)(space->bodies + capacity);
    space->entries = space->unsorted + capacity;
    space->hits = (Entry **)(space->entries + capacity);
    space->starts = (uint32_t *)(space->hits + capacity);
    space->nearby = space->starts + capacity * LATTICE_BUCKETS_PER_ENTRY;
    return true;
}

size_t space_memory(const Space *space) {
    return space->body_capacity * BYTES_PER_BODY + space->pair_capacity * BYTES_PER_PAIR;
}

static bool blame_body(uint32_t index) {
    char reason[128];
    snprintf(reason, sizeof reason, "%s", error_message());
    return FAIL("body %u: %s", index + 1, reason);
}

static bool take_bodies(Space *space, const Body *bodies, uint32_t count) {
    Plane plane = space->plane;
    for (uint32_t i = 0; i < count; i++) {
        if (!body_check(&bodies[i], plane)) {
            return blame_body(i);
        }
        Body *body = &space->bodies[i];
        *body = bodies[i];
        body_wrap(body, plane);
        space->unsorted[i] = (Entry){body_box(body, plane), body->filter, i, false};
    }
    return true;
}

static bool add_if_touching(Space *space, uint32_t one, uint32_t other) {
    Pair pair = {.first = one < other ? one : other, .second = one < other ? other : one};
    if (!bodies_touch(&space->bodies[pair.first], &space->bodies[pair.second], space->plane,
                      &pair.time)) {
        return true;
    }
    if (space->pair_count == SPACE_MOST_PAIRS) {
        return FAIL("more than %d pairs touch in one step", SPACE_MOST_PAIRS);
    }
    Pair *pairs =
        array_reserve(space->pairs, &space->pair_capacity, space->pair_count + 1, BYTES_PER_PAIR);
    if (!pairs) {
        return false;
    }
    space->pairs = pairs;
    pairs[space->pair_count++] = pair;
    return true;
}

// Looks for each entry of `fine` in `coarse`, where it spans few cells. They may be the same.
static bool pair_lattices(Space *space, const Lattice *fine, const Lattice *coarse) {
    if (!filters_match(fine->summary.any, coarse->summary.any)) {
        return true;
    }
    Hits hits = {.entries = space->hits};
    for (uint32_t i = 0; i < fine->count; i++) {
        const Entry *entry = &fine->entries[i];
        if (!filters_match(entry->filter, coarse->summary.any)) {
            continue;
        }
        lattice_search(coarse, space->plane, &entry->box, fine == coarse ? i + 1 : 0, &hits);
        for (size_t hit = 0; hit < hits.count; hit++) {
            const Entry *other = hits.entries[hit];
            if (filters_match(entry->filter, other->filter) &&
                !add_if_touching(space, entry->body, other->body)) {
                return false;
            }
        }
    }
    space->work += hits.work;
    return true;
}

static bool pair_levels(Space *space) {
    const Lattice *end = space->levels.lattices + space->levels.count;
    for (const Lattice *one = space->levels.lattices; one < end; one++) {
        for (const Lattice *other = one; other < end; other++) {
            bool is_finer = one->reach < other->reach;
            if (!pair_lattices(space, is_finer ? one : other, is_finer ? other : one)) {
                return false;
            }
        }
    }
    return true;
}

bool space_find_pairs(Space *space, const Body *bodies, size_t count) {
    space->work = 0;
    if (!space_prepare(space, count) || !take_bodies(space, bodies, (uint32_t)count)) {
        return false;
    }
    Lattice whole = {.entries = space->entries, .starts = space->starts, .count = (uint32_t)count};
    levels_build(&space->levels, whole, space->unsorted, &space->work);
    if (!pair_levels(space)) {
        forget_step(space);
        return false;
    }
    if (space->pair_count > 0) {
        Pair *spare = space->pairs + space->pair_capacity;
        uint32_t *tallies = space->nearby; // unused until a search
        sort_pairs(space->pairs, spare, space->pair_count, tallies, count);
    }
    return true;
}

static bool ends_touching(const Body *body, const Body *probe, Plane plane) {
    Body ended = {.x = body->x + body->dx, .y = body->y + body->dy, .radius = body->radius};
    body_wrap(&ended, plane);
    double time;
    return bodies_touch(&ended, probe, plane, &time);
}

bool space_near(Space *space, double x, double y, double range) {
    space->nearby_count = 0;
    Body probe = {.x = x, .y = y, .radius = range};
    if (!number_check("range", range, 0) || !body_check(&probe, space->plane)) {
        return false;
    }
    body_wrap(&probe, space->plane);
    Box box = body_box(&probe, space->plane);
    Hits hits = {.entries = space->hits};
    for (int level = 0; level < space->levels.count; level++) {
        lattice_search(&space->levels.lattices[level], space->plane, &box, 0, &hits);
        for (size_t hit = 0; hit < hits.count; hit++) {
            uint32_t index = hits.entries[hit]->body;
            if (ends_touching(&space->bodies[index], &probe, space->plane)) {
                space->nearby[space->nearby_count++] = index;
            }
        }
    }
    space->work = hits.work;
    sort_indices(space->nearby, space->nearby_count);
    return true;
}
