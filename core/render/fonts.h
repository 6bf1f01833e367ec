// The system's fonts, found by fontconfig and kept open at the sizes in use.
#pragma once

#include <SDL_ttf.h>
#include <stdbool.h>

enum { FONT_NAME_CAPACITY = 64, FONTS_OPEN = 24 };

typedef struct OpenFont {
    char name[FONT_NAME_CAPACITY];
    char *path;
    int pixel_size;
    TTF_Font *font;
} OpenFont;

// The zero value is ready for use.
typedef struct Fonts {
    bool started;
    int next_victim;
    OpenFont open[FONTS_OPEN];
} Fonts;

void fonts_free(Fonts *fonts);

// `name` is a fontconfig pattern, such as "DejaVu Sans:bold". Valid until the next call.
TTF_Font *fonts_get(Fonts *fonts, const char *name, int pixel_size);
