// Renders a word whose characters may be in several fonts.
#pragma once

#include "core/render/fonts.h"

enum { WORD_LONGEST_BYTES = 96 };

// In white, on the baseline of `font`, and cut off at `widest` pixels. The caller frees it. NULL
// leaves the reason with SDL.
SDL_Surface *word_render(OpenFont *font, const char *text, size_t length, int widest);
