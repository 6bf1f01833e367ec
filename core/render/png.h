// Encodes pictures in memory, because SDL2_image takes no notice when writing a file fails.
#pragma once

#include <SDL.h>

#include "core/base/bytes.h"

// Appends the picture as a PNG. A NULL picture fails with SDL's reason.
bool png_encode(SDL_Surface *picture, Writer *file);
