#include "core/platform/screen.h"

enum { SMALLEST_WIDTH = 640, SMALLEST_HEIGHT = 480 };

// Room for a title bar, whose true height is not known until the window shows.
enum { TITLE_BAR_HEIGHT = 40 };

SDL_Window *screen_new_window(const char *title, int width, int height) {
    SDL_Rect usable;
    if (SDL_GetDisplayUsableBounds(0, &usable) != 0) {
        return NULL;
    }
    // X11 counts pixels, not points, so a dense display needs a larger window.
    int magnification = SDL_max(1, usable.h / 1000);
    int tallest = usable.h - TITLE_BAR_HEIGHT * magnification;
    SDL_Window *window = SDL_CreateWindow(
        title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
        SDL_min(width * magnification, usable.w), SDL_min(height * magnification, tallest),
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window) {
        SDL_SetWindowMinimumSize(window, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    }
    return window;
}

void screen_set_fullscreen(SDL_Window *window, bool fills) {
    SDL_SetWindowFullscreen(window, fills ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}
