// Drawing that Codea lacks: SVG images, the map's layers, and reading a pixel back.
#include "bindings/display.h"
#include "bindings/modules.h"
#include "bindings/world.h"
#include "core/render/light_layer.h"
#include "core/render/pool.h"
#include "core/render/tile_layer.h"

static int new_image(lua_State *L) {
    size_t size;
    const char *bytes = luaL_checklstring(L, 1, &size);
    Image *image = push_image(L);
    charge_memory(L, -1, 1, size);
    return image_load(image, bytes, size) ? 1 : push_outcome(L, false);
}

// The image stays on the stack, which keeps it alive.
static const Image *top_image(lua_State *L, const char *name) {
    const Image *image = luaL_testudata(L, -1, IMAGE_TYPE);
    if (!image) {
        luaL_error(L, "field '%s' must hold images", name);
    }
    return image;
}

static const Image *image_field(lua_State *L, int index, const char *name) {
    lua_getfield(L, index, name);
    return top_image(L, name);
}

static Color color_field(lua_State *L, int index, const char *name) {
    if (lua_getfield(L, index, name) != LUA_TTABLE) {
        luaL_error(L, "field '%s' must be a color", name);
    }
    Color color = check_color_table(L, lua_gettop(L));
    lua_pop(L, 1);
    return color;
}

static float float_field(lua_State *L, int index, const char *name) {
    return (float)number_field(L, index, name, NAN);
}

static Point point_fields(lua_State *L, int index, const char *x_name, const char *y_name) {
    float x = float_field(L, index, x_name);
    return (Point){x, float_field(L, index, y_name)};
}

static void check_tileset(lua_State *L, int index, TileLayer *layer) {
    luaL_checktype(L, index, LUA_TTABLE);
    luaL_checkstack(L, TILE_FLOOR_VARIANTS + LUA_MINSTACK, NULL);
    lua_Unsigned count = lua_getfield(L, index, "floors") == LUA_TTABLE ? lua_rawlen(L, -1) : 0;
    if (count < 1 || count > TILE_FLOOR_VARIANTS) {
        luaL_error(L, "field 'floors' must list 1 to %d images", TILE_FLOOR_VARIANTS);
    }
    int floors = lua_gettop(L);
    layer->floor_count = (int)count;
    for (int i = 0; i < layer->floor_count; i++) {
        lua_rawgeti(L, floors, i + 1);
        layer->floors[i] = top_image(L, "floors");
    }
    layer->wall = image_field(L, index, "wall");
    layer->rock = image_field(L, index, "rock");
    layer->thin_wall_across = image_field(L, index, "thinWallAcross");
    layer->thin_wall_along = image_field(L, index, "thinWallAlong");
}

static int draw_tiles(lua_State *L) {
    const World *world = check_world(L, 1);
    TileLayer layer;
    layer.origin = point_fields(L, 3, "x", "y");
    layer.cell_size = float_field(L, 3, "cellSize");
    layer.light = point_fields(L, 3, "lightX", "lightY");
    layer.near = color_field(L, 3, "near");
    layer.far = color_field(L, 3, "far");
    layer.remembered = color_field(L, 3, "remembered");
    check_tileset(L, 2, &layer);
    check_core(L, draw_tile_layer(check_canvas(L), world, &layer));
    return 0;
}

static int draw_ground(lua_State *L) {
    const World *world = check_world(L, 1);
    TileLayer layer = {.origin = point_fields(L, 3, "x", "y")};
    layer.cell_size = float_field(L, 3, "cellSize");
    check_tileset(L, 2, &layer);
    check_core(L, draw_ground_layer(check_canvas(L), world, &layer));
    return 0;
}

// Pops it.
static LightSource top_source(lua_State *L) {
    int index = lua_gettop(L);
    if (!lua_istable(L, index)) {
        luaL_error(L, "a source of light must be a table");
    }
    LightSource source = {.place = point_fields(L, index, "x", "y")};
    source.radius = fmaxf(0, float_field(L, index, "radius"));
    source.color = color_field(L, index, "color");
    lua_pop(L, 1);
    return source;
}

