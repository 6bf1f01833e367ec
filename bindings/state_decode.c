// Decoding trusts nothing in its input, and runs no Lua code.
#include <math.h>
#include <string.h>

#include "bindings/random.h"
#include "bindings/state.h"
#include "bindings/world.h"
#include "core/base/error.h"
#include "core/world/snapshot.h"

// Slots on the Lua stack.
enum { BYTES = 1, CLASSES, WORLD, NUMBERED, TABLES, ASIDE, INSTANCES, INSTANCE_CLASSES };

// Room that is made at once, since growing a table is most of the cost of filling it.
enum { FIELDS_OF_AN_INSTANCE = 4, USUAL_OBJECT_COUNT = 512 };

typedef struct Decoder {
    lua_State *L;
    Reader in;
    const World *world;
    lua_Integer numbered;
    lua_Integer table_count;
    lua_Integer tables_read;
    lua_Integer aside_count;
    lua_Integer instance_count;
    bool invents_classes;
} Decoder;

static bool damaged(void) {
    return FAIL("the stored game is damaged");
}

static void remember(lua_State *L, int list, lua_Integer *count) {
    lua_pushvalue(L, -1);
    lua_rawseti(L, list, ++*count);
}

static void read_repeat(Decoder *decoder) {
    uint64_t number = read_unsigned(&decoder->in, (uint64_t)decoder->numbered);
    lua_rawgeti(decoder->L, NUMBERED, (lua_Integer)number);
}

static void read_string(Decoder *decoder) {
    size_t length = (size_t)read_unsigned(&decoder->in, decoder->in.remaining);
    const uint8_t *text = read_bytes(&decoder->in, length);
    lua_pushlstring(decoder->L, (const char *)text, text ? length : 0);
    remember(decoder->L, NUMBERED, &decoder->numbered);
}

static void read_float(Decoder *decoder) {
    uint64_t bits = read_unsigned(&decoder->in, UINT64_MAX);
    double value;
    memcpy(&value, &bits, sizeof value);
    lua_pushnumber(decoder->L, value);
}

// Pushes an empty class, and keeps it under the name that is on top.
static void invent_class(lua_State *L) {
    lua_newtable(L);
    lua_pushvalue(L, -2);
    lua_pushvalue(L, -2);
    lua_rawset(L, CLASSES);
}

// Notes the class of the top table. It is set only once everything has been read.
static bool read_class(Decoder *decoder) {
    lua_State *L = decoder->L;
    remember(L, INSTANCES, &decoder->instance_count);
    uint64_t tag = read_unsigned(&decoder->in, TAG_STRING);
    if (tag == TAG_STRING) {
        read_string(decoder);
    } else {
        read_repeat(decoder);
    }
    if (decoder->in.failed || tag < TAG_AGAIN || lua_type(L, -1) != LUA_TSTRING) {
        return damaged();
    }
    lua_pushvalue(L, -1);
    if (lua_rawget(L, CLASSES) != LUA_TTABLE) {
        if (!decoder->invents_classes) {
            return FAIL("it needs '%s', which is not in this game", lua_tostring(L, -2));
        }
        lua_pop(L, 1);
        invent_class(L);
    }
    lua_rawseti(L, INSTANCE_CLASSES, decoder->instance_count);
    lua_pop(L, 1);
    return true;
}

static bool read_object(Decoder *decoder, Tag tag) {
    lua_State *L = decoder->L;
    if (tag == TAG_RANDOM) {
        push_random(L, (Random){read_unsigned(&decoder->in, UINT64_MAX)});
    } else if (tag == TAG_HANDLE) {
        uint32_t generation = (uint32_t)read_unsigned(&decoder->in, UINT32_MAX);
        push_handle(L, WORLD, entities_find_restored(decoder->world->entities, generation));
    } else if (tag == TAG_WORLD) {
        lua_pushvalue(L, WORLD);
    } else if (tag == TAG_ASIDE) {
        lua_newtable(L);
        remember(L, ASIDE, &decoder->aside_count);
    } else {
        lua_createtable(L, 0, tag == TAG_INSTANCE ? FIELDS_OF_AN_INSTANCE : 0);
        remember(L, TABLES, &decoder->table_count);
    }
    remember(L, NUMBERED, &decoder->numbered);
    return (tag != TAG_INSTANCE && tag != TAG_ASIDE) || read_class(decoder);
}

