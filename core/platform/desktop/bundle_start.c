#include <SDL.h>
#include <limits.h>
#include <stdio.h>

#include "core/base/error.h"
#include "core/platform/bundle.h"

static bool mount_own(const char *base, const char *root, const char *folder) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s/%s", base, root, folder);
    return bundle_mount(path, folder);
}

static bool mount_beside(const char *base) {
    const char *roots[] = {"../share/undercroft", ".."};
    for (size_t i = 0; i < sizeof roots / sizeof *roots; i++) {
        if (mount_own(base, roots[i], "scripts") && mount_own(base, roots[i], "assets")) {
            return true;
        }
    }
    return FAIL("cannot find scripts/ and assets/ in %s.. or in %s../share/undercroft", base, base);
}

bool bundle_start(void) {
    char *base = SDL_GetBasePath();
    bool mounted = base ? mount_beside(base) : FAIL("cannot find the program's own folder");
    SDL_free(base);
    return mounted;
}
