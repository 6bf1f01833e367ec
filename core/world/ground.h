// The amounts of the elements on each floor cell, and what follows from them.
#pragma once

#include "core/world/cell_set.h"
#include "core/world/world.h"

enum { GROUND_BYTES_PER_CELL = 50 };

// Read freely; change only through these functions.
struct Ground {
    uint8_t *amounts[ELEMENTS_MAX];
    CellSet holders[ELEMENTS_MAX];
    ElementMask *masks;
    Bitplane opaque;
    Bitplane glowing;

    // Working memory, with a place for each cell. All but `listed` are empty between uses.
    int *listed;
    int16_t *gains;
    uint8_t *made;
    CellSet marked;
};

// Gives the world an empty ground, unless it has one.
bool ground_ensure(World *world);
void ground_free(Ground *ground);

// Amounts stay as they are.
void world_define_elements(World *world, const Chemistry *chemistry);

// Ignored on rock and off the map.
bool world_set_amount(World *world, Cell cell, int element, uint8_t amount);
uint8_t world_amount(const World *world, Cell cell, int element);
ElementMask world_elements_at(const World *world, Cell cell);

static inline ElementMask ground_mask(const World *world, int index) {
    return world->ground ? world->ground->masks[index] : 0;
}

// The elements that lie anywhere.
ElementMask ground_present(const World *world);

// How far a cell's elements shine.
int ground_glow(const World *world, int index);

// For ground_put, when an element comes to a cell or leaves it.
void ground_toggle(World *world, int index, int element);

// The world must have a ground, and the cell must be floor unless `amount` is 0.
static inline void ground_put(World *world, int index, int element, uint8_t amount) {
    uint8_t *held = &world->ground->amounts[element][index];
    bool toggles = (*held == 0) != (amount == 0);
    *held = amount;
    if (toggles) {
        ground_toggle(world, index, element);
    }
}

// Lays every amount of `from` on `world`, which has the same floor but no amounts and no
// chemistry, and so needs no entities yet.
bool ground_copy(World *world, const World *from);
