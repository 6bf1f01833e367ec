// One step of the elements: reactions, then spreading, then fading. Each is worked out from the
// state before it, so the order of the cells never matters.
#pragma once

#include "core/world/reactions.h"

// Replaces `firings` with all that fired. On failure the world is unchanged.
bool world_step_elements(World *world, Firings *firings);
