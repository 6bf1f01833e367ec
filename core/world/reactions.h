// Finds where reactions fire. It changes no amount.
#pragma once

#include "core/world/world.h"

typedef struct Firing {
    int reaction;
    int index; // the cell's
} Firing;

// In order of reaction, then of cell. The zero value is ready for use.
typedef struct Firings {
    Firing *items;
    size_t count;
    size_t capacity;
} Firings;

void firings_free(Firings *firings);

// Replaces the list.
bool reactions_find(World *world, Firings *firings);

// Whether the reaction asks to be reported, or has fired on a cell with residents.
bool firing_is_reported(const World *world, Firing firing);
