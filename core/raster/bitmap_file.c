#include "core/raster/bitmap_file.h"

#include <SDL_image.h>

#include "core/base/error.h"
#include "core/render/png.h"

enum { PNG_WIDTH_AT = 16, PNG_HEIGHT_AT = 20, PNG_HEADER = 24, JPEG_FRAME_HEADER = 9 };

static Pixel *surface_row(const SDL_Surface *surface, int y) {
    return (Pixel *)surface->pixels + (ptrdiff_t)(surface->h - 1 - y) * surface->pitch / 4;
}

bool bitmap_init_from_surface(Bitmap *bitmap, SDL_Surface *surface) {
    SDL_Surface *converted =
        surface ? SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(surface);
    if (!converted) {
        return FAIL("%s", SDL_GetError());
    }
    bool made = bitmap_init(bitmap, converted->w, converted->h);
    Pixel common = PIXEL_WHITE;
    for (int y = 0; made && y < bitmap->height; y++) {
        const Pixel *source = surface_row(converted, y);
        Pixel *row = bitmap_row(bitmap, y);
        for (int x = 0; x < bitmap->width; x++) {
            row[x] = pixel_from_straight(source[x]);
            common &= source[x];
        }
    }
    bitmap->is_opaque = pixel_is_opaque(common);
    SDL_FreeSurface(converted);
    return made;
}

static uint32_t big_endian(const uint8_t *bytes, int count) {
    uint32_t value = 0;
    for (int i = 0; i < count; i++) {
        value = value << 8 | bytes[i];
    }
    return value;
}

// The longer side that a file claims, or 0 if it is neither format. Decoders take it on trust.
static uint32_t claimed_side(const uint8_t *bytes, size_t size) {
    if (size >= PNG_HEADER && SDL_memcmp(bytes, "\x89PNG", 4) == 0) {
        return SDL_max(big_endian(bytes + PNG_WIDTH_AT, 4), big_endian(bytes + PNG_HEIGHT_AT, 4));
    }
    bool is_jpeg = size > 2 && big_endian(bytes, 2) == 0xffd8;
    for (size_t at = 2; is_jpeg && at + JPEG_FRAME_HEADER <= size;) {
        uint32_t marker = big_endian(bytes + at, 2);
        if (marker >= 0xffc0 && marker <= 0xffc2) {
            return SDL_max(big_endian(bytes + at + 5, 2), big_endian(bytes + at + 7, 2));
        }
        at += marker == 0xffff ? 1 : 2 + big_endian(bytes + at + 2, 2);
    }
    return 0;
}

bool bitmap_init_from_file(Bitmap *bitmap, const uint8_t *bytes, size_t size) {
    uint32_t side = size <= INT32_MAX ? claimed_side(bytes, size) : 0;
    if (side == 0) {
        return FAIL("it is neither a PNG nor a JPEG");
    }
    if (side > BITMAP_LARGEST_SIDE) {
        return FAIL("it has more than %d pixels a side", BITMAP_LARGEST_SIDE);
    }
    return bitmap_init_from_surface(bitmap, IMG_Load_RW(SDL_RWFromConstMem(bytes, (int)size), 1));
}

bool bitmap_write_png(Bitmap *bitmap, Writer *file) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, bitmap->width, bitmap->height, 32,
                                                          SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; surface && y < bitmap->height; y++) {
        for (int x = 0; x < bitmap->width; x++) {
            surface_row(surface, y)[x] = bitmap_get(bitmap, x, y);
        }
    }
    bool written = png_encode(surface, file);
    SDL_FreeSurface(surface);
    return written;
}
