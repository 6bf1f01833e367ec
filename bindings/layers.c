// A World's methods for elements and for memory. Lua numbers elements and reactions from 1.
#include <math.h>

#include "bindings/world.h"
#include "core/world/elements.h"
#include "core/world/ground.h"

static uint8_t byte_field(lua_State *L, const char *name, int high) {
    return (uint8_t)integer_field(L, -1, name, high, 0);
}

static bool flag_field(lua_State *L, const char *name) {
    lua_getfield(L, -1, name);
    bool flag = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return flag;
}

// Pops a whole number that is part of a definition.
static int pop_within(lua_State *L, const char *what, int low, int high) {
    lua_Number value = lua_type(L, -1) == LUA_TNUMBER ? lua_tonumber(L, -1) : NAN;
    if (value != floor(value) || value < low || value > high) {
        luaL_error(L, "%s must be a whole number from %d to %d", what, low, high);
    }
    lua_pop(L, 1);
    return (int)value;
}

// From the table on top of the stack.
static void read_element(lua_State *L, Element *element) {
    element->spread = byte_field(L, "spread", FULL_SPREAD);
    element->settles = byte_field(L, "settles", UINT8_MAX);
    element->fade = byte_field(L, "fade", UINT8_MAX);
    element->blocks = byte_field(L, "blocks", UINT8_MAX);
    element->glow = byte_field(L, "glow", SIGHT_MAX_RADIUS);
    element->opaque = flag_field(L, "opaque");
    element->stirs = flag_field(L, "stirs");
}

static void read_products(lua_State *L, Reaction *reaction, int element_count) {
    size_t length = lua_istable(L, -1) ? (size_t)lua_rawlen(L, -1) : 1;
    if (length % 2 != 0 || length / 2 > PRODUCTS_MAX) {
        luaL_error(L, "field 'makes' must list at most %d element, amount pairs", PRODUCTS_MAX);
    }
    reaction->product_count = (uint8_t)(length / 2);
    for (lua_Integer i = 0; i < reaction->product_count; i++) {
        Product *product = &reaction->products[i];
        lua_rawgeti(L, -1, 2 * i + 1);
        product->element = (uint8_t)(pop_within(L, "an element in 'makes'", 1, element_count) - 1);
        lua_rawgeti(L, -1, 2 * i + 2);
        product->amount = (uint8_t)pop_within(L, "an amount in 'makes'", 0, UINT8_MAX);
    }
}

static void read_reaction(lua_State *L, Reaction *reaction, int element_count) {
    lua_getfield(L, -1, "agent");
    reaction->agent = (uint8_t)(pop_within(L, "field 'agent'", 1, element_count) - 1);
    lua_getfield(L, -1, "target");
    reaction->target = (uint8_t)(pop_within(L, "field 'target'", 1, element_count) - 1);
    reaction->beside = flag_field(L, "beside");
    reaction->chains = flag_field(L, "chains");
    reaction->keeps_target = flag_field(L, "keepsTarget");
    reaction->spends_agent = flag_field(L, "spendsAgent");
    reaction->is_reported = flag_field(L, "isReported");
    if (lua_getfield(L, -1, "makes") != LUA_TNIL) {
        read_products(L, reaction, element_count);
    }
    lua_pop(L, 1);
}

static int check_length(lua_State *L, int index, int most, const char *what) {
    luaL_checktype(L, index, LUA_TTABLE);
    if (lua_rawlen(L, index) > (size_t)most) {
        luaL_error(L, "a world has at most %d %s", most, what);
    }
    return (int)lua_rawlen(L, index);
}

static void push_definition(lua_State *L, int index, int position) {
    bool is_table = lua_rawgeti(L, index, position + 1) == LUA_TTABLE;
    luaL_argcheck(L, is_table, index, "a list of tables expected");
}

static int define_elements(lua_State *L) {
    World *world = check_world(L, 1);
    Chemistry chemistry = {0};
    chemistry.element_count = check_length(L, 2, ELEMENTS_MAX, "elements");
    chemistry.reaction_count = check_length(L, 3, REACTIONS_MAX, "reactions");
    for (int i = 0; i < chemistry.element_count; i++) {
        push_definition(L, 2, i);
        read_element(L, &chemistry.elements[i]);
        lua_pop(L, 1);
    }
    for (int i = 0; i < chemistry.reaction_count; i++) {
        push_definition(L, 3, i);
        read_reaction(L, &chemistry.reactions[i], chemistry.element_count);
        lua_pop(L, 1);
    }
    world_define_elements(world, &chemistry);
    return 0;
}

static int check_element(lua_State *L, int index) {
    return (int)check_range(L, index, 1, ELEMENTS_MAX) - 1;
}

static int get_amount(lua_State *L) {
    const World *world = check_world(L, 1);
    Cell cell = check_cell(L, 2);
    lua_pushinteger(L, world_amount(world, cell, check_element(L, 4)));
    return 1;
}

static int set_amount(lua_State *L) {
    World *world = check_world(L, 1);
    Cell cell = check_cell(L, 2);
    int element = check_element(L, 4);
    uint8_t amount = (uint8_t)check_range(L, 5, 0, UINT8_MAX);
    charge_layers(L, WITH_GROUND);
    check_core(L, world_set_amount(world, cell, element, amount));
    return 0;
}

static int elements_at(lua_State *L) {
    const World *world = check_world(L, 1);
    lua_pushinteger(L, world_elements_at(world, check_cell(L, 2)));
    return 1;
}

static int step_elements(lua_State *L) {
    World *world = check_world(L, 1);
    BoundWorld *bound = lua_touserdata(L, 1);
    lua_newtable(L);
    check_core(L, world_step_elements(world, &bound->firings));
    for (size_t i = 0; i < bound->firings.count; i++) {
        Firing firing = bound->firings.items[i];
        if (firing_is_reported(world, firing)) {
            append_integer(L, firing.reaction + 1);
            append_cell(L, grid_cell(&world->grid, firing.index));
        }
    }
    check_core(L, roster_stirred(&bound->roster, world));
    push_roster(L);
    return 2;
}

static int recalled_elements(lua_State *L) {
    const World *world = check_world(L, 1);
    lua_pushinteger(L, world_recalled_elements(world, check_cell(L, 2)));
    return 1;
}

static int recalls_thin_wall(lua_State *L) {
    const World *world = check_world(L, 1);
    Cell cell = check_cell(L, 2);
    lua_pushboolean(L, world_recalls_thin_wall(world, cell, check_direction(L, 4)));
    return 1;
}

static int recalled_cells(lua_State *L) {
    const World *world = check_world(L, 1);
    ElementMask mask = (ElementMask)check_range(L, 2, 0, UINT32_MAX);
    lua_newtable(L);
    int area = grid_area(&world->grid);
    for (int index = world_next_recalled(world, mask, 0); index < area;
         index = world_next_recalled(world, mask, index + 1)) {
        append_cell(L, grid_cell(&world->grid, index));
    }
    return 1;
}

static int reveal(lua_State *L) {
    World *world = check_world(L, 1);
    charge_layers(L, WITH_MEMORY);
    check_core(L, world_reveal(world));
    return 0;
}

const luaL_Reg LAYER_METHODS[] = {
    {"defineElements", define_elements},
    {"amount", get_amount},
    {"setAmount", set_amount},
    {"elementsAt", elements_at},
    {"stepElements", step_elements},
    {"recalledElements", recalled_elements},
    {"recallsThinWall", recalls_thin_wall},
    {"recalledCells", recalled_cells},
    {"reveal", reveal},
    {NULL, NULL},
};
