// SDL's events, cut down to what a game needs. Positions are in points, from the bottom left.
#pragma once

#include "core/platform/window.h"

typedef enum InputKind {
    INPUT_QUIT,
    INPUT_KEY_DOWN,
    INPUT_KEY_UP,
    INPUT_TEXT,
    INPUT_TOUCH_BEGAN,
    INPUT_TOUCH_MOVED,
    INPUT_TOUCH_ENDED,
    INPUT_HOVER,
    INPUT_RIGHT_CLICK,
    INPUT_WHEEL,      // `y` is how many notches it turned, away from the player
    INPUT_DROP,       // `path` is a file or a folder that was dropped on the window
    INPUT_FOCUS_LOST, // or a gamepad was unplugged
    INPUT_EXPOSED,    // uncovered or resized: it needs drawing again
} InputKind;

typedef struct Input {
    InputKind kind;
    // For a key, its place under its name on a US keyboard. For text, what was typed.
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
    const char *path; // until the next input
    bool repeats;
    int pointer; // 1 for the mouse; a finger has a higher number, for as long as it is down
    int x;
    int y;
} Input;

// Waits up to `timeout_ms` for an input. False when there is none, which may be sooner.
bool input_next(const Window *window, int timeout_ms, Input *input);

// The usual spelling of the name of a key or a gamepad's control, or NULL if there is no such key.
const char *input_key_name(const char *name);

// What the player's layout has in that key's place, or else `name`. The next call overwrites it.
const char *input_key_label(const char *name);
