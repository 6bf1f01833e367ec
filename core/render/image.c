#include "core/render/image.h"

#include <SDL_image.h>

#include "core/base/error.h"
#include "core/base/hash.h"

// The size is always given: left to itself, a tiny file can ask for gigabytes.
SDL_Surface *image_rasterise(const Image *image, int side) {
    SDL_RWops *stream = SDL_RWFromConstMem(image->source, (int)image->size);
    if (!stream) {
        return NULL;
    }
    SDL_Surface *surface = IMG_isSVG(stream) ? IMG_LoadSizedSVG_RW(stream, side, side) : NULL;
    SDL_RWclose(stream);
    return surface;
}

bool image_load(Image *image, const char *bytes, size_t size) {
    if (size == 0 || size > IMAGE_LARGEST_FILE) {
        return FAIL("a sprite's file must hold 1 to %d bytes", IMAGE_LARGEST_FILE);
    }
    *image = (Image){.source = SDL_malloc(size), .size = size, .hash = hash_bytes(0, bytes, size)};
    if (!image->source) {
        return FAIL_NO_MEMORY();
    }
    SDL_memcpy(image->source, bytes, size);

    SDL_Surface *trial = image_rasterise(image, IMAGE_NATURAL_SIDE);
    if (!trial) {
        image_free(image);
        return FAIL("not an SVG picture with a width and a height");
    }
    image->width = (float)trial->w;
    image->height = (float)trial->h;
    SDL_FreeSurface(trial);
    return true;
}

void image_free(Image *image) {
    SDL_free(image->source);
    *image = (Image){0};
}

const Patch *image_patch(const Image *image, Canvas *canvas, float pixels) {
    int side = round_within(pixels, 1, IMAGE_LARGEST_RASTER);
    uint64_t key = hash_mix(image->hash + (uint64_t)side);
    const Patch *patch = atlas_find(&canvas->atlas, key);
    return patch ? patch : atlas_add(&canvas->atlas, key, image_rasterise(image, side));
}

bool draw_image(Canvas *canvas, const Image *image, Box box) {
    float longer_side = fmaxf(fabsf(box.width), fabsf(box.height));
    const Patch *patch = image_patch(image, canvas, longer_side * matrix_scale(canvas->matrix));
    if (patch) {
        canvas_draw_patch(canvas, patch, box, canvas->style->tint);
    }
    return patch != NULL;
}
