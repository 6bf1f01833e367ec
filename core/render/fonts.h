// Fonts, kept open at the sizes in use.
#pragma once

#include <stdbool.h>

#include "core/render/typeface.h"

enum { FONTS_OPEN = 24 };

typedef struct OpenFont {
    char name[FONT_NAME_CAPACITY];
    Typeface *typeface;
    int pixel_size;
    TTF_Font *font;
    TTF_Font *borrowed; // the last other font to lend a character
    int borrowed_source;
} OpenFont;

// The zero value is ready for use.
typedef struct Fonts {
    bool started;
    int next_victim;
    OpenFont open[FONTS_OPEN];
} Fonts;

void fonts_free(Fonts *fonts);

// `name` is a fontconfig pattern, such as "DejaVu Sans:bold". Valid until the next call.
OpenFont *fonts_get(Fonts *fonts, const char *name, int pixel_size);

// Numbers the nearest font that has the character: FONT_ITSELF if this one has it, or none does.
int font_source_of(OpenFont *open, uint32_t character);

// That font at the same size, or this one if it cannot be opened. Valid until the next call.
TTF_Font *font_open_source(OpenFont *open, int source);
