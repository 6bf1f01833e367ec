#include "bindings/binding.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "core/base/error.h"

float check_float(lua_State *L, int index) {
    lua_Number value = luaL_checknumber(L, index);
    luaL_argcheck(L, fabs(value) <= FLT_MAX, index, "finite number expected");
    return (float)value;
}

float optional_float(lua_State *L, int index, float fallback) {
    return lua_isnoneornil(L, index) ? fallback : check_float(L, index);
}

lua_Integer check_range(lua_State *L, int index, lua_Integer low, lua_Integer high) {
    lua_Integer value = luaL_checkinteger(L, index);
    if (value < low || value > high) {
        luaL_argerror(L, index, lua_pushfstring(L, "%I is not within %I to %I", value, low, high));
    }
    return value;
}

bool check_boolean(lua_State *L, int index) {
    luaL_checktype(L, index, LUA_TBOOLEAN);
    return lua_toboolean(L, index);
}

const char *check_text(lua_State *L, int index) {
    size_t length;
    const char *text = luaL_checklstring(L, index, &length);
    luaL_argcheck(L, strlen(text) == length, index, "it contains a zero byte");
    return text;
}

double number_field(lua_State *L, int index, const char *name, double fallback) {
    luaL_checktype(L, index, LUA_TTABLE);
    int type = lua_getfield(L, index, name);
    double value = type == LUA_TNIL ? fallback : lua_tonumber(L, -1);
    if ((type != LUA_TNIL && type != LUA_TNUMBER) || !(fabs(value) <= FLT_MAX)) {
        luaL_error(L, "field '%s' must be a finite number", name);
    }
    lua_pop(L, 1);
    return value;
}

int integer_field(lua_State *L, int index, const char *name, int high, int fallback) {
    double value = number_field(L, index, name, fallback);
    if (value < 0 || value > high || value != floor(value)) {
        luaL_error(L, "field '%s' must be a whole number from 0 to %d", name, high);
    }
    return (int)value;
}

int push_outcome(lua_State *L, bool succeeded) {
    if (succeeded) {
        lua_pushboolean(L, true);
        return 1;
    }
    luaL_pushfail(L);
    lua_pushstring(L, error_message());
    return 2;
}

// The metatable is registered last, so that running out of memory cannot leave half of one.
void define_type(lua_State *L, const char *name, const luaL_Reg *metamethods,
                 const luaL_Reg *methods) {
    bool is_defined = luaL_getmetatable(L, name) != LUA_TNIL;
    lua_pop(L, 1);
    if (is_defined) {
        return;
    }
    lua_newtable(L);
    if (metamethods) {
        luaL_setfuncs(L, metamethods, 0);
    }
    if (methods) {
        lua_newtable(L);
        luaL_setfuncs(L, methods, 0);
        lua_setfield(L, -2, "__index");
    }
    lua_pushstring(L, name);
    lua_setfield(L, -2, "__name");
    lua_pushstring(L, name);
    lua_setfield(L, -2, "__metatable");
    lua_setfield(L, LUA_REGISTRYINDEX, name);
}

const void *metatable_address(lua_State *L, int index) {
    if (!lua_getmetatable(L, index)) {
        return NULL;
    }
    const void *address = lua_topointer(L, -1);
    lua_pop(L, 1);
    return address;
}

void *check_frequent(lua_State *L, int index, const char *type, const void **known) {
    void *object = lua_touserdata(L, index);
    const void *metatable = metatable_address(L, index);
    if (!object || !metatable || metatable != *known) {
        object = luaL_checkudata(L, index, type);
        *known = metatable;
    }
    return object;
}

void *new_object(lua_State *L, const char *type, size_t size, int user_values) {
    void *object = lua_newuserdatauv(L, size, user_values);
    memset(object, 0, size);
    luaL_setmetatable(L, type);
    return object;
}

void charge_memory(lua_State *L, int index, int user_value, size_t size) {
    index = lua_absindex(L, index);
    lua_getiuservalue(L, index, user_value);
    bool is_charged = lua_rawlen(L, -1) == size;
    lua_pop(L, 1);
    if (!is_charged) {
        lua_newuserdatauv(L, size, 0);
        lua_setiuservalue(L, index, user_value);
    }
}

static int free_scratch(lua_State *L) {
    writer_free(lua_touserdata(L, 1));
    return 0;
}

Writer *push_scratch(lua_State *L) {
    define_type(L, "Scratch", (const luaL_Reg[]){{"__gc", free_scratch}, {NULL, NULL}}, NULL);
    return new_object(L, "Scratch", sizeof(Writer), 0);
}

int return_contents(lua_State *L, Writer *scratch, bool succeeded) {
    if (succeeded) {
        lua_pushlstring(L, (const char *)scratch->data, scratch->size);
    }
    writer_free(scratch);
    return succeeded ? 1 : push_outcome(L, false);
}

int return_names(lua_State *L, Writer *scratch, bool succeeded) {
    lua_newtable(L);
    for (size_t start = 0, count = 0; succeeded && start < scratch->size;) {
        start += strlen(lua_pushstring(L, (const char *)scratch->data + start)) + 1;
        lua_rawseti(L, -2, (lua_Integer)++count);
    }
    writer_free(scratch);
    return succeeded ? 1 : push_outcome(L, false);
}
