// One texture that caches every sprite and word at the size shown, so that a whole frame is
// one batch. When it fills up it starts again, and pictures are added as they are next drawn.
// It begins small, because a large texture takes long to make.
#pragma once

#include "core/render/batch.h"

enum {
    ATLAS_FIRST_SIDE = 1024,
    ATLAS_FULL_SIDE = 2048,
    ATLAS_LARGEST = ATLAS_FULL_SIDE - 16,
    ATLAS_SLOTS = 8192,
    ATLAS_SHELVES = 256
};

// Where a picture is. Valid until the next atlas_add.
typedef struct Patch {
    uint64_t key;
    SDL_Rect area;
    float left, right, top, bottom; // texture coordinates
} Patch;

typedef struct Shelf {
    int y;
    int height;
    int used;
} Shelf;

typedef struct Atlas {
    Batch *batch;
    int side;
    Point white; // texture coordinates of solid white, for shapes
    int patch_count;
    int shelf_count;
    Shelf shelves[ATLAS_SHELVES];
    Patch slots[ATLAS_SLOTS];
} Atlas;

// Makes the batch's texture. `atlas` must be zeroed.
bool atlas_init(Atlas *atlas, Batch *batch);

// The slot that holds the key, or the empty one where it belongs.
static inline size_t atlas_slot(const Atlas *atlas, uint64_t key) {
    size_t slot = key % ATLAS_SLOTS;
    while (atlas->slots[slot].area.w != 0 && atlas->slots[slot].key != key) {
        slot = (slot + 1) % ATLAS_SLOTS;
    }
    return slot;
}

// `key` is a hash of whatever identifies the picture. NULL when it is not cached.
static inline const Patch *atlas_find(const Atlas *atlas, uint64_t key) {
    const Patch *patch = &atlas->slots[atlas_slot(atlas, key)];
    return patch->area.w != 0 ? patch : NULL;
}

// Takes `picture` and frees it. A NULL picture fails with SDL's reason.
const Patch *atlas_add(Atlas *atlas, uint64_t key, SDL_Surface *picture);

// Corners run bottom left, bottom right, top right, top left, as the picture is seen.
void atlas_draw(const Atlas *atlas, const Patch *patch, const Point corners[4],
                const Color colors[4]);
