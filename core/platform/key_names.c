#include "core/platform/key_names.h"

// SDL 2 has no names for these, which a US keyboard lacks.
static const struct {
    SDL_Scancode scancode;
    const char *name;
} FOREIGN_KEYS[] = {
    {SDL_SCANCODE_NONUSBACKSLASH, "<"},      {SDL_SCANCODE_INTERNATIONAL1, "Ro"},
    {SDL_SCANCODE_INTERNATIONAL2, "Kana"},   {SDL_SCANCODE_INTERNATIONAL3, "Yen"},
    {SDL_SCANCODE_INTERNATIONAL4, "Henkan"}, {SDL_SCANCODE_INTERNATIONAL5, "Muhenkan"},
    {SDL_SCANCODE_LANG1, "Hangul"},          {SDL_SCANCODE_LANG2, "Hanja"},
};

const char *key_name_of(SDL_Scancode scancode) {
    for (size_t i = 0; i < SDL_arraysize(FOREIGN_KEYS); i++) {
        if (FOREIGN_KEYS[i].scancode == scancode) {
            return FOREIGN_KEYS[i].name;
        }
    }
    return SDL_GetScancodeName(scancode);
}

SDL_Scancode key_named(const char *name) {
    for (size_t i = 0; i < SDL_arraysize(FOREIGN_KEYS); i++) {
        if (SDL_strcasecmp(FOREIGN_KEYS[i].name, name) == 0) {
            return FOREIGN_KEYS[i].scancode;
        }
    }
    return SDL_GetScancodeFromName(name);
}
