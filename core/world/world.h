// A world: a grid, the entities and elements on it, one view, and the memory of what it has shown.
#pragma once

#include "core/world/chemistry.h"
#include "core/world/entities.h"
#include "core/world/grid.h"
#include "core/world/sight.h"

typedef struct Ground Ground;
typedef struct Memory Memory;

// The zero value may be freed.
typedef struct World {
    Grid grid;
    Entities *entities;
    Sight light;
    Bitplane seen;
    Ground *ground; // these two are NULL on each map until they are needed
    Memory *memory;
    Chemistry chemistry;
} World;

// Gives the world a new map, all rock and unseen. Entities live on, on no tile, and
// elements stay defined. On failure the world is unchanged. This also starts a zeroed World.
bool world_reset_map(World *world, int64_t width, int64_t height);
void world_free(World *world);

// As world_reset_map, but the new map has the grid, seen cells, amounts and memory of `from`.
bool world_adopt_map(World *world, const World *from);

// As grid_set_room. Turning a cell to rock also removes its elements.
bool world_set_room(World *world, Cell cell, uint16_t room);

// Moves the light, and remembers what it shows. It heeds nothing that is opaque or glows.
bool world_illuminate(World *world, Cell origin, int radius);

// Remembers what a light that has just been computed shows.
void world_take_in_light(World *world);

bool world_has_seen(const World *world, Cell cell);
