// A World's methods for light, sight and noise.
#include "bindings/world.h"
#include "core/world/light.h"
#include "core/world/noise.h"

static int check_radius(lua_State *L, int index) {
    return (int)check_range(L, index, 0, SIGHT_MAX_RADIUS);
}

static uint8_t check_bits(lua_State *L, int index) {
    return (uint8_t)check_range(L, index, 0, UINT8_MAX);
}

static Roster *roster_of_world(lua_State *L) {
    return &((BoundWorld *)lua_touserdata(L, 1))->roster;
}

static int look(lua_State *L) {
    World *world = check_world(L, 1);
    Look request;
    request.origin = check_cell(L, 2);
    request.radius = check_radius(L, 4);
    request.range = check_radius(L, 5);
    request.recalled_bits = lua_isnoneornil(L, 6) ? UINT8_MAX : check_bits(L, 6);
    charge_layers(L, WITH_MEMORY);
    check_core(L, world_look(world, request));
    return 0;
}

static int set_glow(lua_State *L) {
    World *world = check_world(L, 1);
    EntityId id = check_living_handle(L, world);
    check_core(L, entities_set_glow(world->entities, id, (uint8_t)check_radius(L, 3)));
    return 0;
}

static int is_glowing(lua_State *L) {
    const World *world = check_world(L, 1);
    lua_pushboolean(L, world_is_glowing(world, check_cell(L, 2)));
    return 1;
}

static int sees(lua_State *L) {
    const World *world = check_world(L, 1);
    Cell from = check_cell(L, 2);
    lua_pushboolean(L, world_sees(world, from, check_cell(L, 4)));
    return 1;
}

static int view_from(lua_State *L) {
    const World *world = check_world(L, 1);
    Cell origin = check_cell(L, 2);
    Sight view;
    check_core(L, world_view_from(world, origin, check_radius(L, 4), &view));
    lua_newtable(L);
    for (int row = 0; row < SIGHT_SIDE; row++) {
        for (uint64_t columns = view.rows[row]; columns; columns &= columns - 1) {
            append_cell(L, sight_cell(&view, row, __builtin_ctzll(columns)));
        }
    }
    return 1;
}

static int noise(lua_State *L) {
    const World *world = check_world(L, 1);
    Cell origin = check_cell(L, 2);
    int loudness = (int)check_range(L, 4, 0, NOISE_MAX);
    Roster *hearers = roster_of_world(L);
    check_core(L, noise_hearers(hearers, world, origin, loudness, check_bits(L, 5)));
    push_roster(L);
    lua_createtable(L, (int)hearers->count, 0);
    for (size_t i = 0; i < hearers->count; i++) {
        append_integer(L, hearers->entries[i].strength);
    }
    return 2;
}

static int near(lua_State *L) {
    const World *world = check_world(L, 1);
    uint8_t bits = check_bits(L, 2);
    Cell centre = check_cell(L, 3);
    int range = (int)check_range(L, 5, 0, FARTHEST_CELL);
    CellBox square = cell_box_grown((CellBox){centre, centre}, range);
    check_core(L, roster_within(roster_of_world(L), world, bits, square));
    push_roster(L);
    return 1;
}

static int in_view(lua_State *L) {
    const World *world = check_world(L, 1);
    check_core(L, roster_in_view(roster_of_world(L), world, check_bits(L, 2)));
    push_roster(L);
    return 1;
}

const luaL_Reg SENSE_METHODS[] = {
    {"look", look}, {"setGlow", set_glow},   {"isGlowing", is_glowing},
    {"sees", sees}, {"viewFrom", view_from}, {"noise", noise},
    {"near", near}, {"inView", in_view},     {NULL, NULL},
};
