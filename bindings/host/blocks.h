// Memory for Lua, on its own thread. Scripts make and drop small objects by the million, so a small
// block that is freed is kept for the next of its size. malloc would merge and split it again.
#pragma once

#include <stddef.h>

// As realloc, but told the old size. `new_size` is not 0.
void *block_resize(void *block, size_t old_size, size_t new_size);
void block_free(void *block, size_t size);
