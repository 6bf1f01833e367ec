#include "core/render/png.h"

#include <SDL_image.h>

#include "core/base/error.h"

static size_t append(SDL_RWops *stream, const void *items, size_t size, size_t count) {
    write_bytes(stream->hidden.unknown.data1, items, size * count);
    return count;
}

bool png_encode(SDL_Surface *picture, Writer *file) {
    SDL_RWops stream = {.write = append, .hidden.unknown.data1 = file};
    if (!picture || IMG_SavePNG_RW(picture, &stream, 0) != 0) {
        return FAIL("%s", SDL_GetError());
    }
    return !file->failed;
}
