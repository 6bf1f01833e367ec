// Finds fonts by name: the system's on a desktop, and those that came with a page.
#pragma once

#include <SDL_ttf.h>
#include <stddef.h>
#include <stdint.h>

enum { FONT_NAME_CAPACITY = 64, FONT_ITSELF = -1 };

typedef struct Typeface Typeface;

// `name` is a fontconfig pattern, such as "DejaVu Sans:bold". The nearest is taken. Both return
// NULL on failure.
Typeface *typeface_find(const char *name);
Typeface *typeface_copy(const Typeface *typeface);
// NULL may be freed.
void typeface_free(Typeface *typeface);
// Call it when all have been freed.
void typefaces_stop(void);

// Numbers the nearest other font that may have the character, or gives FONT_ITSELF.
int typeface_lender_of(Typeface *typeface, uint32_t character);

// `source` is FONT_ITSELF or a lender's number. NULL on failure.
TTF_Font *typeface_open(const Typeface *typeface, int source, int pixel_size);

// How many bytes the first character of UTF-8 takes; 0 or less if it is malformed.
int typeface_read_character(const char *text, size_t length, uint32_t *character);
