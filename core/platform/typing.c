#include "core/platform/typing.h"

#include <SDL.h>

enum { SYMBOL_MODIFIERS = KMOD_SHIFT | KMOD_RALT | KMOD_MODE };

static struct {
    bool is_wanted;
    bool is_modified;
} typing;

static void turn_on_if_needed(void) {
    if ((typing.is_wanted || typing.is_modified) && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    }
}

// SDL calls this as it queues each event, and so before it looks at the key that follows Shift.
static int watch_modifiers(void *unused, SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        typing.is_modified = event->key.keysym.mod & SYMBOL_MODIFIERS;
        turn_on_if_needed();
    }
    return 0;
}

void typing_start(void) {
    typing.is_wanted = false;
    typing.is_modified = false;
    SDL_StopTextInput();
    SDL_AddEventWatch(watch_modifiers, NULL);
}

void typing_stop(void) {
    SDL_DelEventWatch(watch_modifiers, NULL);
}

void typing_want(bool is_wanted) {
    typing.is_wanted = is_wanted;
    turn_on_if_needed();
}

void typing_rest(void) {
    if (!typing.is_wanted && !typing.is_modified && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}
