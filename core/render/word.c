#include "core/render/word.h"

static const SDL_Color WHITE = {255, 255, 255, 255};

// Some characters of one font, rendered.
typedef struct Run {
    SDL_Surface *picture; // NULL if they have no width, as a zero-width space has none
    int ascent;
} Run;

// Returns how many bytes it took. A byte that is not UTF-8 is left to the word's own font.
static size_t next_character(const char *text, size_t length, uint32_t *character) {
    int size = typeface_read_character(text, length, character);
    if (size <= 0) {
        *character = '?';
    }
    return (size_t)SDL_max(size, 1);
}

static size_t render_run(OpenFont *font, const char *text, size_t length, Run *run) {
    uint32_t character;
    size_t taken = next_character(text, length, &character);
    int source = font_source_of(font, character);
    while (taken < length) {
        size_t size = next_character(text + taken, length - taken, &character);
        if (font_source_of(font, character) != source) {
            break;
        }
        taken += size;
    }
    char characters[WORD_LONGEST_BYTES + 1] = {0};
    SDL_memcpy(characters, text, taken);
    TTF_Font *face = font_open_source(font, source);
    *run = (Run){TTF_RenderUTF8_Blended(face, characters, WHITE), TTF_FontAscent(face)};
    return taken;
}

// Frees the runs' pictures.
static SDL_Surface *join_runs(const Run *runs, int count, int ascent, SDL_Point size) {
    SDL_Surface *word =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_ARGB8888);
    if (word) {
        SDL_FillRect(word, NULL, SDL_MapRGBA(word->format, WHITE.r, WHITE.g, WHITE.b, 0));
    }
    int pen = 0;
    for (const Run *run = runs; run < runs + count; run++) {
        if (word && run->picture) {
            SDL_Rect place = {pen, ascent - run->ascent, 0, 0};
            SDL_SetSurfaceBlendMode(run->picture, SDL_BLENDMODE_NONE);
            SDL_BlitSurface(run->picture, NULL, word, &place);
            pen += run->picture->w;
        }
        SDL_FreeSurface(run->picture);
    }
    return word;
}

SDL_Surface *word_render(OpenFont *font, const char *text, size_t length, int widest) {
    Run runs[WORD_LONGEST_BYTES];
    int count = 0;
    int ascent = TTF_FontAscent(font->font);
    SDL_Point size = {0, 1};
    length = SDL_min(length, WORD_LONGEST_BYTES);
    for (size_t done = 0; done < length; count++) {
        Run *run = &runs[count];
        done += render_run(font, text + done, length - done, run);
        if (run->picture) {
            size.x += run->picture->w;
            size.y = SDL_max(size.y, ascent - run->ascent + run->picture->h);
        }
    }
    size.x = SDL_clamp(size.x, 1, widest);
    return join_runs(runs, count, ascent, size);
}
