// What every binding uses: argument checks, and ways to hand C objects to Lua.
// A mistake in a call raises an error. An outcome, such as a missing file, returns nil and why.
#pragma once

#include <lauxlib.h>
#include <lua.h>
#include <stdbool.h>

#include "core/base/bytes.h"
#include "core/base/error.h"

// A finite number that fits a float.
float check_float(lua_State *L, int index);
float optional_float(lua_State *L, int index, float fallback);
lua_Integer check_range(lua_State *L, int index, lua_Integer low, lua_Integer high);
bool check_boolean(lua_State *L, int index);
// A string with no zero byte in it.
const char *check_text(lua_State *L, int index);

// Fields of the table at `index`. A missing field takes the fallback, unless that is NAN.
double number_field(lua_State *L, int index, const char *name, double fallback);
int integer_field(lua_State *L, int index, const char *name, int high, int fallback);

// Raises the core's last error unless `succeeded`.
static inline void check_core(lua_State *L, bool succeeded) {
    if (!succeeded) {
        luaL_error(L, "%s", error_message());
    }
}

// Returns true, or nil and the core's last error.
int push_outcome(lua_State *L, bool succeeded);

// Defines a userdata type. `metamethods` and `methods` may be NULL. Scripts cannot reach the
// metatable, so a finaliser runs only when the object is collected.
void define_type(lua_State *L, const char *name, const luaL_Reg *metamethods,
                 const luaL_Reg *methods);

// The address of the value's metatable, or NULL.
const void *metatable_address(lua_State *L, int index);

// As luaL_checkudata, for a type that a turn checks hundreds of times. `known` starts as NULL, and
// remembers the metatable, to spare the search by name.
void *check_frequent(lua_State *L, int index, const char *type, const void **known);

// Pushes a zeroed object. Make the owner first and the resource second, so an error leaks nothing.
void *new_object(lua_State *L, const char *type, size_t size, int user_values);

// Makes Lua count memory that the core holds for the object at `index`, toward both collection
// and the cap, by keeping an untouched block of that size in one of its user values.
void charge_memory(lua_State *L, int index, int user_value, size_t size);

// Pushes an empty buffer that Lua frees. Free it sooner with writer_free.
Writer *push_scratch(lua_State *L);
// Return the scratch as one string, or as a list of its zero-ended names; or nil and why.
int return_contents(lua_State *L, Writer *scratch, bool succeeded);
int return_names(lua_State *L, Writer *scratch, bool succeeded);
