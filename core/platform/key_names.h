// The names of a keyboard's keys, by their place.
#pragma once

#include <SDL.h>

// Empty for a key that has none.
const char *key_name_of(SDL_Scancode scancode);

// In any case. SDL_SCANCODE_UNKNOWN if there is no such key.
SDL_Scancode key_named(const char *name);
