// The system's fonts, found by fontconfig and kept open at the sizes in use.
#pragma once

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <stdbool.h>

enum { FONT_NAME_CAPACITY = 64, FONTS_OPEN = 24, FONT_ITSELF = -1 };

typedef struct OpenFont {
    char name[FONT_NAME_CAPACITY];
    FcPattern *match;
    int pixel_size;
    TTF_Font *font;
    FcFontSet *others;  // the nearest first; NULL until the font lacks a character
    TTF_Font *borrowed; // the last of those to be used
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
int font_source_of(OpenFont *open, FcChar32 character);

// That font at the same size, or this one if it cannot be opened. Valid until the next call.
TTF_Font *font_open_source(OpenFont *open, int source);
