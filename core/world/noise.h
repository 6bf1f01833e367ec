// Noise loses 1 at each step and DOOR_MUFFLING more through a shut door. Walls stop it.
#pragma once

#include "core/world/roster.h"

enum { NOISE_MAX = 30, DOOR_MUFFLING = 4 };

// Replaces the list with the entities whose `blocks` share a bit with `bits` and which it reaches
// with a strength of 1 or more, oldest first. From rock nothing is heard.
bool noise_hearers(Roster *hearers, const World *world, Cell origin, int loudness, uint8_t bits);
