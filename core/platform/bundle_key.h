// A key is a path in its one spelling: each name followed by a slash, as in "art/bat.svg/". The top
// folder's is empty. So a folder's key begins the keys of exactly what lies in it.
#pragma once

#include <limits.h>
#include <stdbool.h>

// False if the path has ".." in it, or is too long.
bool key_from_path(char key[PATH_MAX], const char *path);

// The rest of `key`, or NULL unless it is at or below `folder`.
const char *key_below(const char *key, const char *folder);

// The length without the last slash, for "%.*s".
int key_path_length(const char *key);
