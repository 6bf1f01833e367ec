#pragma once

#include <stddef.h>

// Returns `items`, moved if need be, with room for at least `needed` (which must exceed 0).
// On failure it returns NULL and `items` is still valid.
void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);
