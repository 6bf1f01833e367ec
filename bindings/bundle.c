#include "core/platform/bundle.h"

#include "bindings/binding.h"
#include "bindings/modules.h"

static int read_file(lua_State *L) {
    const char *path = check_text(L, 1);
    Writer *contents = push_scratch(L);
    return return_contents(L, contents, bundle_read(path, contents));
}

static int list_folder(lua_State *L) {
    const char *folder = check_text(L, 1);
    Writer *names = push_scratch(L);
    return return_names(L, names, bundle_list(folder, names));
}

static int kind_of_entry(lua_State *L) {
    static const char *const kinds[] = {
        [BUNDLE_NOTHING] = NULL, [BUNDLE_FILE] = "file", [BUNDLE_FOLDER] = "folder"};
    BundleEntry entry = bundle_entry(check_text(L, 1));
    if (entry == BUNDLE_REFUSED) {
        return push_outcome(L, false);
    }
    lua_pushstring(L, kinds[entry]);
    return 1;
}

static int mount(lua_State *L) {
    const char *real_path = check_text(L, 1);
    return push_outcome(L, bundle_mount(real_path, check_text(L, 2)));
}

static int unmount(lua_State *L) {
    bundle_unmount(check_text(L, 1));
    return 0;
}

static int origin(lua_State *L) {
    lua_pushstring(L, bundle_origin(check_text(L, 1)));
    return 1;
}

int open_bundle(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"read", read_file}, {"list", list_folder}, {"kind", kind_of_entry},
        {"mount", mount},    {"unmount", unmount},  {"origin", origin},
        {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
