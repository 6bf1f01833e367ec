#include "core/platform/screen.h"

// The page's style sizes the canvas, and the page keeps its own title.
SDL_Window *screen_new_window(const char *title, int width, int height) {
    // The host waits for the display. SDL would do so by spinning.
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");
    return SDL_CreateWindow(NULL, 0, 0, width, height,
                            SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

// A page cannot keep to a stored choice: see page_switch_fullscreen.
void screen_set_fullscreen(SDL_Window *window, bool fills) {
}
