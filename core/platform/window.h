// Somewhere to draw: a real window, or a surface in memory for headless runs.
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { WINDOW_LARGEST_SIDE = 8192 };

// The zero value is closed.
typedef struct Window {
    SDL_Window *window;   // NULL when headless
    SDL_Surface *surface; // NULL when not
    SDL_Renderer *renderer;
    SDL_Texture *picture;      // the last pixels shown; it goes with the renderer
    SDL_Thread *driver_loader; // from window_prepare until window_close
    int width;                 // in points
    int height;
    float density; // pixels to a point
} Window;

// False when a window would be invisible. SDL itself would succeed, off screen. Ask before opening
// any: finding no display stops SDL, which over SDL 3 destroys every renderer.
bool window_display_exists(void);

// Starts loading the graphics driver on another thread, since that is most of what a window costs.
// Call window_close, which waits for it, before opening one.
void window_prepare(Window *window);

// Resizable, and no larger than the display.
bool window_open(Window *window, const char *title, int width, int height);
bool window_open_headless(Window *window, int width, int height, float density);
void window_close(Window *window);

// Brings the size and density up to date.
void window_measure(Window *window);

// Stretches opaque 0xAARRGGBB pixels, the bottom row first, over so many points at the bottom left.
bool window_show_pixels(Window *window, const uint32_t *pixels, SDL_Point size, SDL_Point points);
