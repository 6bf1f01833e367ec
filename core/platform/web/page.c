// The rest of page.h is in platform.js.
#include "core/platform/page.h"

#include <SDL.h>
#include <emscripten.h>

size_t page_move_query(char *words, size_t capacity); // in platform.js
void page_drop(const char *path);

enum { LONGEST_QUERY = 4096 };

bool page_exists(void) {
    return true;
}

bool page_take_query(Writer *words) {
    char query[LONGEST_QUERY];
    write_bytes(words, query, page_move_query(query, sizeof query));
    return !words->failed;
}

// The page calls this once it has put the file there.
EMSCRIPTEN_KEEPALIVE void page_drop(const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}
