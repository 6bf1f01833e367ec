#include "core/platform/packing.h"

#include "bindings/binding.h"
#include "bindings/modules.h"

enum { MOST_FILES = 100000, LARGEST_INFLATED = 64 << 20 };

// The table keeps the string alive.
static const char *string_field(lua_State *L, const char *name, size_t *length) {
    if (lua_getfield(L, -1, name) != LUA_TSTRING) {
        luaL_error(L, "field '%s' must be a string", name);
    }
    const char *text = lua_tolstring(L, -1, length);
    lua_pop(L, 1);
    return text;
}

static int write_zip(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    size_t count = (size_t)lua_rawlen(L, 1);
    luaL_argcheck(L, count >= 1 && count <= MOST_FILES, 1, "1 to 100000 files expected");
    PackedFile *files = lua_newuserdatauv(L, count * sizeof *files, 0);
    for (size_t i = 0; i < count; i++) {
        bool is_plain =
            lua_rawgeti(L, 1, (lua_Integer)i + 1) == LUA_TTABLE && metatable_address(L, -1) == NULL;
        luaL_argcheck(L, is_plain, 1, "each file must be a plain table");
        files[i].name = string_field(L, "name", NULL);
        files[i].bytes = string_field(L, "bytes", &files[i].size);
        lua_pop(L, 1);
    }
    Writer *zip = push_scratch(L);
    return return_contents(L, zip, packing_write_zip(files, count, zip));
}

static int inflate_bytes(lua_State *L) {
    size_t size;
    const char *bytes = luaL_checklstring(L, 1, &size);
    size_t largest = (size_t)check_range(L, 2, 0, LARGEST_INFLATED);
    Writer *contents = push_scratch(L);
    return return_contents(L, contents, packing_inflate(bytes, size, largest, contents));
}

int open_packing(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"zip", write_zip}, {"inflate", inflate_bytes}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
