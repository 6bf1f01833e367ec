// The rest of page.h is in platform.js.
#include "core/platform/page.h"

#include <SDL.h>

size_t page_move_query(char *words, size_t capacity); // in platform.js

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
void page_drop(const char *path) {
    SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(path);
    if (SDL_PushEvent(&event) != 1) {
        SDL_free(event.drop.file);
    }
}
