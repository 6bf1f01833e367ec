// Distance maps and A*, in four directions, over directed edges.
#pragma once

#include <limits.h>

#include "core/world/memory.h"

enum { UNREACHED = -1, NO_LIMIT = INT_MAX };

typedef struct Traveller {
    uint8_t who;              // crosses edges that share a bit with this
    uint8_t avoids;           // goes round entities whose `blocks` share a bit with this
    bool seen_only;           // keeps to cells that the light has shown
    bool recalled;            // takes obstacles to be where they were last seen
    const uint8_t *obstacles; // optional: what it takes each cell's `blocks` to be
} Traveller;

static inline const uint8_t *traveller_obstacles(Traveller traveller, const World *world) {
    if (traveller.obstacles) {
        return traveller.obstacles;
    }
    return traveller.recalled ? world_recalled_obstacles(world)
                              : entities_obstacles(world->entities);
}

// A traveller may start or end on a cell that it avoids, but not pass through one.
static inline bool traveller_passes(Traveller traveller, const World *world,
                                    const uint8_t *obstacles, int index) {
    if (obstacles[index] & traveller.avoids) {
        return false;
    }
    return !traveller.seen_only || world_has_seen(world, grid_cell(&world->grid, index));
}

// The fewer a cell's steps from a goal, the higher its score. A score also fits an int32_t.
typedef uint32_t Score;
typedef struct SideSet SideSet;

// Working memory for searches, and the result of the last one. The zero value is ready
// for use. A search costs only the cells that it visits: nothing is cleared in between.
typedef struct Search {
    int width;
    int height;
    Score *scores; // `base` - steps; anything lower by the map's area is from an older search
    Score *padded_scores; // the same with a row of zeros at each end, for cells on the border
    Score base;
    int *pending;
    SideSet *side_sets;
} Search;

void search_free(Search *search);

typedef struct Flood {
    const Cell *goals;
    int goal_count;
    int limit;          // cells more steps away than this stay unreached
    const Cell *origin; // optional: stop once this cell, and so all nearer ones, are known
} Flood;

// Finds the steps from each cell to its nearest goal. Goals on rock are ignored.
bool search_distances(Search *search, const World *world, Traveller traveller, Flood flood);

// The steps that the last search found for a cell, or UNREACHED.
int search_distance(const Search *search, Cell cell);

// After search_distances, a bit for each direction that starts a shortest route from `from`.
unsigned search_downhill(const Search *search, const World *world, Traveller traveller, Cell from);

// Where a traveller disagrees with the entities. Cells off the map are passed over.
typedef struct Opinions {
    const Cell *spared; // it takes these to be clear
    int spared_count;
    const Cell *shunned; // and these to be blocked, even if spared
    int shunned_count;
    bool recalled; // elsewhere it goes by memory
} Opinions;

// Fills in a byte for each cell, for `Traveller.obstacles`.
void obstacles_by_opinion(const World *world, Opinions opinions, uint8_t *obstacles);

// A shortest route. `steps` is borrowed from the Search until its next use.
typedef struct Route {
    int length;       // UNREACHED when there is no route
    const int *steps; // Directions
} Route;

bool search_route(Search *search, const World *world, Traveller traveller, Cell from, Cell to,
                  Route *route);
