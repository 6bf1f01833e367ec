// A bitmap's methods. Colours are straight, and packed as 0xAARRGGBB.
#include "bindings/bitmap.h"

#include <float.h>

#include "core/raster/bitmap_file.h"
#include "core/raster/brush.h"

#define BITMAP_TYPE "Bitmap"

enum { NUMBERS_PER_CORNER = 5, NUMBERS_PER_FACE = 3 * NUMBERS_PER_CORNER };

Bitmap *check_bitmap(lua_State *L, int index) {
    Bitmap *bitmap = luaL_checkudata(L, index, BITMAP_TYPE);
    luaL_argcheck(L, bitmap->pixels != NULL, index, "the bitmap has been freed");
    return bitmap;
}

static Pixel check_pixel(lua_State *L, int index) {
    return (Pixel)check_range(L, index, 0, PIXEL_WHITE);
}

static Point check_place(lua_State *L, int index) {
    float x = check_float(L, index);
    return (Point){x, check_float(L, index + 1)};
}

static Box check_bounds(lua_State *L, int index) {
    Point corner = check_place(L, index);
    Point size = check_place(L, index + 2);
    return (Box){corner.x, corner.y, size.x, size.y};
}

static SDL_Point check_cell(lua_State *L, const Bitmap *bitmap) {
    int x = (int)check_range(L, 2, 0, bitmap->width - 1);
    return (SDL_Point){x, (int)check_range(L, 3, 0, bitmap->height - 1)};
}

static int size(lua_State *L) {
    const Bitmap *bitmap = check_bitmap(L, 1);
    lua_pushinteger(L, bitmap->width);
    lua_pushinteger(L, bitmap->height);
    return 2;
}

static int get(lua_State *L) {
    Bitmap *bitmap = check_bitmap(L, 1);
    SDL_Point cell = check_cell(L, bitmap);
    lua_pushinteger(L, bitmap_get(bitmap, cell.x, cell.y));
    return 1;
}

static int set(lua_State *L) {
    Bitmap *bitmap = check_bitmap(L, 1);
    SDL_Point cell = check_cell(L, bitmap);
    check_core(L, bitmap_set(bitmap, cell.x, cell.y, check_pixel(L, 4)));
    return 0;
}

static int copy(lua_State *L) {
    Bitmap *source = check_bitmap(L, 1);
    SDL_Point cell = check_cell(L, source);
    int width = (int)check_range(L, 4, 1, source->width - cell.x);
    int height = (int)check_range(L, 5, 1, source->height - cell.y);
    Bitmap *made = push_bitmap(L);
    charge_bitmap(L, width, height);
    check_core(L, bitmap_init_copy(made, source, (SDL_Rect){cell.x, cell.y, width, height}));
    return 1;
}

static int encode(lua_State *L) {
    Bitmap *bitmap = check_bitmap(L, 1);
    Writer *file = push_scratch(L);
    return return_contents(L, file, bitmap_write_png(bitmap, file));
}

static int set_matrix(lua_State *L) {
    Brush *brush = &check_bitmap(L, 1)->brush;
    Point across = check_place(L, 2);
    Point up = check_place(L, 4);
    Point origin = check_place(L, 6);
    brush->depth = check_float(L, 8);
    brush->matrix = (Matrix){across.x, up.x, origin.x, across.y, up.y, origin.y};
    return 0;
}

static int set_clip(lua_State *L) {
    Bitmap *bitmap = check_bitmap(L, 1);
    brush_clip(bitmap, check_bounds(L, 2));
    return 0;
}

static BlendRule check_rule(lua_State *L, int index) {
    BlendRule rule;
    rule.source = (uint8_t)check_range(L, index, 0, FACTOR_SATURATE);
    rule.target = (uint8_t)check_range(L, index + 1, 0, FACTOR_SATURATE);
    rule.equation = (uint8_t)check_range(L, index + 2, 0, EQUATION_GREATEST);
    return rule;
}

static int set_blend(lua_State *L) {
    Brush *brush = &check_bitmap(L, 1)->brush;
    BlendRule color = check_rule(L, 2);
    brush->blend = (Blend){color, check_rule(L, 5)};
    return 0;
}

