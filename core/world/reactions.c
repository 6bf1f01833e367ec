#include "core/world/reactions.h"

#include <stdlib.h>

#include "core/base/array.h"
#include "core/world/ground.h"

void firings_free(Firings *firings) {
    free(firings->items);
    *firings = (Firings){0};
}

// A bit for each side across which light passes to a cell that holds the element.
static inline unsigned sides_holding(const World *world, int index, int element) {
    const uint8_t *amounts = world->ground->amounts[element];
    unsigned clear = world->grid.clear_sides[index];
    unsigned sides = 0;
#pragma GCC unroll 4
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        sides |= (unsigned)(amounts[grid_across(&world->grid, index, clear, side)] != 0) << side;
    }
    return sides & clear;
}

// Returns whether the mark is new.
static bool mark(Ground *ground, int index) {
    bool is_new = !cell_set_has(&ground->marked, index);
    if (is_new) {
        cell_set_toggle(&ground->marked, index);
    }
    return is_new;
}

static void mark_from_targets(World *world, const Reaction *reaction) {
    Ground *ground = world->ground;
    int count = cell_set_list(&ground->holders[reaction->target], ground->listed);
    for (int i = 0; i < count; i++) {
        int index = ground->listed[i];
        if (ground->amounts[reaction->agent][index] ||
            (reaction->beside && sides_holding(world, index, reaction->agent))) {
            mark(ground, index);
        }
    }
}

// Marks the same cells, sooner when the agent is the rarer.
static void mark_from_agents(World *world, const Reaction *reaction) {
    Ground *ground = world->ground;
    int count = cell_set_list(&ground->holders[reaction->agent], ground->listed);
    for (int i = 0; i < count; i++) {
        int index = ground->listed[i];
        if (ground->amounts[reaction->target][index]) {
            mark(ground, index);
        }
        unsigned sides = reaction->beside ? sides_holding(world, index, reaction->target) : 0;
        for (; sides; sides &= sides - 1) {
            mark(ground, index + grid_stride(&world->grid, (Direction)__builtin_ctz(sides)));
        }
    }
}

// Spreads the marks through all of the element that is connected to them.
static void mark_bodies(World *world, int element) {
    Ground *ground = world->ground;
    for (int pending = cell_set_list(&ground->marked, ground->listed); pending > 0;) {
        int index = ground->listed[--pending];
        for (unsigned sides = sides_holding(world, index, element); sides; sides &= sides - 1) {
            int neighbour = index + grid_stride(&world->grid, (Direction)__builtin_ctz(sides));
            if (mark(ground, neighbour)) {
                ground->listed[pending++] = neighbour;
            }
        }
    }
}

// Clears the marks even on failure.
static bool turn_marks_to_firings(Ground *ground, int reaction, Firings *firings) {
    int count = cell_set_list(&ground->marked, ground->listed);
    if (count == 0) {
        return true;
    }
    for (int i = 0; i < count; i++) {
        cell_set_toggle(&ground->marked, ground->listed[i]);
    }
    Firing *items =
        array_reserve(firings->items, &firings->capacity, firings->count + count, sizeof *items);
    if (!items) {
        return false;
    }
    firings->items = items;
    for (int i = 0; i < count; i++) {
        items[firings->count++] = (Firing){reaction, ground->listed[i]};
    }
    return true;
}

bool reactions_find(World *world, Firings *firings) {
    Ground *ground = world->ground;
    firings->count = 0;
    for (int number = 0; ground && number < world->chemistry.reaction_count; number++) {
        const Reaction *reaction = &world->chemistry.reactions[number];
        if (ground->holders[reaction->agent].count < ground->holders[reaction->target].count) {
            mark_from_agents(world, reaction);
        } else {
            mark_from_targets(world, reaction);
        }
        if (reaction->chains) {
            mark_bodies(world, reaction->target);
        }
        if (!turn_marks_to_firings(ground, number, firings)) {
            return false;
        }
    }
    return true;
}

bool firing_is_reported(const World *world, Firing firing) {
    return world->chemistry.reactions[firing.reaction].is_reported ||
           entities_first_on(world->entities, firing.index).slot;
}
