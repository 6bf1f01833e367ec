#include "bindings/order.h"

#include <stdlib.h>
#include <string.h>

#include "bindings/modules.h"

enum { MOST_TO_INSERT = 16 };

typedef enum Rank { RANK_NUMBER, RANK_STRING, RANK_BOOLEAN, RANK_OBJECT } Rank;

// The holder keeps the array at 0, the nth key found at n, and that key's group name at -n.
struct Key {
    Rank rank;
    const char *text;
    size_t length;
    long double number; // holds every Lua integer and float exactly
    lua_Integer found;
};

static int compare_keys(const void *first, const void *second) {
    const Key *a = first;
    const Key *b = second;
    if (a->rank != b->rank) {
        return a->rank < b->rank ? -1 : 1;
    }
    // Most keys are names, which differ in their first letter. An empty one ends in a zero byte.
    if (a->text[0] != b->text[0]) {
        return (unsigned char)a->text[0] < (unsigned char)b->text[0] ? -1 : 1;
    }
    int by_text = memcmp(a->text, b->text, a->length < b->length ? a->length : b->length);
    if (by_text != 0) {
        return by_text;
    }
    if (a->length != b->length) {
        return a->length < b->length ? -1 : 1;
    }
    return (a->number > b->number) - (a->number < b->number);
}

// Nearly every table is small, and for those qsort's own overhead is most of the cost.
static void sort_keys(Key *keys, lua_Integer count) {
    if (count > MOST_TO_INSERT) {
        qsort(keys, (size_t)count, sizeof(Key), compare_keys);
        return;
    }
    for (lua_Integer next = 1; next < count; next++) {
        Key key = keys[next];
        lua_Integer place = next;
        for (; place > 0 && compare_keys(&keys[place - 1], &key) > 0; place--) {
            keys[place] = keys[place - 1];
        }
        keys[place] = key;
    }
}

KeyList push_key_list(lua_State *L) {
    lua_newtable(L);
    return (KeyList){.holder = lua_gettop(L)};
}

static void refuse_key(lua_State *L, const char *type) {
    luaL_error(L,
               "a %s is used as a table key, and has no stable order; "
               "use numbers, strings, booleans, entities or tiles",
               type);
}

static void describe_object(lua_State *L, const KeyList *list, Key *key) {
    const char *type = luaL_typename(L, -1);
    if (luaL_getmetafield(L, -1, "__order") == LUA_TNIL) {
        refuse_key(L, type);
    }
    lua_pushvalue(L, -2);
    lua_call(L, 1, 2);
    if (lua_type(L, -2) != LUA_TSTRING || !lua_isinteger(L, -1)) {
        luaL_error(L, "__order must return a group name and an integer");
    }
    key->rank = RANK_OBJECT;
    key->number = (long double)lua_tointeger(L, -1);
    key->text = lua_tolstring(L, -2, &key->length);
    lua_pop(L, 1);
    lua_rawseti(L, list->holder, -key->found);
}

static void describe_key(lua_State *L, const KeyList *list, Key *key) {
    switch (lua_rawgeti(L, list->holder, key->found)) {
    case LUA_TNUMBER:
        key->number =
            lua_isinteger(L, -1) ? (long double)lua_tointeger(L, -1) : lua_tonumber(L, -1);
        break;
    case LUA_TSTRING:
        key->rank = RANK_STRING;
        key->text = lua_tolstring(L, -1, &key->length);
        break;
    case LUA_TBOOLEAN:
        key->rank = RANK_BOOLEAN;
        key->number = lua_toboolean(L, -1);
        break;
    default:
        describe_object(L, list, key);
    }
    lua_pop(L, 1);
}

static void collect_keys(lua_State *L, KeyList *list, int table, lua_Integer skip) {
    list->count = 0;
    lua_pushnil(L);
    while (lua_next(L, table)) {
        lua_pop(L, 1);
        lua_Integer index = lua_isinteger(L, -1) ? lua_tointeger(L, -1) : 0;
        if (index < 1 || index > skip) {
            lua_pushvalue(L, -1);
            lua_rawseti(L, list->holder, ++list->count);
        }
    }
}

// Lua aligns userdata for its own types only, and a long double needs more.
static void reserve_keys(lua_State *L, KeyList *list) {
    list->capacity = 2 * list->count;
    char *memory = lua_newuserdatauv(L, sizeof(Key) * (size_t)(list->capacity + 1), 0);
    list->keys = (Key *)(memory + (0 - (uintptr_t)memory) % _Alignof(Key));
    lua_rawseti(L, list->holder, 0);
}

void list_keys(lua_State *L, KeyList *list, int table, lua_Integer skip) {
    collect_keys(L, list, table, skip);
    if (list->count == 0) {
        return;
    }
    if (list->count > list->capacity) {
        reserve_keys(L, list);
    }
    for (lua_Integer i = 0; i < list->count; i++) {
        list->keys[i] = (Key){.rank = RANK_NUMBER, .text = "", .found = i + 1};
        describe_key(L, list, &list->keys[i]);
    }
    sort_keys(list->keys, list->count);
    for (lua_Integer i = 1; i < list->count; i++) {
        const Key *key = &list->keys[i];
        if (key->rank == RANK_OBJECT && compare_keys(key - 1, key) == 0) {
            refuse_key(L, key->text);
        }
    }
}

void push_key(lua_State *L, const KeyList *list, lua_Integer position) {
    lua_rawgeti(L, list->holder, list->keys[position].found);
}

static int ordered_keys(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    KeyList list = push_key_list(L);
    list_keys(L, &list, 1, 0);
    lua_createtable(L, (int)list.count, 0);
    for (lua_Integer i = 0; i < list.count; i++) {
        push_key(L, &list, i);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

int open_order(lua_State *L) {
    static const luaL_Reg functions[] = {{"keys", ordered_keys}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
