// What lies below a real folder, by key. No link below it is followed.
#pragma once

#include "core/platform/bundle.h"

BundleEntry folder_entry(const char *root, const char *key);

// For a key that folder_entry has found to be a file, or a folder.
bool folder_read(const char *root, const char *key, Writer *contents);
bool folder_list(const char *root, const char *key, Writer *names);
