#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "bindings/modules.h"
#include "bindings/order.h"
#include "bindings/random.h"
#include "bindings/state.h"
#include "bindings/world.h"
#include "core/base/hash.h"
#include "core/world/snapshot.h"

// Slots on the Lua stack.
enum { WORLD = 1, ROOT, CLASS_NAMES, NUMBERS, TABLES, CURRENT_TABLE, CURRENT_KEY };

typedef struct Encoder {
    lua_State *L;
    Writer *out;
    lua_Integer numbered;
    lua_Integer table_count;
} Encoder;

// Pushes the class name of the table at `index`, or nil. False when it has no metatable.
static bool push_class_name(lua_State *L, int index) {
    if (!lua_getmetatable(L, index)) {
        return false;
    }
    lua_rawget(L, CLASS_NAMES);
    return true;
}

static void refuse(lua_State *L, const char *what) {
    const char *owner = "table";
    if (lua_istable(L, CURRENT_TABLE) && push_class_name(L, CURRENT_TABLE)) {
        owner = lua_tostring(L, -1);
    }
    const char *field = lua_isstring(L, CURRENT_KEY) ? lua_tostring(L, CURRENT_KEY) : "?";
    lua_pushfstring(L, "%s is stored in field '%s' of a %s, but state must be plain data", what,
                    field, owner);
    lua_error(L);
}

static void refuse_function(lua_State *L) {
    lua_Debug origin;
    lua_getinfo(L, ">S", &origin);
    refuse(L, lua_pushfstring(L, "%s:%d: this function", origin.short_src, origin.linedefined));
}

// Writes a reference if the top value has appeared before; otherwise numbers it.
static bool write_if_repeated(Encoder *encoder) {
    lua_State *L = encoder->L;
    lua_pushvalue(L, -1);
    lua_Integer number = lua_rawget(L, NUMBERS) == LUA_TNIL ? 0 : lua_tointeger(L, -1);
    lua_pop(L, 1);
    if (number != 0) {
        write_unsigned(encoder->out, TAG_AGAIN);
        write_unsigned(encoder->out, (uint64_t)number);
        return true;
    }
    lua_pushvalue(L, -1);
    lua_pushinteger(L, ++encoder->numbered);
    lua_rawset(L, NUMBERS);
    return false;
}

static void write_number(const Encoder *encoder) {
    if (lua_isinteger(encoder->L, -1)) {
        write_unsigned(encoder->out, TAG_INTEGER);
        write_signed(encoder->out, lua_tointeger(encoder->L, -1));
        return;
    }
    double value = lua_tonumber(encoder->L, -1);
    if (isnan(value)) {
        value = NAN; // processors differ in the NaNs that they make
    }
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    write_unsigned(encoder->out, TAG_FLOAT);
    write_unsigned(encoder->out, bits);
}

static void write_string(const Encoder *encoder) {
    size_t length;
    const char *text = lua_tolstring(encoder->L, -1, &length);
    write_unsigned(encoder->out, TAG_STRING);
    write_unsigned(encoder->out, length);
    write_bytes(encoder->out, text, length);
}

static void write_table_head(Encoder *encoder) {
    lua_State *L = encoder->L;
    lua_pushvalue(L, -1);
    lua_rawseti(L, TABLES, ++encoder->table_count);
    if (!push_class_name(L, -1)) {
        write_unsigned(encoder->out, TAG_TABLE);
        return;
    }
    if (lua_type(L, -1) != LUA_TSTRING) {
        refuse(L, "an instance of a class that is not registered");
    }
    write_unsigned(encoder->out, TAG_INSTANCE);
    if (!write_if_repeated(encoder)) {
        write_string(encoder);
    }
    lua_pop(L, 1);
}

static void write_userdata(const Encoder *encoder) {
    lua_State *L = encoder->L;
    const Random *random = luaL_testudata(L, -1, RANDOM_TYPE);
    const EntityId *id = random ? NULL : luaL_testudata(L, -1, HANDLE_TYPE);
    if (random) {
        write_unsigned(encoder->out, TAG_RANDOM);
        write_unsigned(encoder->out, random->state);
    } else if (id && handle_belongs_to(L, -1, WORLD)) {
        write_unsigned(encoder->out, TAG_HANDLE);
        write_unsigned(encoder->out, id->generation);
    } else if (lua_rawequal(L, -1, WORLD)) {
        write_unsigned(encoder->out, TAG_WORLD);
    } else {
        refuse(L, "a native object from outside this game");
    }
}