// Pushes one value, never nil.
static bool read_value(Decoder *decoder) {
    lua_State *L = decoder->L;
    Tag tag = (Tag)read_unsigned(&decoder->in, TAG_ASIDE);
    if (tag == TAG_FALSE || tag == TAG_TRUE) {
        lua_pushboolean(L, tag == TAG_TRUE);
    } else if (tag == TAG_INTEGER) {
        lua_pushinteger(L, read_signed(&decoder->in));
    } else if (tag == TAG_FLOAT) {
        read_float(decoder);
    } else if (tag == TAG_AGAIN) {
        read_repeat(decoder);
    } else if (tag == TAG_STRING) {
        read_string(decoder);
    } else if (!read_object(decoder, tag)) {
        return false;
    }
    return (!decoder->in.failed && !lua_isnil(L, -1)) || damaged();
}

// Fills the top table.
static bool read_body(Decoder *decoder) {
    lua_State *L = decoder->L;
    lua_Integer length = (lua_Integer)read_unsigned(&decoder->in, decoder->in.remaining);
    for (lua_Integer i = 1; i <= length; i++) {
        if (!read_value(decoder)) {
            return false;
        }
        lua_rawseti(L, -2, i);
    }
    for (uint64_t fields = read_unsigned(&decoder->in, decoder->in.remaining); fields > 0;
         fields--) {
        if (!read_value(decoder)) {
            return false;
        }
        if (lua_type(L, -1) == LUA_TNUMBER && isnan(lua_tonumber(L, -1))) {
            return damaged();
        }
        if (!read_value(decoder)) {
            return false;
        }
        lua_rawset(L, -3);
    }
    return !decoder->in.failed || damaged();
}

static bool read_waiting_bodies(Decoder *decoder) {
    while (decoder->tables_read < decoder->table_count) {
        lua_rawgeti(decoder->L, TABLES, ++decoder->tables_read);
        if (!read_body(decoder)) {
            return false;
        }
        lua_pop(decoder->L, 1);
    }
    return true;
}

// Leaves the root on top.
static bool read_all(Decoder *decoder) {
    lua_State *L = decoder->L;
    if (!read_value(decoder) || !read_waiting_bodies(decoder)) {
        return false;
    }
    for (lua_Integer next = 1; next <= decoder->aside_count; next++) {
        lua_rawgeti(L, ASIDE, next);
        lua_rawseti(L, TABLES, ++decoder->table_count);
        if (!read_waiting_bodies(decoder)) {
            return false;
        }
    }
    return (lua_istable(L, -1) && decoder->in.remaining == 0) || damaged();
}

int state_decode(lua_State *L) {
    size_t size;
    const char *bytes = luaL_checklstring(L, BYTES, &size);
    luaL_checktype(L, CLASSES, LUA_TTABLE);
    bool invents_classes = !lua_isnoneornil(L, CLASSES + 1) && check_boolean(L, CLASSES + 1);
    lua_settop(L, CLASSES);
    World *world = push_world(L);
    for (int slot = NUMBERED; slot <= INSTANCE_CLASSES; slot++) {
        lua_createtable(L, slot == ASIDE ? 0 : USUAL_OBJECT_COUNT, 0);
    }

    Decoder decoder = {.L = L,
                       .in = {(const uint8_t *)bytes, size, false},
                       .world = world,
                       .invents_classes = invents_classes};
    if (!snapshot_read(&decoder.in, world) || !read_all(&decoder)) {
        return push_outcome(L, false);
    }
    charge_world(L, WORLD);
    for (lua_Integer i = 1; i <= decoder.instance_count; i++) {
        lua_rawgeti(L, INSTANCES, i);
        lua_rawgeti(L, INSTANCE_CLASSES, i);
        lua_setmetatable(L, -2);
        lua_pop(L, 1);
    }
    lua_pushvalue(L, INSTANCES);
    return 2;
}
