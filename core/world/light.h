// Sight among opaque elements, and by the light of glowing elements and entities. An opaque cell
// is seen but not seen through. A source lights the floor that it could see within its radius.
#pragma once

#include "core/world/world.h"

typedef struct Look {
    Cell origin;
    int radius;            // this near, cells need no other light
    int range;             // beyond this, nothing is seen
    uint8_t recalled_bits; // the obstacle bits that are worth remembering
} Look;

// Makes the world's light all the lit floor in line of sight and the rock round it, and remembers
// what is there. The light's `radius` is the look's, although its rows may reach farther.
bool world_look(World *world, Look look);

// The floor in line of sight, whatever the light.
bool world_view_from(const World *world, Cell origin, int radius, Sight *view);

// Whether two floor cells within SIGHT_MAX_RADIUS are in line of sight, whatever the light.
bool world_sees(const World *world, Cell from, Cell to);

// Whether any source lights this floor cell.
bool world_is_glowing(const World *world, Cell cell);
