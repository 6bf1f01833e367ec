#include "core/collide/space.h"

#include <stdlib.h>

#include "core/base/array.h"
#include "core/base/error.h"

#define SMALLEST_SIDE 1e-6

enum {
    INDEX_BYTES_PER_BODY = (int)STRIPS_BYTES_PER_BODY > (int)LEVELS_BYTES_PER_BODY
                               ? STRIPS_BYTES_PER_BODY
                               : LEVELS_BYTES_PER_BODY,
    BYTES_PER_BODY = INDEX_BYTES_PER_BODY + sizeof(uint32_t),
    BYTES_PER_PAIR = 2 * sizeof(Pair),
    BATCH_SIZE = 32, // of candidates: enough to fetch their bodies from memory side by side
};

bool space_init_wrapped(Space *space, double width, double height) {
    *space = (Space){.plane = {width, height}};
    return number_check("width", width, SMALLEST_SIDE) &&
           number_check("height", height, SMALLEST_SIDE);
}

void space_free(Space *space) {
    free(space->index_memory);
    free(space->pairs);
    *space = (Space){0};
}

void space_forget_step(Space *space) {
    space->bodies = NULL;
    space->uses_strips = false;
    space->levels.count = 0;
    space->pair_count = 0;
    space->nearby_count = 0;
}

bool space_prepare(Space *space, size_t body_count) {
    space_forget_step(space);
    if (body_count > SPACE_MOST_BODIES) {
        return FAIL("a space holds at most %d bodies", SPACE_MOST_BODIES);
    }
    if (body_count <= space->body_capacity) {
        return true;
    }
    char *block =
        array_reserve(space->index_memory, &space->body_capacity, body_count, BYTES_PER_BODY);
    if (!block) {
        return false;
    }
    size_t capacity = space->body_capacity;
    space->index_memory = block;
    space->nearby = (uint32_t *)(block + capacity * INDEX_BYTES_PER_BODY);
    strips_place(&space->strips, block, capacity);
    levels_place(&space->levels, block, capacity);
    return true;
}

size_t space_memory(const Space *space) {
    return space->body_capacity * BYTES_PER_BODY + space->pair_capacity * BYTES_PER_PAIR;
}

// Returns room for that many more, just after those so far.
static Pair *room_for_pairs(Space *space, size_t count) {
    Pair *pairs = array_reserve(space->pairs, &space->pair_capacity, space->pair_count + count,
                                BYTES_PER_PAIR);
    if (!pairs) {
        return NULL;
    }
    space->pairs = pairs;
    return pairs + space->pair_count;
}

static bool add_pairs(Space *space, size_t count) {
    space->pair_count += count;
    return space->pair_count <= SPACE_MOST_PAIRS ||
           FAIL("more than %d pairs touch in one step", SPACE_MOST_PAIRS);
}

static bool pair_strips(Space *space) {
    while (space->strips.overlap_count > 0) {
        Pair *batch = room_for_pairs(space, BATCH_SIZE);
        if (!batch) {
            return false;
        }
        size_t count = strips_take_candidates(&space->strips, batch, BATCH_SIZE);
        if (!add_pairs(space, keep_touching(batch, count, space->bodies, space->plane))) {
            return false;
        }
    }
    return true;
}

static bool add_if_touching(Space *space, uint32_t one, uint32_t other) {
    Pair pair = pair_of(one, other);
    if (!bodies_touch(&space->bodies[pair.first], &space->bodies[pair.second], space->plane,
                      &pair.time)) {
        return true;
    }
    Pair *room = room_for_pairs(space, 1);
    if (!room) {
        return false;
    }
    *room = pair;
    return add_pairs(space, 1);
}

// Looks for each entry of `fine` in `coarse`, where it spans few cells. They may be the same.
static bool pair_lattices(Space *space, const Lattice *fine, const Lattice *coarse) {
    if (!filters_match(fine->summary.any, coarse->summary.any)) {
        return true;
    }
    Hits hits = {.entries = space->levels.hits};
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

bool space_find_pairs(Space *space, Body *bodies, size_t count) {
    space->work = 0;
    if (!space_prepare(space, count) ||
        !outlines_take(&space->strips.outlines, bodies, (uint32_t)count, space->plane)) {
        return false;
    }
    space->bodies = bodies;
    // The strips repeat some pairs, so only the levels can tell that there are too many.
    space->uses_strips =
        strips_sweep(&space->strips, space->plane, &space->work) && pair_strips(space);
    if (!space->uses_strips) {
        space->pair_count = 0;
        levels_build(&space->levels, space->bodies, (uint32_t)count, space->plane, &space->work);
        if (!pair_levels(space)) {
            space_forget_step(space);
            return false;
        }
    }
    if (space->pair_count > 0) {
        Pair *spare = space->pairs + space->pair_capacity;
        space->pair_count = sort_pairs(space->pairs, spare, space->pair_count, count);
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
    space->work = 0;
    uint32_t *found = space->nearby;
    size_t count = space->uses_strips
                       ? strips_search(&space->strips, &probe, space->plane, found, &space->work)
                       : levels_search(&space->levels, &probe, space->plane, found, &space->work);
    for (size_t i = 0; i < count; i++) {
        if (ends_touching(&space->bodies[found[i]], &probe, space->plane)) {
            space->nearby[space->nearby_count++] = found[i];
        }
    }
    sort_indices(space->nearby, space->nearby_count);
    return true;
}