static lua_Integer packed(Shade shade) {
    return round_within(shade.r * UINT8_MAX, 0, UINT8_MAX) << 16 |
           round_within(shade.g * UINT8_MAX, 0, UINT8_MAX) << 8 |
           round_within(shade.b * UINT8_MAX, 0, UINT8_MAX);
}

static int push_shades(lua_State *L, const LightField *field) {
    lua_newtable(L);
    for (int y = field->box.low.y; y <= field->box.high.y; y++) {
        lua_newtable(L);
        for (int x = field->box.low.x; x <= field->box.high.x; x++) {
            lua_pushinteger(L, packed(light_field_at(field, (Cell){x, y})->shade));
            lua_rawseti(L, -2, x);
        }
        lua_rawseti(L, -2, y);
    }
    return 1;
}

static int draw_light(lua_State *L) {
    const World *world = check_world(L, 1);
    Point origin = point_fields(L, 2, "x", "y");
    float cell_size = float_field(L, 2, "cellSize");
    Color in_view = color_field(L, 2, "inView");
    Color remembered = color_field(L, 2, "remembered");
    luaL_checktype(L, 3, LUA_TTABLE);
    lua_getfield(L, 2, "lamp");
    LightSource lamp = top_source(L);

    Placement map = place_map(check_canvas(L), origin, cell_size);
    CellBox box = light_field_trim(world, cells_on_screen(check_canvas(L), &world->grid, map));
    LitCell *cells = lua_newuserdatauv(L, light_field_area(box) * sizeof *cells, 0);
    LightField field = light_field_begin(world, box, cells, lamp);
    for (lua_Integer i = 1; lua_rawgeti(L, 3, i) != LUA_TNIL; i++) {
        light_field_add(&field, top_source(L));
    }
    light_field_finish(&field, in_view, remembered);
    check_core(L, draw_light_layer(check_canvas(L), &field, map));
    return push_shades(L, &field);
}

static int draw_pool(lua_State *L) {
    const Image *image = check_image(L, 1);
    Box box = {.x = check_float(L, 2)};
    box.y = check_float(L, 3);
    box.width = box.height = check_float(L, 4);
    unsigned joins = (unsigned)check_range(L, 5, 0, (1 << 9) - 1);
    bool is_mirrored = check_boolean(L, 6);
    box = box_in_mode(MODE_CENTER, box);
    check_core(L, draw_pool_cell(check_canvas(L), image, box, joins, is_mirrored));
    return 0;
}

static int draw_plan(lua_State *L) {
    const World *world = check_world(L, 1);
    Point corner = point_fields(L, 2, "x", "y");
    Point size = point_fields(L, 2, "width", "height");
    PlanLayer layer = {.frame = {corner.x, corner.y, size.x, size.y}};
    layer.origin = point_fields(L, 3, "x", "y");
    layer.cell_size = float_field(L, 3, "cellSize");
    layer.lit = color_field(L, 3, "lit");
    layer.remembered = color_field(L, 3, "remembered");
    layer.wall = color_field(L, 3, "wall");
    draw_plan_layer(check_canvas(L), world, &layer);
    return 0;
}

static int read_pixel(lua_State *L) {
    Canvas *canvas = check_canvas(L);
    int x = (int)check_range(L, 1, 0, canvas->pixel_width - 1);
    int y = (int)check_range(L, 2, 0, canvas->pixel_height - 1);
    Color color;
    check_core(L, canvas_read_pixel(canvas, x, y, &color));
    lua_pushinteger(L, color.r);
    lua_pushinteger(L, color.g);
    lua_pushinteger(L, color.b);
    return 3;
}

int open_graphics(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"newImage", new_image},     {"drawTiles", draw_tiles},
        {"drawGround", draw_ground}, {"drawLight", draw_light},
        {"drawPool", draw_pool},     {"drawPlan", draw_plan},
        {"readPixel", read_pixel},   {NULL, NULL},
    };
    return new_display_library(L, functions);
}
