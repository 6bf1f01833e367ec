#include "core/render/fonts.h"

#include "core/base/error.h"

static void close_font(OpenFont *open) {
    TTF_CloseFont(open->font);
    TTF_CloseFont(open->borrowed);
    if (open->match) {
        FcPatternDestroy(open->match);
    }
    if (open->others) {
        FcFontSetDestroy(open->others);
    }
    *open = (OpenFont){0};
}

void fonts_free(Fonts *fonts) {
    for (int i = 0; i < FONTS_OPEN; i++) {
        close_font(&fonts->open[i]);
    }
    if (fonts->started) {
        TTF_Quit();
        FcFini();
    }
    *fonts = (Fonts){0};
}

static FcPattern *pattern_for(const char *name) {
    FcPattern *pattern = FcNameParse((const FcChar8 *)name);
    if (pattern) {
        FcConfigSubstitute(NULL, pattern, FcMatchPattern);
        FcDefaultSubstitute(pattern);
    }
    return pattern;
}

static FcPattern *find_match(const char *name) {
    FcPattern *pattern = pattern_for(name);
    if (!pattern) {
        return NULL;
    }
    FcResult result;
    FcPattern *match = FcFontMatch(NULL, pattern, &result);
    FcPatternDestroy(pattern);
    return match;
}

static FcFontSet *find_others(const char *name) {
    FcPattern *pattern = pattern_for(name);
    if (!pattern) {
        return NULL;
    }
    FcResult result;
    FcFontSet *others = FcFontSort(NULL, pattern, FcFalse, NULL, &result);
    FcPatternDestroy(pattern);
    return others;
}

// The index chooses among the fonts of a collection, and the weights of a variable font.
static TTF_Font *open_face(const FcPattern *face, int pixel_size) {
    FcChar8 *file = NULL;
    int index = 0;
    FcPatternGetString(face, FC_FILE, 0, &file);
    FcPatternGetInteger(face, FC_INDEX, 0, &index);
    TTF_Font *font = file ? TTF_OpenFontIndex((const char *)file, pixel_size, index) : NULL;
    if (font) {
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    }
    return font;
}

OpenFont *fonts_get(Fonts *fonts, const char *name, int pixel_size) {
    const FcPattern *known = NULL;
    for (OpenFont *open = fonts->open; open < fonts->open + FONTS_OPEN; open++) {
        if (open->font && SDL_strcmp(open->name, name) == 0) {
            if (open->pixel_size == pixel_size) {
                return open;
            }
            known = open->match;
        }
    }

    fonts->started = fonts->started || TTF_Init() == 0;
    OpenFont opened = {.pixel_size = pixel_size};
    SDL_strlcpy(opened.name, name, sizeof opened.name);
    opened.match = known ? FcPatternDuplicate(known) : find_match(name);
    opened.font = opened.match ? open_face(opened.match, pixel_size) : NULL;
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

// Not fonts of bitmaps or of coloured emoji, which SDL2_ttf draws at a size of their own, or blank.
static bool can_lend(const FcPattern *face, FcChar32 character) {
    FcCharSet *characters = NULL;
    FcBool has_outlines = FcFalse;
    FcBool has_color = FcFalse;
    FcPatternGetCharSet(face, FC_CHARSET, 0, &characters);
    FcPatternGetBool(face, FC_OUTLINE, 0, &has_outlines);
    FcPatternGetBool(face, FC_COLOR, 0, &has_color);
    return has_outlines && !has_color && characters && FcCharSetHasChar(characters, character);
}

int font_source_of(OpenFont *open, FcChar32 character) {
    if (character < ' ' || TTF_GlyphIsProvided32(open->font, character)) {
        return FONT_ITSELF;
    }
    if (!open->others) {
        open->others = find_others(open->name);
    }
    for (int source = 0; open->others && source < open->others->nfont; source++) {
        if (can_lend(open->others->fonts[source], character)) {
            return source;
        }
    }
    return FONT_ITSELF;
}

TTF_Font *font_open_source(OpenFont *open, int source) {
    if (source == FONT_ITSELF) {
        return open->font;
    }
    if (!open->borrowed || open->borrowed_source != source) {
        TTF_CloseFont(open->borrowed);
        open->borrowed = open_face(open->others->fonts[source], open->pixel_size);
        open->borrowed_source = source;
    }
    return open->borrowed ? open->borrowed : open->font;
}
