// Connected regions, and the places where rooms and knowledge end.
#pragma once

#include "core/world/paths.h"

// The zero value may be freed.
typedef struct Regions {
    int width;
    int height;
    int count;
    int *labels;
} Regions;

// Two neighbours are in one region when the traveller can step both ways between them.
// Regions are numbered from 1, in the order of their first cells.
bool regions_find(Regions *regions, const World *world, Traveller traveller);
void regions_free(Regions *regions);

// 0 for rock, for what the traveller avoids, and off the map.
int regions_label(const Regions *regions, Cell cell);

// Whether the traveller could step from this seen cell to one that is unseen.
bool world_is_frontier(const World *world, Traveller traveller, Cell cell);
