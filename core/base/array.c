#include "core/base/array.h"

#include <stdint.h>
#include <stdlib.h>

#include "core/base/error.h"

enum { SMALLEST_CAPACITY = 64 };

void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (needed <= *capacity) {
        return items;
    }
    size_t grown = *capacity < SMALLEST_CAPACITY ? SMALLEST_CAPACITY : *capacity * 2;
    if (grown < needed) {
        grown = needed;
    }
    void *moved = grown > SIZE_MAX / 2 / item_size ? NULL : realloc(items, grown * item_size);
    if (!moved) {
        error_set("out of memory");
        return NULL;
    }
    *capacity = grown;
    return moved;
}
