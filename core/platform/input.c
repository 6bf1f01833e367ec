#include "core/platform/input.h"

#include <limits.h>

#include "core/platform/gamepads.h"
#include "core/platform/key_names.h"
#include "core/platform/typing.h"

enum { MOUSE = 1 };

static bool from_window_event(const SDL_WindowEvent *event, Input *input) {
    input->kind = event->event == SDL_WINDOWEVENT_FOCUS_LOST ? INPUT_FOCUS_LOST : INPUT_EXPOSED;
    return event->event == SDL_WINDOWEVENT_FOCUS_LOST || event->event == SDL_WINDOWEVENT_EXPOSED ||
           event->event == SDL_WINDOWEVENT_SIZE_CHANGED;
}

static bool from_drop_event(const SDL_DropEvent *event, Input *input) {
    static char path[PATH_MAX];
    SDL_strlcpy(path, event->file, sizeof path);
    SDL_free(event->file);
    input->kind = INPUT_DROP;
    input->path = path;
    return event->type == SDL_DROPFILE;
}

// Fingers on a trackpad point at nothing in the window.
static bool from_finger_event(const Window *window, const SDL_TouchFingerEvent *event,
                              Input *input) {
    input->kind = event->type == SDL_FINGERDOWN ? INPUT_TOUCH_BEGAN
                  : event->type == SDL_FINGERUP ? INPUT_TOUCH_ENDED
                                                : INPUT_TOUCH_MOVED;
    input->pointer = MOUSE + 1 + (uint16_t)event->fingerId;
    input->x = (int)(event->x * (float)window->width);
    input->y = window->height - (int)(event->y * (float)window->height);
    return SDL_GetTouchDeviceType(event->touchId) == SDL_TOUCH_DEVICE_DIRECT;
}

static bool translate(const Window *window, const SDL_Event *event, Input *input) {
    *input = (Input){.kind = INPUT_QUIT, .pointer = MOUSE};
    switch (event->type) {
    case SDL_QUIT:
        return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        input->kind = event->type == SDL_KEYDOWN ? INPUT_KEY_DOWN : INPUT_KEY_UP;
        input->repeats = event->key.repeat;
        SDL_strlcpy(input->text, key_name_of(event->key.keysym.scancode), sizeof input->text);
        if (!input->text[0]) {
            return false; // it could not be told from other keys, nor saved in the settings
        }
        // With Alt or the system key held, a press is meant for the window manager.
        return event->type == SDL_KEYUP || !(event->key.keysym.mod & (KMOD_LALT | KMOD_GUI));
    case SDL_TEXTINPUT:
        input->kind = INPUT_TEXT;
        SDL_strlcpy(input->text, event->text.text, sizeof input->text);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        input->kind = event->type == SDL_MOUSEBUTTONDOWN ? INPUT_TOUCH_BEGAN : INPUT_TOUCH_ENDED;
        input->x = event->button.x;
        input->y = window->height - event->button.y;
        if (input->kind == INPUT_TOUCH_BEGAN && event->button.button == SDL_BUTTON_RIGHT) {
            input->kind = INPUT_RIGHT_CLICK;
            return true;
        }
        return event->button.button == SDL_BUTTON_LEFT;
    case SDL_MOUSEWHEEL:
        input->kind = INPUT_WHEEL;
        input->y = event->wheel.y;
        return input->y != 0;
    case SDL_MOUSEMOTION:
        input->kind = (event->motion.state & SDL_BUTTON_LMASK) ? INPUT_TOUCH_MOVED : INPUT_HOVER;
        input->x = event->motion.x;
        input->y = window->height - event->motion.y;
        return true;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return from_finger_event(window, &event->tfinger, input);
    case SDL_KEYMAPCHANGED:
        input->kind = INPUT_EXPOSED; // the keys' labels have changed
        return true;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        return from_drop_event(&event->drop, input);
    case SDL_WINDOWEVENT:
        return from_window_event(&event->window, input);
    default:
        gamepads_handle(event);
        return gamepads_next(input);
    }
}

bool input_next(const Window *window, int timeout_ms, Input *input) {
    if (gamepads_next(input)) {
        return true;
    }
    timeout_ms = gamepads_poll(timeout_ms);
    SDL_Event event;
    for (; SDL_WaitEventTimeout(&event, timeout_ms); timeout_ms = 0) {
        if (translate(window, &event, input)) {
            return true;
        }
    }
    typing_rest();
    return false;
}

const char *input_key_name(const char *name) {
    SDL_Scancode scancode = key_named(name);
    return scancode == SDL_SCANCODE_UNKNOWN ? gamepads_key_name(name) : key_name_of(scancode);
}

const char *input_key_label(const char *name) {
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode(key_named(name)));
    return *label ? label : name;
}
