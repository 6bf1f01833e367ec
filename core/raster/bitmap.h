// A picture in memory that can be painted on. Pixels count from 0 at the bottom left.
#pragma once

#include "core/raster/mark.h"

enum { BITMAP_LARGEST_SIDE = 8192 };

// How the next marks are made.
typedef struct Brush {
    Matrix matrix; // to pixels
    float depth;
    bool is_smooth;
    Blend blend;
    SDL_Rect clip; // within the bitmap
} Brush;

// The zero value may be freed. Bitmaps point to each other, so they must not be moved.
typedef struct Bitmap {
    int width;
    int height;
    Pixel *pixels;
    Pixel *as_set;  // straight, since multiplying by alpha loses colour; NULL until needed
    bool is_opaque; // known to be, all over
    Brush brush;

    // A bitmap that defers paints its marks only when its pixels are needed, in order of depth.
    // Marks that are flooded over before then cost nothing.
    bool defers;
    Mark *marks;
    size_t mark_count;
    size_t mark_capacity;
    int64_t marked_area;
    struct Bitmap *reader; // the one whose waiting marks have this as their texture
} Bitmap;

static inline Pixel *bitmap_row(const Bitmap *bitmap, int y) {
    return bitmap->pixels + (ptrdiff_t)y * bitmap->width;
}

// Transparent.
bool bitmap_init(Bitmap *bitmap, int width, int height);
void bitmap_free(Bitmap *bitmap);

// The colours are straight, and the place must be within the bitmap.
Pixel bitmap_get(Bitmap *bitmap, int x, int y);
bool bitmap_set(Bitmap *bitmap, int x, int y, Pixel color);

// `area` must be within the source.
bool bitmap_init_copy(Bitmap *copy, Bitmap *source, SDL_Rect area);

void bitmap_add_mark(Bitmap *bitmap, const Mark *mark);

// Brings the pixels up to date.
void bitmap_settle(Bitmap *bitmap);
