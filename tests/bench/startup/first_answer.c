// Loaded into a program, this presses a key once a frame has been shown, and ends the program at
// the first frame after it has taken that key. Timing the process then leaves out its tidying up.
#include <SDL.h>
#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

// One may call the other, and that is one frame.
static int depth;
static bool has_pressed;

static void press_down(void) {
    int (*push)(SDL_Event *) = NULL;
    *(void **)&push = dlsym(RTLD_DEFAULT, "SDL_PushEvent");
    SDL_Keysym down = {.scancode = SDL_SCANCODE_DOWN, .sym = SDLK_DOWN};
    push(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = down}});
    has_pressed = true;
}

static void show(const char *name, void *subject) {
    void (*real_show)(void *) = NULL;
    SDL_bool (*is_waiting)(Uint32) = NULL;
    *(void **)&real_show = dlsym(RTLD_NEXT, name);
    *(void **)&is_waiting = dlsym(RTLD_DEFAULT, "SDL_HasEvent");
    depth++;
    real_show(subject);
    if (--depth > 0) {
        return;
    }
    if (!has_pressed) {
        press_down();
    } else if (!is_waiting(SDL_KEYDOWN)) {
        puts("answered");
        fflush(stdout);
        _exit(0);
    }
}

void SDL_RenderPresent(SDL_Renderer *renderer) {
    show("SDL_RenderPresent", renderer);
}

void SDL_GL_SwapWindow(SDL_Window *window) {
    show("SDL_GL_SwapWindow", window);
}
