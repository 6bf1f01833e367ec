// Where a real window goes: on a desktop, or over the whole of a page.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// Hidden at first, because making the renderer may replace the window. NULL on failure.
SDL_Window *screen_new_window(const char *title, int width, int height);

void screen_set_fullscreen(SDL_Window *window, bool fills);
