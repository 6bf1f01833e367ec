#include "bindings/display.h"
#include "bindings/modules.h"
#include "core/platform/input.h"
#include "core/platform/screen.h"
#include "core/platform/storage.h"
#include "core/platform/typing.h"

enum { ICON_SIDE = 128, LONGEST_WAIT_SECONDS = 3600 };

static int display_exists(lua_State *L) {
    lua_pushboolean(L, window_display_exists());
    return 1;
}

static int check_side(lua_State *L, int index) {
    return (int)check_range(L, index, 1, WINDOW_LARGEST_SIDE);
}

static bool start_drawing(Display *display, bool opened) {
    display->canvas = opened ? canvas_new(display->window.renderer) : NULL;
    if (display->canvas) {
        canvas_begin_frame(display->canvas, display->window.density, false);
    }
    return display->canvas != NULL;
}

static int prepare(lua_State *L) {
    Display *display = get_display(L);
    close_display(display);
    window_prepare(&display->window);
    return 0;
}

static int open_real(lua_State *L) {
    const char *title = check_text(L, 1);
    int width = check_side(L, 2);
    int height = check_side(L, 3);
    Display *display = get_display(L);
    close_display(display);
    bool opened = start_drawing(display, window_open(&display->window, title, width, height));
    return push_outcome(L, opened);
}

static int open_headless(lua_State *L) {
    int width = check_side(L, 1);
    int height = check_side(L, 2);
    float density = optional_float(L, 3, 1);
    luaL_argcheck(L, density >= 1 && density * (float)SDL_max(width, height) <= WINDOW_LARGEST_SIDE,
                  3, "density out of range");
    Display *display = get_display(L);
    close_display(display);
    bool opened = window_open_headless(&display->window, width, height, density);
    return push_outcome(L, start_drawing(display, opened));
}

static int close_window(lua_State *L) {
    close_display(get_display(L));
    return 0;
}

static Window *check_window(lua_State *L) {
    check_canvas(L);
    return &get_display(L)->window;
}

static int set_icon(lua_State *L) {
    const Image *image = check_image(L, 1);
    SDL_Window *window = check_window(L)->window;
    SDL_Surface *icon = window ? image_rasterise(image, ICON_SIDE) : NULL;
    if (icon) {
        SDL_SetWindowIcon(window, icon);
        SDL_FreeSurface(icon);
    }
    return 0;
}

static int set_fullscreen(lua_State *L) {
    bool fills = check_boolean(L, 1);
    SDL_Window *window = check_window(L)->window;
    if (window) {
        screen_set_fullscreen(window, fills);
    }
    return 0;
}

static int get_size(lua_State *L) {
    Window *window = check_window(L);
    window_measure(window);
    lua_pushinteger(L, window->width);
    lua_pushinteger(L, window->height);
    lua_pushnumber(L, window->density);
    return 3;
}

static int begin_frame(lua_State *L) {
    bool discard = check_boolean(L, 1);
    Window *window = check_window(L);
    window_measure(window);
    canvas_begin_frame(check_canvas(L), window->density, discard);
    return 0;
}

static int present(lua_State *L) {
    Canvas *canvas = check_canvas(L);
    batch_flush(&canvas->batch);
    SDL_RenderPresent(canvas->batch.renderer);
    return 0;
}

static int save_screenshot(lua_State *L) {
    const char *path = check_text(L, 1);
    Canvas *canvas = check_canvas(L);
    Writer *png = push_scratch(L);
    bool saved = canvas_write_png(canvas, png) && storage_deliver(path, png->data, png->size);
    writer_free(png);
    return push_outcome(L, saved);
}

static void set_integer(lua_State *L, const char *name, int value) {
    lua_pushinteger(L, value);
    lua_setfield(L, -2, name);
}

static int next_input(lua_State *L) {
    static const char *const kinds[] = {
        [INPUT_QUIT] = "quit",
        [INPUT_KEY_DOWN] = "down",
        [INPUT_KEY_UP] = "up",
        [INPUT_TEXT] = "text",
        [INPUT_TOUCH_BEGAN] = "began",
        [INPUT_TOUCH_MOVED] = "moved",
        [INPUT_TOUCH_ENDED] = "ended",
        [INPUT_HOVER] = "hover",
        [INPUT_RIGHT_CLICK] = "rightClick",
        [INPUT_WHEEL] = "wheel",
        [INPUT_DROP] = "drop",
        [INPUT_FOCUS_LOST] = "focusLost",
        [INPUT_EXPOSED] = "exposed",
    };
    int timeout_ms = round_within(check_float(L, 1) * 1000, 0, LONGEST_WAIT_SECONDS * 1000);
    const Window *window = check_window(L);
    Input input;
    if (!window->window || !input_next(window, timeout_ms, &input)) {
        lua_pushnil(L);
        return 1;
    }
    lua_createtable(L, 0, 6);
    lua_pushstring(L, kinds[input.kind]);
    lua_setfield(L, -2, "kind");
    lua_pushstring(L, input.path ? input.path : input.text);
    lua_setfield(L, -2, "text");
    lua_pushboolean(L, input.repeats);
    lua_setfield(L, -2, "repeats");
    set_integer(L, "pointer", input.pointer);
    set_integer(L, "x", input.x);
    set_integer(L, "y", input.y);
    return 1;
}

static int want_text(lua_State *L) {
    bool is_wanted = check_boolean(L, 1);
    if (check_window(L)->window) {
        typing_want(is_wanted);
    }
    return 0;
}

static int key_name(lua_State *L) {
    lua_pushstring(L, input_key_name(check_text(L, 1)));
    return 1;
}

static int key_label(lua_State *L) {
    lua_pushstring(L, input_key_label(check_text(L, 1)));
    return 1;
}

int open_window(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"displayExists", display_exists},
        {"prepare", prepare},
        {"open", open_real},
        {"openHeadless", open_headless},
        {"close", close_window},
        {"setIcon", set_icon},
        {"setFullscreen", set_fullscreen},
        {"size", get_size},
        {"beginFrame", begin_frame},
        {"present", present},
        {"saveScreenshot", save_screenshot},
        {"nextInput", next_input},
        {"wantText", want_text},
        {"keyName", key_name},
        {"keyLabel", key_label},
        {NULL, NULL},
    };
    return new_display_library(L, functions);
}
