// A world: a grid, the entities on it, one light, and the memory of what it has lit.
#pragma once

#include "core/world/entities.h"
#include "core/world/grid.h"
#include "core/world/sight.h"

// The zero value may be freed.
typedef struct World {
    Grid grid;
    Entities *entities;
    Sight light;
    Bitplane seen;
} World;

// Gives the world a new map, all rock and unseen. Entities live on, on no tile.
// On failure the world is unchanged. This also starts a zeroed World.
bool world_reset_map(World *world, int64_t width, int64_t height);
void world_free(World *world);

// Moves the light, and remembers what it shows.
bool world_illuminate(World *world, Cell origin, int radius);

bool world_has_seen(const World *world, Cell cell);
