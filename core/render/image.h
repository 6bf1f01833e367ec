// An SVG or PNG sprite. It is rasterised at the size shown, so an SVG is sharp at any zoom.
#pragma once

#include "core/render/canvas.h"

// A PNG may have IMAGE_LARGEST_RASTER pixels a side. A sprite shown larger is stretched.
enum { IMAGE_LARGEST_FILE = 1 << 20, IMAGE_LARGEST_RASTER = 1024, IMAGE_NATURAL_SIDE = 64 };

// The zero value may be freed.
typedef struct Image {
    char *source;
    size_t size;
    uint64_t hash;
    float width; // the longer side is IMAGE_NATURAL_SIDE
    float height;
} Image;

// Copies the bytes.
bool image_load(Image *image, const char *bytes, size_t size);
void image_free(Image *image);

// The image fitted into a square. The caller frees it. NULL leaves the reason with SDL.
SDL_Surface *image_rasterise(const Image *image, int side);

// The image in the atlas, with its longer side this many pixels.
const Patch *image_patch(const Image *image, Canvas *canvas, float pixels);

// In the current tint.
bool draw_image(Canvas *canvas, const Image *image, Box box);
