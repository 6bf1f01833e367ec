#include "bindings/world.h"

#include "bindings/modules.h"
#include "core/world/ground.h"

enum { MAP_BYTES_PER_CELL = 18 };

// Nearly every call is on the same world as the one before. It is forgotten when it is freed.
static BoundWorld *last_checked;

World *check_world(lua_State *L, int index) {
    if (!last_checked || lua_touserdata(L, index) != last_checked) {
        BoundWorld *bound = luaL_checkudata(L, index, WORLD_TYPE);
        luaL_argcheck(L, bound->world.entities, index, "this world has been freed");
        last_checked = bound;
    }
    return &last_checked->world;
}

Cell check_cell(lua_State *L, int index) {
    int x = (int)check_range(L, index, -FARTHEST_CELL, FARTHEST_CELL);
    int y = (int)check_range(L, index + 1, -FARTHEST_CELL, FARTHEST_CELL);
    return (Cell){x, y};
}

Direction check_direction(lua_State *L, int index) {
    return (Direction)(check_range(L, index, 1, DIRECTION_COUNT) - 1);
}

void append_integer(lua_State *L, lua_Integer value) {
    lua_pushinteger(L, value);
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

void append_cell(lua_State *L, Cell cell) {
    append_integer(L, cell.x);
    append_integer(L, cell.y);
}

static unsigned layers_of(const World *world) {
    return (world->ground ? WITH_GROUND : 0U) | (world->memory ? WITH_MEMORY : 0U);
}

static void charge_cells(lua_State *L, int index, size_t count, unsigned layers) {
    size_t cell_size = MAP_BYTES_PER_CELL;
    cell_size += layers & WITH_GROUND ? GROUND_BYTES_PER_CELL : 0;
    cell_size += layers & WITH_MEMORY ? MEMORY_BYTES_PER_CELL : 0;
    charge_memory(L, index, 2, count * cell_size);
}

void charge_world(lua_State *L, int index) {
    const World *world = check_world(L, index);
    charge_cells(L, index, (size_t)grid_area(&world->grid), layers_of(world));
}

void charge_layers(lua_State *L, unsigned layers) {
    const World *world = &((BoundWorld *)lua_touserdata(L, 1))->world;
    if (layers & ~layers_of(world)) {
        charge_cells(L, 1, (size_t)grid_area(&world->grid), layers | layers_of(world));
    }
}

static bool is_possible_side(lua_Integer side) {
    return side >= 1 && side <= GRID_MAX_SIDE;
}

// Charges first, so that a map which scripts cannot afford never replaces the old one.
static int reset_map(lua_State *L) {
    World *world = check_world(L, 1);
    lua_Integer width = luaL_checkinteger(L, 2);
    lua_Integer height = luaL_checkinteger(L, 3);
    if (is_possible_side(width) && is_possible_side(height)) {
        charge_cells(L, 1, (size_t)(width * height), 0);
    }
    check_core(L, world_reset_map(world, width, height));
    return 0;
}

static int adopt_map(lua_State *L) {
    World *world = check_world(L, 1);
    const World *other = check_world(L, 2);
    charge_cells(L, 1, (size_t)grid_area(&other->grid), layers_of(other));
    check_core(L, world_adopt_map(world, other));
    return 0;
}

static int get_size(lua_State *L) {
    const World *world = check_world(L, 1);
    lua_pushinteger(L, world->grid.width);
    lua_pushinteger(L, world->grid.height);
    return 2;
}

static int get_room(lua_State *L) {
    const World *world = check_world(L, 1);
    lua_pushinteger(L, grid_room(&world->grid, check_cell(L, 2)));
    return 1;
}

static int set_room(lua_State *L) {
    World *world = check_world(L, 1);
    Cell cell = check_cell(L, 2);
    uint16_t room = (uint16_t)check_range(L, 4, 0, GRID_MAX_ROOM);
    check_core(L, world_set_room(world, cell, room));
    return 0;
}

static int set_passage(lua_State *L) {
    World *world = check_world(L, 1);
    Cell cell = check_cell(L, 2);
    Direction direction = check_direction(L, 4);
    Passage passage;
    passage.who = (uint8_t)check_range(L, 5, 0, EVERYONE);
    passage.clear = check_boolean(L, 6);
    passage.hidden = check_boolean(L, 7);
    check_core(L, grid_set_passage(&world->grid, cell, direction, &passage));
    return 0;
}

static int remove_passage(lua_State *L) {
    World *world = check_world(L, 1);
    Cell cell = check_cell(L, 2);
    check_core(L, grid_set_passage(&world->grid, cell, check_direction(L, 4), NULL));
    return 0;
}

static int illuminate(lua_State *L) {
    World *world = check_world(L, 1);
    Cell origin = check_cell(L, 2);
    check_core(L, world_illuminate(world, origin, (int)check_range(L, 4, 0, SIGHT_MAX_RADIUS)));
    return 0;
}

static int is_lit(lua_State *L) {
    const World *world = check_world(L, 1);
    lua_pushboolean(L, sight_sees(&world->light, check_cell(L, 2)));
    return 1;
}

static int has_seen(lua_State *L) {
    const World *world = check_world(L, 1);
    lua_pushboolean(L, world_has_seen(world, check_cell(L, 2)));
    return 1;
}

static int free_world(lua_State *L) {
    BoundWorld *bound = lua_touserdata(L, 1);
    last_checked = NULL;
    world_free(&bound->world);
    search_free(&bound->search);
    firings_free(&bound->firings);
    roster_free(&bound->roster);
    return 0;
}

static void define_world(lua_State *L) {
    static const luaL_Reg map_methods[] = {
        {"resetMap", reset_map},
        {"size", get_size},
        {"room", get_room},
        {"setRoom", set_room},
        {"setPassage", set_passage},
        {"removePassage", remove_passage},
        {"illuminate", illuminate},
        {"isLit", is_lit},
        {"hasSeen", has_seen},
        {"adoptMap", adopt_map},
        {NULL, NULL},
    };
    define_type(L, WORLD_TYPE, (const luaL_Reg[]){{"__gc", free_world}, {NULL, NULL}}, map_methods);
    luaL_getmetatable(L, WORLD_TYPE);
    lua_getfield(L, -1, "__index");
    luaL_setfuncs(L, ENTITY_METHODS, 0);
    luaL_setfuncs(L, PATH_METHODS, 0);
    luaL_setfuncs(L, LAYER_METHODS, 0);
    luaL_setfuncs(L, SENSE_METHODS, 0);
    lua_pop(L, 2);
}

// The first user value holds the living entities' handles, by slot.
World *push_world(lua_State *L) {
    define_world(L);
    BoundWorld *bound = new_object(L, WORLD_TYPE, sizeof *bound, 2);
    lua_newtable(L);
    lua_setiuservalue(L, -2, 1);
    return &bound->world;
}

static int new_world(lua_State *L) {
    lua_Integer width = luaL_checkinteger(L, 1);
    lua_Integer height = luaL_checkinteger(L, 2);
    check_core(L, world_reset_map(push_world(L), width, height));
    charge_world(L, -1);
    return 1;
}

int open_world(lua_State *L) {
    static const luaL_Reg functions[] = {{"new", new_world}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
