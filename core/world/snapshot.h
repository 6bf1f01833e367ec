// A world as bytes. Equal worlds give equal bytes, whatever slots their entities happen to
// use, so the state hash is the hash of these bytes. Saves store this format.
#pragma once

#include "core/base/bytes.h"
#include "core/world/world.h"

void snapshot_write(Writer *writer, const World *world);

// Fills a zeroed World from bytes that may be damaged. Free the world even on failure.
bool snapshot_read(Reader *reader, World *world);
