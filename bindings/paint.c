// Makes bitmaps, from nothing, from files and from text, and shows them.
#include "bindings/bitmap.h"
#include "bindings/display.h"
#include "bindings/modules.h"
#include "core/raster/bitmap_file.h"
#include "core/raster/noise.h"

enum { LARGEST_FONT = 200, LONGEST_TEXT = 256, LAST_CODE_POINT = 0x10ffff };

static int new_bitmap(lua_State *L) {
    int width = (int)check_range(L, 1, 1, BITMAP_LARGEST_SIDE);
    int height = (int)check_range(L, 2, 1, BITMAP_LARGEST_SIDE);
    bool defers = check_boolean(L, 3);
    Bitmap *bitmap = push_bitmap(L);
    charge_bitmap(L, width, height);
    check_core(L, bitmap_init(bitmap, width, height));
    bitmap->defers = defers;
    return 1;
}

static int return_bitmap(lua_State *L, const Bitmap *bitmap, bool made) {
    if (!made) {
        return push_outcome(L, false);
    }
    charge_bitmap(L, bitmap->width, bitmap->height);
    return 1;
}

static int decode(lua_State *L) {
    size_t size;
    const uint8_t *bytes = (const uint8_t *)luaL_checklstring(L, 1, &size);
    Bitmap *bitmap = push_bitmap(L);
    return return_bitmap(L, bitmap, bitmap_init_from_file(bitmap, bytes, size));
}

static TTF_Font *check_font(lua_State *L) {
    const char *name = check_text(L, 1);
    luaL_argcheck(L, SDL_strlen(name) < FONT_NAME_CAPACITY, 1, "the font's name is too long");
    int size = (int)check_range(L, 2, 1, LARGEST_FONT);
    const OpenFont *open = fonts_get(&check_canvas(L)->fonts, name, size);
    TTF_Font *font = open ? open->font : NULL;
    check_core(L, font != NULL);
    return font;
}

static const char *check_short_text(lua_State *L, int index) {
    const char *text = check_text(L, index);
    luaL_argcheck(L, SDL_strlen(text) <= LONGEST_TEXT, index, "the text is too long");
    return text;
}

static int measure_words(lua_State *L) {
    const char *text = check_short_text(L, 3);
    TTF_Font *font = check_font(L);
    int width = 0;
    TTF_SizeUTF8(font, text, &width, NULL);
    lua_pushinteger(L, width);
    lua_pushinteger(L, TTF_FontAscent(font));
    lua_pushinteger(L, -TTF_FontDescent(font));
    return 3;
}

static int render_words(lua_State *L) {
    const char *text = check_short_text(L, 3);
    Bitmap *bitmap = push_bitmap(L);
    SDL_Surface *words = TTF_RenderUTF8_Blended(check_font(L), text, (Color){255, 255, 255, 255});
    return return_bitmap(L, bitmap, bitmap_init_from_surface(bitmap, words));
}

static int glyph_top(lua_State *L) {
    Uint32 code_point = (Uint32)check_range(L, 3, 0, LAST_CODE_POINT);
    TTF_Font *font = check_font(L);
    int top = 0;
    if (TTF_GlyphIsProvided32(font, code_point) &&
        TTF_GlyphMetrics32(font, code_point, NULL, NULL, NULL, &top, NULL) == 0) {
        lua_pushinteger(L, top);
    } else {
        lua_pushnil(L);
    }
    return 1;
}

static int noise(lua_State *L) {
    for (int i = 1; i <= 3; i++) {
        check_float(L, i);
    }
    lua_pushnumber(L, noise_at(lua_tonumber(L, 1), lua_tonumber(L, 2), lua_tonumber(L, 3)));
    return 1;
}

static int show(lua_State *L) {
    Bitmap *bitmap = check_bitmap(L, 1);
    int width = (int)check_range(L, 2, 1, WINDOW_LARGEST_SIDE);
    int height = (int)check_range(L, 3, 1, WINDOW_LARGEST_SIDE);
    Batch *batch = &check_canvas(L)->batch;
    if (!batch->discards) {
        batch_flush(batch);
        bitmap_settle(bitmap);
        SDL_Point size = {bitmap->width, bitmap->height};
        check_core(L, window_show_pixels(&get_display(L)->window, bitmap->pixels, size,
                                         (SDL_Point){width, height}));
    }
    return 0;
}

int open_paint(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"newBitmap", new_bitmap},
        {"decode", decode},
        {"measureText", measure_words},
        {"renderText", render_words},
        {"glyphTop", glyph_top},
        {"noise", noise},
        {"show", show},
        {NULL, NULL},
    };
    return new_display_library(L, functions);
}
