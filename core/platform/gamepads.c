#include "core/platform/gamepads.h"

#include <stdlib.h>

#include "core/base/array.h"

// Out of 32767. A full push must be 30 degrees off one axis to press the other too.
enum { PRESS_BEYOND = 16384, RELEASE_WITHIN = 12288 };

enum { POLL_MS = 8 };

typedef struct PadKey {
    const char *name;
    int control;   // an SDL button or axis
    int direction; // along the axis; 0 for a button
} PadKey;

static const PadKey KEYS[] = {
    {"Pad A", SDL_CONTROLLER_BUTTON_A, 0},
    {"Pad B", SDL_CONTROLLER_BUTTON_B, 0},
    {"Pad X", SDL_CONTROLLER_BUTTON_X, 0},
    {"Pad Y", SDL_CONTROLLER_BUTTON_Y, 0},
    {"Pad Start", SDL_CONTROLLER_BUTTON_START, 0},
    {"Pad Back", SDL_CONTROLLER_BUTTON_BACK, 0},
    {"Pad LB", SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 0},
    {"Pad RB", SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 0},
    {"Pad Up", SDL_CONTROLLER_BUTTON_DPAD_UP, 0},
    {"Pad Down", SDL_CONTROLLER_BUTTON_DPAD_DOWN, 0},
    {"Pad Left", SDL_CONTROLLER_BUTTON_DPAD_LEFT, 0},
    {"Pad Right", SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 0},
    {"Pad LT", SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1},
    {"Pad RT", SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1},
    {"Stick Up", SDL_CONTROLLER_AXIS_LEFTY, -1},
    {"Stick Down", SDL_CONTROLLER_AXIS_LEFTY, 1},
    {"Stick Left", SDL_CONTROLLER_AXIS_LEFTX, -1},
    {"Stick Right", SDL_CONTROLLER_AXIS_LEFTX, 1},
    {"Pad LS", SDL_CONTROLLER_BUTTON_LEFTSTICK, 0},
    {"Pad RS", SDL_CONTROLLER_BUTTON_RIGHTSTICK, 0},
};
enum { KEY_COUNT = SDL_arraysize(KEYS) };

typedef struct Pad {
    SDL_GameController *controller;
    SDL_JoystickID id;
    bool holds[KEY_COUNT];
} Pad;

static struct {
    bool is_started;
    Pad *pads;
    size_t count;
    size_t capacity;
    bool is_reported_down[KEY_COUNT];
    bool was_unplugged;
} gamepads;

void gamepads_start(void) {
    // Left to itself, SDL wakes every millisecond while any joystick is attached.
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    // SDL announces the pads that are already there as if they had just been plugged in.
    gamepads.is_started = gamepads.is_started || SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

void gamepads_stop(void) {
    if (gamepads.is_started) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); // closes the pads
    }
    free(gamepads.pads);
    SDL_zero(gamepads);
}

int gamepads_poll(int timeout_ms) {
    if (gamepads.is_started) {
        SDL_GameControllerUpdate();
    }
    return gamepads.count > 0 ? SDL_min(timeout_ms, POLL_MS) : timeout_ms;
}

static Pad *find_pad(SDL_JoystickID id) {
    for (size_t i = 0; i < gamepads.count; i++) {
        if (gamepads.pads[i].id == id) {
            return &gamepads.pads[i];
        }
    }
    return NULL;
}

static void plug_in(int device) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    if (find_pad(id)) {
        return;
    }
    Pad *pads = array_reserve(gamepads.pads, &gamepads.capacity, gamepads.count + 1, sizeof *pads);
    if (!pads) {
        return;
    }
    gamepads.pads = pads;
    SDL_GameController *controller = SDL_GameControllerOpen(device);
    if (controller) {
        pads[gamepads.count++] = (Pad){.controller = controller, .id = id};
    }
}

static void unplug(Pad *pad) {
    if (pad) {
        SDL_GameControllerClose(pad->controller);
        *pad = gamepads.pads[--gamepads.count];
        gamepads.was_unplugged = true;
    }
}

static void press_button(Pad *pad, int button, bool is_down) {
    for (int key = 0; pad && key < KEY_COUNT; key++) {
        if (KEYS[key].direction == 0 && KEYS[key].control == button) {
            pad->holds[key] = is_down;
        }
    }
}

static void move_axis(Pad *pad, int axis, int value) {
    for (int key = 0; pad && key < KEY_COUNT; key++) {
        if (KEYS[key].direction != 0 && KEYS[key].control == axis) {
            int threshold = pad->holds[key] ? RELEASE_WITHIN : PRESS_BEYOND;
            pad->holds[key] = value * KEYS[key].direction > threshold;
        }
    }
}

void gamepads_handle(const SDL_Event *event) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(find_pad(event->cdevice.which));
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        press_button(find_pad(event->cbutton.which), event->cbutton.button,
                     event->type == SDL_CONTROLLERBUTTONDOWN);
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_axis(find_pad(event->caxis.which), event->caxis.axis, event->caxis.value);
        break;
    default:
        break;
    }
}

static bool is_held(int key) {
    for (size_t i = 0; i < gamepads.count; i++) {
        if (gamepads.pads[i].holds[key]) {
            return true;
        }
    }
    return false;
}

static bool next_change(bool to_down, Input *input) {
    for (int key = 0; key < KEY_COUNT; key++) {
        if (gamepads.is_reported_down[key] != to_down && is_held(key) == to_down) {
            gamepads.is_reported_down[key] = to_down;
            *input = (Input){.kind = to_down ? INPUT_KEY_DOWN : INPUT_KEY_UP};
            SDL_strlcpy(input->text, KEYS[key].name, sizeof input->text);
            return true;
        }
    }
    return false;
}

bool gamepads_next(Input *input) {
    // Releases come first, so that a flick of the stick never holds both ways.
    if (next_change(false, input) || next_change(true, input)) {
        return true;
    }
    if (!gamepads.was_unplugged) {
        return false;
    }
    gamepads.was_unplugged = false;
    *input = (Input){.kind = INPUT_FOCUS_LOST};
    return true;
}

const char *gamepads_key_name(const char *name) {
    for (int key = 0; key < KEY_COUNT; key++) {
        if (SDL_strcasecmp(name, KEYS[key].name) == 0) {
            return KEYS[key].name;
        }
    }
    return NULL;
}
