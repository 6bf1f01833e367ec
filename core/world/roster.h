// Finds entities by where they are. The cost follows the cells asked about, not the population.
#pragma once

#include "core/world/world.h"

typedef struct RosterEntry {
    EntityId id;
    int strength; // of the noise that it heard, if any
} RosterEntry;

// The zero value is ready for use.
typedef struct Roster {
    RosterEntry *entries;
    size_t count;
    size_t capacity;
} Roster;

void roster_free(Roster *roster);

// Appends the tile's residents whose `blocks` share a bit with `bits`.
bool roster_add(Roster *roster, const World *world, int tile, uint8_t bits, int strength);
void roster_sort_by_age(Roster *roster);

// These replace the list. Oldest first:
bool roster_within(Roster *roster, const World *world, uint8_t bits, CellBox box);
// All who are in an element that stirs, oldest first:
bool roster_stirred(Roster *roster, const World *world);
// North to south, then west to east:
bool roster_in_view(Roster *roster, const World *world, uint8_t bits);
