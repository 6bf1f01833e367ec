// What each seen cell held when it was last seen: its elements, obstacle bits and thin walls.
// A world has no Memory until it first looks, and until then recalls seen cells as they are.
#pragma once

#include "core/world/world.h"

enum { MEMORY_BYTES_PER_CELL = 6 };

struct Memory {
    uint8_t recalled_bits; // `obstacles` has no others
    ElementMask *elements; // these two are 0 for unseen cells
    uint8_t *obstacles;
    Bitplane wall_north; // these two mean nothing between unseen cells
    Bitplane wall_east;
};

// Starts a memory of the seen cells as they are now, unless there is one. From now on it keeps
// only these obstacle bits.
bool memory_ensure(World *world, uint8_t recalled_bits);
void memory_free(Memory *memory);

// Gives `world`, which has the size of `from` and no memory, a copy of its memory.
bool memory_copy(World *world, const World *from);

// Notes what the light shows. The world must have a memory.
void memory_note_light(World *world);

// Of the 64 cells from `first` eastward, the seen ones whose elements or obstacles are not as
// remembered. The world must have a memory.
uint64_t memory_stale_cells(const World *world, Cell first);

// Makes all floor, and the rock round it, seen as it is now.
bool world_reveal(World *world);

ElementMask world_recalled_elements(const World *world, Cell cell);

// The index of the first cell from `index` on that is recalled to hold any of those elements, or
// the map's area if there is none.
int world_next_recalled(const World *world, ElementMask mask, int index);

// Whether a thin wall was there when either cell was last seen. Both sides give the same answer.
bool world_recalls_thin_wall(const World *world, Cell cell, Direction direction);

// A byte for each cell, as entities_obstacles.
static inline const uint8_t *world_recalled_obstacles(const World *world) {
    return world->memory ? world->memory->obstacles : entities_obstacles(world->entities);
}
