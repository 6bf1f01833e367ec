// Gamepads, as more keys. A key is down while any pad holds it.
#pragma once

#include "core/platform/input.h"

// If SDL cannot start them, there are simply no pads.
void gamepads_start(void);
void gamepads_stop(void);

// Makes SDL look at the pads and queue their events. They cannot end a wait, so this returns how
// much of the timeout may pass before the next look: all of it when there is no pad.
int gamepads_poll(int timeout_ms);

// Takes note of an event, if it is a pad's. Empty `gamepads_next` before giving it another.
void gamepads_handle(const SDL_Event *event);

// Gives each change of a key, then INPUT_FOCUS_LOST if a pad was unplugged.
bool gamepads_next(Input *input);

// The usual spelling of a name in any case, or NULL if pads have no such key.
const char *gamepads_key_name(const char *name);
