#include "core/render/fonts.h"

#include <fontconfig/fontconfig.h>

#include "core/base/error.h"

static void close_font(OpenFont *open) {
    if (open->font) {
        TTF_CloseFont(open->font);
    }
    SDL_free(open->path);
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

static char *find_font_file(const char *name) {
    FcPattern *pattern = FcNameParse((const FcChar8 *)name);
    if (!pattern) {
        return NULL;
    }
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcPattern *match = FcFontMatch(NULL, pattern, &result);
    FcPatternDestroy(pattern);
    if (!match) {
        return NULL;
    }
    FcChar8 *file = NULL;
    FcPatternGetString(match, FC_FILE, 0, &file);
    char *path = file ? SDL_strdup((const char *)file) : NULL;
    FcPatternDestroy(match);
    return path;
}

TTF_Font *fonts_get(Fonts *fonts, const char *name, int pixel_size) {
    const char *known_path = NULL;
    for (const OpenFont *open = fonts->open; open < fonts->open + FONTS_OPEN; open++) {
        if (open->font && SDL_strcmp(open->name, name) == 0) {
            if (open->pixel_size == pixel_size) {
                return open->font;
            }
            known_path = open->path;
        }
    }

    fonts->started = fonts->started || TTF_Init() == 0;
    OpenFont opened = {.pixel_size = pixel_size};
    SDL_strlcpy(opened.name, name, sizeof opened.name);
    opened.path = known_path ? SDL_strdup(known_path) : find_font_file(name);
    opened.font = opened.path ? TTF_OpenFont(opened.path, pixel_size) : NULL;
    if (!opened.font) {
        close_font(&opened);
        error_set("cannot open the font '%s'; is DejaVu installed?", name);
        return NULL;
    }
    TTF_SetFontHinting(opened.font, TTF_HINTING_LIGHT);
    close_font(&fonts->open[fonts->next_victim]);
    fonts->open[fonts->next_victim] = opened;
    fonts->next_victim = (fonts->next_victim + 1) % FONTS_OPEN;
    return opened.font;
}
