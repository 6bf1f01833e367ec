// The part of a snapshot that holds elements, glows and memory.
#pragma once

#include "core/base/bytes.h"
#include "core/world/world.h"

// Whether there is any of those to store.
bool world_has_layers(const World *world);

void snapshot_write_layers(Writer *writer, const World *world);

// For a world whose map, seen cells and entities have been read. The bytes may be damaged.
bool snapshot_read_layers(Reader *reader, World *world);
