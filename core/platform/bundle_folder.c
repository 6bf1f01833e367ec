#include "core/platform/bundle_folder.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/platform/bundle_key.h"
#include "core/platform/storage.h"

static bool join(char path[PATH_MAX], const char *root, const char *key, int key_length) {
    return snprintf(path, PATH_MAX, "%s/%.*s", root, key_length, key) < PATH_MAX ||
           FAIL("%s: a path in it is too long", root);
}

static BundleEntry refuse(const char *path, const char *reason) {
    error_set("%s: %s", path, reason);
    return BUNDLE_REFUSED;
}

// A folder on the way to something need not be asked whether it is closed: `lstat` will say.
static BundleEntry entry_at(const char *path, bool is_on_the_way) {
    struct stat status;
    if (lstat(path, &status) != 0) {
        return errno == ENOENT || errno == ENOTDIR ? BUNDLE_NOTHING : refuse(path, strerror(errno));
    }
    if (S_ISDIR(status.st_mode)) {
        bool is_open = is_on_the_way || access(path, R_OK | X_OK) == 0;
        return is_open ? BUNDLE_FOLDER : refuse(path, strerror(errno));
    }
    if (S_ISLNK(status.st_mode)) {
        return refuse(path, "a link, which is not followed");
    }
    return S_ISREG(status.st_mode) ? BUNDLE_FILE : refuse(path, "a pipe or a device, not a file");
}

static BundleEntry entry_below(const char *root, const char *key, int key_length) {
    char path[PATH_MAX];
    bool is_on_the_way = key_length < key_path_length(key);
    return join(path, root, key, key_length) ? entry_at(path, is_on_the_way) : BUNDLE_REFUSED;
}

BundleEntry folder_entry(const char *root, const char *key) {
    for (const char *slash = strchr(key, '/'); slash && slash[1]; slash = strchr(slash + 1, '/')) {
        BundleEntry parent = entry_below(root, key, (int)(slash - key));
        if (parent != BUNDLE_FOLDER) {
            return parent == BUNDLE_REFUSED ? BUNDLE_REFUSED : BUNDLE_NOTHING;
        }
    }
    return entry_below(root, key, key_path_length(key));
}

bool folder_read(const char *root, const char *key, Writer *contents) {
    char path[PATH_MAX];
    return join(path, root, key, key_path_length(key)) &&
           storage_read(path, BUNDLE_LARGEST_FILE, contents);
}

bool folder_list(const char *root, const char *key, Writer *names) {
    char path[PATH_MAX];
    return join(path, root, key, key_path_length(key)) && storage_list(path, names);
}
