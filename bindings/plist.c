#include <plist/plist.h>
#include <stdlib.h>
#include <string.h>

#include "bindings/binding.h"
#include "bindings/modules.h"
#include "core/base/error.h"

#define PARSED_TYPE "ParsedPlist"

// libplist recurses without limit, so what could nest deeply is refused before it is parsed.
enum { LARGEST_XML = 1 << 20, LARGEST_BINARY = 1 << 14, MOST_CONTAINERS = 1000, DEEPEST = 32 };

// What libplist has allocated, where Lua will free it even after an error.
typedef struct Parsed {
    plist_t root;
    char *key;
    plist_dict_iter walks[DEEPEST];
} Parsed;

static int free_parsed(lua_State *L) {
    Parsed *parsed = lua_touserdata(L, 1);
    plist_free(parsed->root);
    free(parsed->key);
    for (int depth = 0; depth < DEEPEST; depth++) {
        free(parsed->walks[depth]);
    }
    return 0;
}

static void push_node(lua_State *L, Parsed *parsed, plist_t node, int depth);

static void push_dictionary(lua_State *L, Parsed *parsed, plist_t node, int depth) {
    lua_newtable(L);
    free(parsed->walks[depth]);
    plist_dict_new_iter(node, &parsed->walks[depth]);
    for (;;) {
        plist_t item = NULL;
        free(parsed->key);
        parsed->key = NULL;
        plist_dict_next_item(node, parsed->walks[depth], &parsed->key, &item);
        if (!item || !parsed->key) {
            return;
        }
        lua_pushstring(L, parsed->key);
        push_node(L, parsed, item, depth + 1);
        lua_rawset(L, -3);
    }
}

static void push_node(lua_State *L, Parsed *parsed, plist_t node, int depth) {
    plist_type type = depth < DEEPEST ? plist_get_node_type(node) : PLIST_NONE;
    luaL_checkstack(L, 3, NULL);
    if (type == PLIST_DICT) {
        push_dictionary(L, parsed, node, depth);
    } else if (type == PLIST_ARRAY) {
        lua_newtable(L);
        for (uint32_t i = 0; i < plist_array_get_size(node); i++) {
            push_node(L, parsed, plist_array_get_item(node, i), depth + 1);
            lua_rawseti(L, -2, (lua_Integer)i + 1);
        }
    } else if (type == PLIST_STRING) {
        lua_pushstring(L, plist_get_string_ptr(node, NULL));
    } else if (type == PLIST_BOOLEAN) {
        lua_pushboolean(L, plist_bool_val_is_true(node));
    } else if (type == PLIST_UINT) {
        uint64_t whole = 0;
        plist_get_uint_val(node, &whole);
        lua_pushinteger(L, (lua_Integer)whole);
    } else if (type == PLIST_REAL) {
        double real = 0;
        plist_get_real_val(node, &real);
        lua_pushnumber(L, real);
    } else {
        lua_pushnil(L);
    }
}

static bool is_binary(const char *bytes, size_t size) {
    return size >= strlen("bplist00") && plist_is_binary(bytes, (uint32_t)strlen("bplist00"));
}

static bool check_size(const char *bytes, size_t size) {
    if (is_binary(bytes, size)) {
        return size <= LARGEST_BINARY || FAIL("over the limit of %d bytes", LARGEST_BINARY);
    }
    if (size > LARGEST_XML) {
        return FAIL("over the limit of %d bytes", LARGEST_XML);
    }
    int containers = 0;
    for (const char *at = bytes; at < bytes + size; at++) {
        containers += *at == '<' && (strncmp(at, "<array", strlen("<array")) == 0 ||
                                     strncmp(at, "<dict", strlen("<dict")) == 0);
    }
    return containers <= MOST_CONTAINERS ||
           FAIL("over the limit of %d arrays and dictionaries", MOST_CONTAINERS);
}

static int parse(lua_State *L) {
    size_t size;
    const char *bytes = luaL_checklstring(L, 1, &size);
    if (!check_size(bytes, size)) {
        return push_outcome(L, false);
    }
    define_type(L, PARSED_TYPE, (const luaL_Reg[]){{"__gc", free_parsed}, {NULL, NULL}}, NULL);
    Parsed *parsed = new_object(L, PARSED_TYPE, sizeof *parsed, 0);
    // Not plist_from_memory, which since 2.3 also reads formats that check_size does not know.
    if (is_binary(bytes, size)) {
        plist_from_bin(bytes, (uint32_t)size, &parsed->root);
    } else {
        plist_from_xml(bytes, (uint32_t)size, &parsed->root);
    }
    if (plist_get_node_type(parsed->root) != PLIST_DICT) {
        return push_outcome(L, FAIL("not a property list that holds a dictionary"));
    }
    push_node(L, parsed, parsed->root, 0);
    return 1;
}

int open_plist(lua_State *L) {
    static const luaL_Reg functions[] = {{"parse", parse}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
