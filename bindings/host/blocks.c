#include "bindings/host/blocks.h"

#include <stdlib.h>
#include <string.h>

// AddressSanitizer must see every block freed.
#ifdef SANITIZED
enum { MOST_SPARE_BYTES = 0 };
#else
enum { MOST_SPARE_BYTES = 16 << 20 };
#endif
enum { LARGEST_SMALL = 512 };

typedef struct Spare {
    struct Spare *next;
} Spare;

static Spare *spares[LARGEST_SMALL / sizeof(Spare) + 1]; // by size, in words
static size_t spare_bytes;

static size_t words_in(size_t size) {
    return (size + sizeof(Spare) - 1) / sizeof(Spare);
}

static void *new_block(size_t size) {
    if (size > LARGEST_SMALL) {
        return malloc(size);
    }
    size_t words = words_in(size);
    Spare *spare = spares[words];
    if (!spare) {
        return malloc(words * sizeof(Spare));
    }
    spares[words] = spare->next;
    __builtin_prefetch(spare->next); // it has lain unused since the last collection
    spare_bytes -= words * sizeof(Spare);
    return spare;
}

void block_free(void *block, size_t size) {
    size_t words = words_in(size);
    if (!block || size > LARGEST_SMALL || spare_bytes + size > MOST_SPARE_BYTES) {
        free(block);
        return;
    }
    *(Spare *)block = (Spare){spares[words]};
    spares[words] = block;
    spare_bytes += words * sizeof(Spare);
}

void *block_resize(void *block, size_t old_size, size_t new_size) {
    if (!block) {
        return new_block(new_size);
    }
    if (new_size > LARGEST_SMALL) {
        return realloc(block, new_size);
    }
    void *moved = new_block(new_size);
    if (moved) {
        memcpy(moved, block, old_size < new_size ? old_size : new_size);
        block_free(block, old_size);
    }
    return moved;
}
