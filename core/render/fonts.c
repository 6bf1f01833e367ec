#include "core/render/fonts.h"

#include "core/base/error.h"

static void close_font(OpenFont *open) {
    TTF_CloseFont(open->font);
    TTF_CloseFont(open->borrowed);
    typeface_free(open->typeface);
    *open = (OpenFont){0};
}

void fonts_free(Fonts *fonts) {
    for (int i = 0; i < FONTS_OPEN; i++) {
        close_font(&fonts->open[i]);
    }
    if (fonts->started) {
        TTF_Quit();
        typefaces_stop();
    }
    *fonts = (Fonts){0};
}

static TTF_Font *open_face(const OpenFont *open, int source) {
    TTF_Font *font = typeface_open(open->typeface, source, open->pixel_size);
    if (font) {
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    }
    return font;
}

OpenFont *fonts_get(Fonts *fonts, const char *name, int pixel_size) {
    const Typeface *known = NULL;
    for (OpenFont *open = fonts->open; open < fonts->open + FONTS_OPEN; open++) {
        if (open->font && SDL_strcmp(open->name, name) == 0) {
            if (open->pixel_size == pixel_size) {
                return open;
            }
            known = open->typeface;
        }
    }

    fonts->started = fonts->started || TTF_Init() == 0;
    OpenFont opened = {.pixel_size = pixel_size};
    SDL_strlcpy(opened.name, name, sizeof opened.name);
    opened.typeface = known ? typeface_copy(known) : typeface_find(name);
    opened.font = opened.typeface ? open_face(&opened, FONT_ITSELF) : NULL;
    if (!opened.font) {
        close_font(&opened);
        error_set("cannot open the font '%s'; is DejaVu installed?", name);
        return NULL;
    }
    OpenFont *place = &fonts->open[fonts->next_victim];
    close_font(place);
    *place = opened;
    fonts->next_victim = (fonts->next_victim + 1) % FONTS_OPEN;
    return place;
}

int font_source_of(OpenFont *open, uint32_t character) {
    if (character < ' ' || TTF_GlyphIsProvided32(open->font, character)) {
        return FONT_ITSELF;
    }
    return typeface_lender_of(open->typeface, character);
}

TTF_Font *font_open_source(OpenFont *open, int source) {
    if (source == FONT_ITSELF) {
        return open->font;
    }
    if (!open->borrowed || open->borrowed_source != source) {
        TTF_CloseFont(open->borrowed);
        open->borrowed = open_face(open, source);
        open->borrowed_source = source;
    }
    return open->borrowed ? open->borrowed : open->font;
}