static int set_smooth(lua_State *L) {
    Brush *brush = &check_bitmap(L, 1)->brush;
    brush->is_smooth = check_boolean(L, 2);
    return 0;
}

static int flood(lua_State *L) {
    Bitmap *bitmap = check_bitmap(L, 1);
    brush_flood(bitmap, check_pixel(L, 2));
    return 0;
}

static int figure(lua_State *L, void (*paint)(Bitmap *, Box, Inks)) {
    Bitmap *bitmap = check_bitmap(L, 1);
    Box box = check_bounds(L, 2);
    Inks inks;
    inks.fill = check_pixel(L, 6);
    inks.outline = check_pixel(L, 7);
    inks.outline_width = fmaxf(check_float(L, 8), 0);
    paint(bitmap, box, inks);
    return 0;
}

static int rect(lua_State *L) {
    return figure(L, brush_rect);
}

static int ellipse(lua_State *L) {
    return figure(L, brush_ellipse);
}

static int line(lua_State *L) {
    Bitmap *bitmap = check_bitmap(L, 1);
    Point from = check_place(L, 2);
    Point to = check_place(L, 4);
    Pixel color = check_pixel(L, 6);
    float width = check_float(L, 7);
    brush_line(bitmap, from, to, width, (LineCap)check_range(L, 8, 0, CAP_PROJECT), color);
    return 0;
}

static int picture(lua_State *L) {
    Bitmap *bitmap = check_bitmap(L, 1);
    Bitmap *shown = check_bitmap(L, 2);
    Box box = check_bounds(L, 3);
    brush_picture(bitmap, shown, box, check_pixel(L, 7));
    return 0;
}

static FaceCorner check_corner(lua_State *L, lua_Integer first) {
    double numbers[NUMBERS_PER_CORNER];
    for (int i = 0; i < NUMBERS_PER_CORNER; i++) {
        bool is_number = lua_rawgeti(L, 2, first + i) == LUA_TNUMBER;
        numbers[i] = lua_tonumber(L, -1);
        luaL_argcheck(L, is_number && fabs(numbers[i]) <= FLT_MAX, 2, "finite numbers expected");
    }
    lua_pop(L, NUMBERS_PER_CORNER);
    luaL_argcheck(L, numbers[4] >= 0 && numbers[4] <= PIXEL_WHITE, 2, "a colour is out of range");
    return (FaceCorner){{(float)numbers[0], (float)numbers[1]},
                        {(float)numbers[2], (float)numbers[3]},
                        (Pixel)numbers[4]};
}

static int triangles(lua_State *L) {
    Bitmap *bitmap = check_bitmap(L, 1);
    luaL_checktype(L, 2, LUA_TTABLE);
    lua_Integer count = check_range(L, 3, 0, (lua_Integer)lua_rawlen(L, 2) / NUMBERS_PER_FACE);
    Face face = {.texture = lua_isnoneornil(L, 4) ? NULL : check_bitmap(L, 4)};
    for (lua_Integer first = 1; first < count * NUMBERS_PER_FACE; first += NUMBERS_PER_FACE) {
        for (lua_Integer i = 0; i < 3; i++) {
            face.corners[i] = check_corner(L, first + i * NUMBERS_PER_CORNER);
        }
        brush_face(bitmap, face);
    }
    return 0;
}

static int free_bitmap(lua_State *L) {
    bitmap_free(lua_touserdata(L, 1));
    return 0;
}

Bitmap *push_bitmap(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"size", size},
        {"get", get},
        {"set", set},
        {"copy", copy},
        {"encode", encode},
        {"setMatrix", set_matrix},
        {"setClip", set_clip},
        {"setBlend", set_blend},
        {"setSmooth", set_smooth},
        {"flood", flood},
        {"rect", rect},
        {"ellipse", ellipse},
        {"line", line},
        {"picture", picture},
        {"triangles", triangles},
        {NULL, NULL},
    };
    define_type(L, BITMAP_TYPE, (const luaL_Reg[]){{"__gc", free_bitmap}, {NULL, NULL}}, methods);
    return new_object(L, BITMAP_TYPE, sizeof(Bitmap), 1);
}

void charge_bitmap(lua_State *L, int width, int height) {
    charge_memory(L, -1, 1, (size_t)width * (size_t)height * sizeof(Pixel));
}
