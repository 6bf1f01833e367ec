#include "core/render/typeface.h"

#include <fontconfig/fontconfig.h>
#include <stdbool.h>
#include <stdlib.h>

struct Typeface {
    char name[FONT_NAME_CAPACITY];
    FcPattern *match;
    FcFontSet *others; // the nearest first; NULL until the font lacks a character
};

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

// Takes over the match.
static Typeface *new_typeface(const char *name, FcPattern *match) {
    Typeface *typeface = match ? malloc(sizeof *typeface) : NULL;
    if (typeface) {
        *typeface = (Typeface){.match = match};
        SDL_strlcpy(typeface->name, name, sizeof typeface->name);
    } else if (match) {
        FcPatternDestroy(match);
    }
    return typeface;
}

Typeface *typeface_find(const char *name) {
    return new_typeface(name, find_match(name));
}

Typeface *typeface_copy(const Typeface *typeface) {
    return new_typeface(typeface->name, FcPatternDuplicate(typeface->match));
}

void typeface_free(Typeface *typeface) {
    if (!typeface) {
        return;
    }
    FcPatternDestroy(typeface->match);
    if (typeface->others) {
        FcFontSetDestroy(typeface->others);
    }
    free(typeface);
}

void typefaces_stop(void) {
    FcFini();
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

int typeface_lender_of(Typeface *typeface, uint32_t character) {
    if (!typeface->others) {
        typeface->others = find_others(typeface->name);
    }
    for (int source = 0; typeface->others && source < typeface->others->nfont; source++) {
        if (can_lend(typeface->others->fonts[source], character)) {
            return source;
        }
    }
    return FONT_ITSELF;
}

// The index chooses among the fonts of a collection, and the weights of a variable font.
TTF_Font *typeface_open(const Typeface *typeface, int source, int pixel_size) {
    const FcPattern *face =
        source == FONT_ITSELF ? typeface->match : typeface->others->fonts[source];
    FcChar8 *file = NULL;
    int index = 0;
    FcPatternGetString(face, FC_FILE, 0, &file);
    FcPatternGetInteger(face, FC_INDEX, 0, &index);
    return file ? TTF_OpenFontIndex((const char *)file, pixel_size, index) : NULL;
}

int typeface_read_character(const char *text, size_t length, uint32_t *character) {
    return FcUtf8ToUcs4((const FcChar8 *)text, character, (int)length);
}
