// A table's keys in an order that every process agrees on: numbers, strings, booleans, then
// objects whose `__order` metamethod returns a group name and a number.
#pragma once

#include "bindings/binding.h"

typedef struct Key Key;

// Working memory, reused from table to table. It lives in one slot of the Lua stack.
typedef struct KeyList {
    int holder;
    lua_Integer count;
    lua_Integer capacity;
    Key *keys;
} KeyList;

KeyList push_key_list(lua_State *L);

// Lists the keys of the table at the absolute index `table`, but for the integers 1 to `skip`.
void list_keys(lua_State *L, KeyList *list, int table, lua_Integer skip);

// `position` counts from 0.
void push_key(lua_State *L, const KeyList *list, lua_Integer position);
