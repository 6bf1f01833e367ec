#include "core/platform/window.h"

#include "core/base/error.h"
#include "core/platform/gamepads.h"
#include "core/platform/screen.h"
#include "core/platform/typing.h"

static bool start_video(void) {
#ifdef __linux__
    // Without this folder Wayland cannot work, and trying it prints an error of its own.
    if (!SDL_getenv("XDG_RUNTIME_DIR") && !SDL_getenv("WAYLAND_DISPLAY")) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,KMSDRM,offscreen");
    }
#endif
    return SDL_WasInit(SDL_INIT_VIDEO) || SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
}

bool window_display_exists(void) {
    bool was_started = SDL_WasInit(SDL_INIT_VIDEO);
    if (!start_video()) {
        return false;
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    if (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0) {
        return true;
    }
    if (!was_started) {
        SDL_Quit(); // gives Ctrl-C back to the terminal
    }
    return false;
}

static int load_driver(void *unused) {
    return SDL_GL_LoadLibrary(NULL); // if it fails, SDL will draw in software
}

void window_prepare(Window *window) {
    *window = (Window){0};
    if (window_display_exists()) {
        window->driver_loader = SDL_CreateThread(load_driver, "graphics driver", NULL);
    }
}

static bool finish_opening(Window *window) {
    if (!window->renderer) {
        error_set("cannot open a window: %s", SDL_GetError());
        window_close(window);
        return false;
    }
    window_measure(window);
    return true;
}

bool window_open(Window *window, const char *title, int width, int height) {
    *window = (Window){0};
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    window->window = start_video() ? screen_new_window(title, width, height) : NULL;
    if (window->window) {
        window->renderer = SDL_CreateRenderer(window->window, -1, SDL_RENDERER_PRESENTVSYNC);
        SDL_ShowWindow(window->window);
        gamepads_start();
        typing_start();
    }
    return finish_opening(window);
}

bool window_open_headless(Window *window, int width, int height, float density) {
    *window = (Window){.width = width, .height = height, .density = density};
    window->surface =
        SDL_CreateRGBSurfaceWithFormat(0, (int)((float)width * density),
                                       (int)((float)height * density), 32, SDL_PIXELFORMAT_RGB888);
    window->renderer = window->surface ? SDL_CreateSoftwareRenderer(window->surface) : NULL;
    return finish_opening(window);
}

void window_close(Window *window) {
    SDL_WaitThread(window->driver_loader, NULL);
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->window) {
        typing_stop();
        gamepads_stop();
        SDL_DestroyWindow(window->window);
    }
    SDL_FreeSurface(window->surface);
    *window = (Window){0};
}

void window_measure(Window *window) {
    if (window->window) {
        int pixel_width = 0;
        SDL_GetWindowSize(window->window, &window->width, &window->height);
        SDL_GetRendererOutputSize(window->renderer, &pixel_width, NULL);
        window->density = (float)pixel_width / (float)SDL_max(window->width, 1);
    }
}

static bool fit_picture(Window *window, SDL_Point size) {
    SDL_Point present = {0};
    if (window->picture) {
        SDL_QueryTexture(window->picture, NULL, NULL, &present.x, &present.y);
        if (present.x == size.x && present.y == size.y) {
            return true;
        }
        SDL_DestroyTexture(window->picture);
    }
    window->picture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                        SDL_TEXTUREACCESS_STREAMING, size.x, size.y);
    return window->picture && SDL_SetTextureScaleMode(window->picture, SDL_ScaleModeLinear) == 0;
}

bool window_show_pixels(Window *window, const uint32_t *pixels, SDL_Point size, SDL_Point points) {
    void *rows = NULL;
    int pitch = 0;
    if (!fit_picture(window, size) || SDL_LockTexture(window->picture, NULL, &rows, &pitch) != 0) {
        return FAIL("%s", SDL_GetError());
    }
    for (ptrdiff_t y = 0; y < size.y; y++) {
        SDL_memcpy((char *)rows + (size.y - 1 - y) * pitch, pixels + y * size.x,
                   (size_t)size.x * sizeof *pixels);
    }
    SDL_UnlockTexture(window->picture);
    float density = window->density;
    SDL_FRect area = {0, (float)(window->height - points.y) * density, (float)points.x * density,
                      (float)points.y * density};
    return SDL_RenderCopyF(window->renderer, window->picture, NULL, &area) == 0 ||
           FAIL("%s", SDL_GetError());
}
