// What lies in a zip, by key. It is held in memory, so jobs can share it and its file may change.
#pragma once

#include "core/platform/bundle.h"

typedef struct Archive Archive;

// NULL if it is damaged, or names a file twice or outside itself.
Archive *archive_open(const char *path);
// NULL may be closed.
void archive_close(Archive *archive);

BundleEntry archive_entry(const Archive *archive, const char *key);

// For a key that archive_entry has found to be a file, or a folder.
bool archive_read(const Archive *archive, const char *key, Writer *contents);
bool archive_list(const Archive *archive, const char *key, Writer *names);
