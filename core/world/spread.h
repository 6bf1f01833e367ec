// What distance maps and A* share. Both spread backward from the goal, so a score is always about
// the steps still to go.
//
// Which neighbours of a cell are new is too irregular for a processor to predict. So all four are
// offered a score and written to the queue, and arithmetic decides what is kept.
#pragma once

#include "core/world/paths.h"

// Forgets the last search. Afterwards `pending` has room for two indices a cell.
bool search_begin(Search *search, const Grid *grid);

// A bit for each side from which the traveller may enter the cell on the way to a goal.
static inline unsigned open_sides(const World *world, Traveller traveller, const uint8_t *obstacles,
                                  int index, bool is_goal) {
    bool passes = is_goal || traveller_passes(traveller, world, obstacles, index);
    return passes ? grid_entrances(&world->grid, index, traveller.who) : 0;
}

// The quick test for the usual cell, whose open sides are just its byte of `entrances`.
typedef struct Terrain {
    const uint8_t *entrances;
    const uint8_t *obstacles;
    uint8_t avoids;
    bool has_plain_cells;
} Terrain;

static inline Terrain terrain_for(const World *world, Traveller traveller) {
    return (Terrain){world->grid.entrances, traveller_obstacles(traveller, world), traveller.avoids,
                     traveller.who != 0 && !traveller.seen_only};
}

static inline bool terrain_is_plain(const Terrain *terrain, ptrdiff_t index) {
    return terrain->has_plain_cells && terrain->entrances[index] <= ALL_SIDES &&
           !(terrain->obstacles[index] & terrain->avoids);
}
