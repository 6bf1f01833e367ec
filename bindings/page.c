#include "core/platform/page.h"

#include "bindings/binding.h"
#include "bindings/modules.h"

static int exists(lua_State *L) {
    lua_pushboolean(L, page_exists());
    return 1;
}

static int download(lua_State *L) {
    const char *name = check_text(L, 1);
    size_t size;
    const char *bytes = luaL_checklstring(L, 2, &size);
    page_download(name, bytes, size);
    return 0;
}

static int choose_file(lua_State *L) {
    page_choose_file();
    return 0;
}

static int copy_link(lua_State *L) {
    page_copy_link(check_text(L, 1));
    return 0;
}

static int switch_fullscreen(lua_State *L) {
    page_switch_fullscreen();
    return 0;
}

static int take_query(lua_State *L) {
    Writer *words = push_scratch(L);
    return return_names(L, words, page_take_query(words));
}

int open_page(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"exists", exists},
        {"download", download},
        {"chooseFile", choose_file},
        {"copyLink", copy_link},
        {"switchFullscreen", switch_fullscreen},
        {"takeQuery", take_query},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    return 1;
}
