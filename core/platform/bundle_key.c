#include "core/platform/bundle_key.h"

#include <string.h>

static bool is_name(const char *start, size_t length, const char *name) {
    return length == strlen(name) && strncmp(start, name, length) == 0;
}

bool key_from_path(char key[PATH_MAX], const char *path) {
    size_t size = 0;
    while (*path) {
        size_t length = strcspn(path, "/");
        if (is_name(path, length, "..") || size + length + sizeof "/" > PATH_MAX) {
            return false;
        }
        if (length > 0 && !is_name(path, length, ".")) {
            memcpy(key + size, path, length);
            size += length;
            key[size++] = '/';
        }
        path += length;
        path += strspn(path, "/");
    }
    key[size] = '\0';
    return true;
}

const char *key_below(const char *key, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(key, folder, length) == 0 ? key + length : NULL;
}

int key_path_length(const char *key) {
    return key[0] ? (int)strlen(key) - 1 : 0;
}
