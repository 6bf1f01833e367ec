#include "core/world/roster.h"

#include <stdlib.h>

#include "core/base/array.h"
#include "core/world/ground.h"

void roster_free(Roster *roster) {
    free(roster->entries);
    *roster = (Roster){0};
}

static bool append(Roster *roster, RosterEntry entry) {
    RosterEntry *entries =
        array_reserve(roster->entries, &roster->capacity, roster->count + 1, sizeof *entries);
    if (!entries) {
        return false;
    }
    roster->entries = entries;
    entries[roster->count++] = entry;
    return true;
}

bool roster_add(Roster *roster, const World *world, int tile, uint8_t bits, int strength) {
    const Entities *entities = world->entities;
    EntityId id = entities_first_on(entities, tile);
    for (; id.slot; id = entities_next_on_tile(entities, id)) {
        if ((entities_blocks(entities, id) & bits) &&
            !append(roster, (RosterEntry){id, strength})) {
            return false;
        }
    }
    return true;
}

static int compare_ages(const void *first, const void *second) {
    uint32_t a = ((const RosterEntry *)first)->id.generation;
    uint32_t b = ((const RosterEntry *)second)->id.generation;
    return (a > b) - (a < b);
}

void roster_sort_by_age(Roster *roster) {
    if (roster->count > 1) {
        qsort(roster->entries, roster->count, sizeof *roster->entries, compare_ages);
    }
}

bool roster_within(Roster *roster, const World *world, uint8_t bits, CellBox box) {
    const uint8_t *obstacles = entities_obstacles(world->entities);
    roster->count = 0;
    box = grid_clip(&world->grid, box);
    for (int y = box.low.y; y <= box.high.y; y++) {
        int last = grid_index(&world->grid, (Cell){box.high.x, y});
        for (int tile = grid_index(&world->grid, (Cell){box.low.x, y}); tile <= last; tile++) {
            if ((obstacles[tile] & bits) && !roster_add(roster, world, tile, bits, 0)) {
                return false;
            }
        }
    }
    roster_sort_by_age(roster);
    return true;
}

// Passes over the cells that hold any of `done`.
static bool add_all_in_element(Roster *roster, const World *world, int element, ElementMask done) {
    const Ground *ground = world->ground;
    int count = cell_set_list(&ground->holders[element], ground->listed);
    for (int i = 0; i < count; i++) {
        int tile = ground->listed[i];
        if (ground->masks[tile] & done) {
            continue;
        }
        EntityId id = entities_first_on(world->entities, tile);
        for (; id.slot; id = entities_next_on_tile(world->entities, id)) {
            if (!append(roster, (RosterEntry){id, 0})) {
                return false;
            }
        }
    }
    return true;
}

bool roster_stirred(Roster *roster, const World *world) {
    roster->count = 0;
    ElementMask done = 0;
    for (int element = 0; world->ground && element < world->chemistry.element_count; element++) {
        if (!world->chemistry.elements[element].stirs) {
            continue;
        }
        if (!add_all_in_element(roster, world, element, done)) {
            return false;
        }
        done |= element_bit(element);
    }
    roster_sort_by_age(roster);
    return true;
}

bool roster_in_view(Roster *roster, const World *world, uint8_t bits) {
    const uint8_t *obstacles = entities_obstacles(world->entities);
    roster->count = 0;
    for (int row = SIGHT_SIDE - 1; row >= 0; row--) {
        for (uint64_t columns = world->light.rows[row]; columns; columns &= columns - 1) {
            Cell cell = sight_cell(&world->light, row, __builtin_ctzll(columns));
            int tile = grid_index(&world->grid, cell);
            // A stored view may be damaged, and reach off the map.
            if (grid_contains(&world->grid, cell) && (obstacles[tile] & bits) &&
                !roster_add(roster, world, tile, bits, 0)) {
                return false;
            }
        }
    }
    return true;
}
