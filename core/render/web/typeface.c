#include "core/render/typeface.h"

#include <stdbool.h>
#include <string.h>
#include <uchar.h>

struct Typeface {
    const char *file;
};

enum { SANS, SANS_BOLD, SERIF, SERIF_BOLD, MONO };

// web/assemble makes these. Only the first has more than the alphabets.
static Typeface typefaces[] = {
    [SANS] = {"/undercroft/DejaVuSans.ttf"},
    [SANS_BOLD] = {"/undercroft/DejaVuSans-Bold.ttf"},
    [SERIF] = {"/undercroft/DejaVuSerif.ttf"},
    [SERIF_BOLD] = {"/undercroft/DejaVuSerif-Bold.ttf"},
    [MONO] = {"/undercroft/DejaVuSansMono.ttf"},
};

Typeface *typeface_find(const char *name) {
    bool is_bold = strcasestr(name, "bold") != NULL;
    if (strcasestr(name, "mono")) {
        return &typefaces[MONO];
    }
    if (strcasestr(name, "serif") && !strcasestr(name, "sans")) {
        return &typefaces[is_bold ? SERIF_BOLD : SERIF];
    }
    return &typefaces[is_bold ? SANS_BOLD : SANS];
}

Typeface *typeface_copy(const Typeface *typeface) {
    return &typefaces[typeface - typefaces];
}

void typeface_free(Typeface *typeface) {
}

void typefaces_stop(void) {
}

int typeface_lender_of(Typeface *typeface, uint32_t character) {
    return typeface == &typefaces[SANS] ? FONT_ITSELF : SANS;
}

TTF_Font *typeface_open(const Typeface *typeface, int source, int pixel_size) {
    const char *file = source == FONT_ITSELF ? typeface->file : typefaces[source].file;
    return TTF_OpenFontIndex(file, pixel_size, 0);
}

// The host has chosen a locale with UTF-8.
int typeface_read_character(const char *text, size_t length, uint32_t *character) {
    return (int)mbrtoc32(character, text, length, &(mbstate_t){0});
}
