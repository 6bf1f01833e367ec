// Many projects start each frame with a picture or with tiles, and never clear the screen.
#include "core/raster/occlusion.h"

#include <stdlib.h>

enum { WORD_BITS = 64 };

// One bit for each pixel.
typedef struct Cover {
    uint64_t *words;
    int words_per_row;
} Cover;

// The bits of a row's word that lie within the area.
static uint64_t bits_within(SDL_Rect area, int word) {
    int first = SDL_max(area.x - word * WORD_BITS, 0);
    int end = SDL_min(area.x + area.w - word * WORD_BITS, WORD_BITS);
    return UINT64_MAX >> (WORD_BITS - (end - first)) << first;
}

// Returns whether all of it was covered already.
static bool visit_area(const Cover *cover, SDL_Rect area, bool covers) {
    bool was_covered = true;
    for (int word = area.x / WORD_BITS; area.w > 0 && word * WORD_BITS < area.x + area.w; word++) {
        uint64_t bits = bits_within(area, word);
        for (int y = area.y; y < area.y + area.h && (covers || was_covered); y++) {
            uint64_t *row_word = &cover->words[y * cover->words_per_row + word];
            was_covered = was_covered && (*row_word & bits) == bits;
            *row_word |= covers ? bits : 0;
        }
    }
    return was_covered;
}

static bool is_opaque_picture(const Face *face) {
    const FaceCorner *corners = face->corners;
    return face->is_parallelogram && face->texture && face->texture->is_opaque &&
           pixel_is_opaque(corners[0].color & corners[1].color & corners[2].color) &&
           corners[0].position.y == corners[1].position.y &&
           corners[0].position.x == corners[2].position.x;
}

static SDL_Rect opaque_part(const Mark *mark) {
    bool is_over = blend_is_same(mark->blend, BLEND_OVER);
    if (mark->kind == MARK_FLOOD ||
        (is_over && mark->kind == MARK_FACE && is_opaque_picture(&mark->face))) {
        return mark->bounds;
    }
    return is_over && mark->kind == MARK_FIGURE ? figure_opaque_part(&mark->figure, mark->bounds)
                                                : (SDL_Rect){0};
}

void hide_covered_marks(Bitmap *bitmap) {
    Cover cover = {.words_per_row = (bitmap->width + WORD_BITS - 1) / WORD_BITS};
    cover.words = calloc((size_t)cover.words_per_row * (size_t)bitmap->height, sizeof(uint64_t));
    for (size_t i = bitmap->mark_count; cover.words && i-- > 0;) {
        Mark *mark = &bitmap->marks[i];
        if (visit_area(&cover, mark->bounds, false)) {
            mark->bounds.h = 0;
        } else {
            visit_area(&cover, opaque_part(mark), true);
        }
    }
    free(cover.words);
}
