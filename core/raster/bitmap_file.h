// Bitmaps to and from SDL's surfaces and picture files.
#pragma once

#include "core/base/bytes.h"
#include "core/raster/bitmap.h"

// Takes `surface` and frees it. A NULL surface fails with SDL's reason.
bool bitmap_init_from_surface(Bitmap *bitmap, SDL_Surface *surface);

// From a PNG or a JPEG.
bool bitmap_init_from_file(Bitmap *bitmap, const uint8_t *bytes, size_t size);

bool bitmap_write_png(Bitmap *bitmap, Writer *file);