// Writes and pops the top value.
static void write_value(Encoder *encoder) {
    lua_State *L = encoder->L;
    int type = lua_type(L, -1);
    if (type == LUA_TBOOLEAN) {
        write_unsigned(encoder->out, lua_toboolean(L, -1) ? TAG_TRUE : TAG_FALSE);
    } else if (type == LUA_TNUMBER) {
        write_number(encoder);
    } else if (type == LUA_TFUNCTION) {
        refuse_function(L);
    } else if (type != LUA_TSTRING && type != LUA_TTABLE && type != LUA_TUSERDATA) {
        refuse(L, lua_pushfstring(L, "a %s", lua_typename(L, type)));
    } else if (!write_if_repeated(encoder)) {
        if (type == LUA_TSTRING) {
            write_string(encoder);
        } else if (type == LUA_TTABLE) {
            write_table_head(encoder);
        } else {
            write_userdata(encoder);
        }
    }
    lua_pop(L, 1);
}

static void write_body(Encoder *encoder, KeyList *keys) {
    lua_State *L = encoder->L;
    // Not the length operator: with holes in a list, that depends on the table's history.
    lua_Integer length = 0;
    while (lua_rawgeti(L, CURRENT_TABLE, length + 1) != LUA_TNIL) {
        lua_pop(L, 1);
        length++;
    }
    lua_pop(L, 1);
    write_unsigned(encoder->out, (uint64_t)length);
    for (lua_Integer i = 1; i <= length; i++) {
        lua_pushinteger(L, i);
        lua_replace(L, CURRENT_KEY);
        lua_rawgeti(L, CURRENT_TABLE, i);
        write_value(encoder);
    }

    list_keys(L, keys, CURRENT_TABLE, length);
    write_unsigned(encoder->out, (uint64_t)keys->count);
    for (lua_Integer i = 0; i < keys->count; i++) {
        push_key(L, keys, i);
        lua_copy(L, -1, CURRENT_KEY);
        write_value(encoder);
        lua_pushvalue(L, CURRENT_KEY);
        lua_rawget(L, CURRENT_TABLE);
        write_value(encoder);
    }
}

static Writer *encode(lua_State *L) {
    const World *world = check_world(L, WORLD);
    luaL_checktype(L, ROOT, LUA_TTABLE);
    luaL_checktype(L, CLASS_NAMES, LUA_TTABLE);
    lua_settop(L, CLASS_NAMES);
    lua_createtable(L, 0, 1024);
    lua_createtable(L, 512, 0);
    lua_settop(L, CURRENT_KEY);
    KeyList keys = push_key_list(L);
    Encoder encoder = {.L = L, .out = push_scratch(L)};

    snapshot_write(encoder.out, world);
    lua_pushvalue(L, ROOT);
    write_value(&encoder);
    for (lua_Integer next = 1; next <= encoder.table_count; next++) {
        lua_rawgeti(L, TABLES, next);
        lua_replace(L, CURRENT_TABLE);
        write_body(&encoder, &keys);
    }
    check_core(L, !encoder.out->failed);
    return encoder.out;
}

static int push_hash(lua_State *L, uint64_t hash) {
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    lua_pushstring(L, digits);
    return 1;
}

int state_encode(lua_State *L) {
    return return_contents(L, encode(L), true);
}

int state_hash(lua_State *L) {
    Writer *bytes = encode(L);
    uint64_t hash = hash_bytes(0, bytes->data, bytes->size);
    writer_free(bytes);
    return push_hash(L, hash);
}

static int checksum(lua_State *L) {
    size_t size;
    const char *bytes = luaL_checklstring(L, 1, &size);
    return push_hash(L, hash_bytes(0, bytes, size));
}

int open_state(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"encode", state_encode},
        {"decode", state_decode},
        {"hash", state_hash},
        {"checksum", checksum},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    return 1;
}
