// Read-only scripts and art, from folders and zips. No path leads outside what is mounted.
#pragma once

#include "core/base/bytes.h"

enum { BUNDLE_LARGEST_FILE = 8 << 20, BUNDLE_LARGEST_ARCHIVE = 32 << 20 };

// Mounts the program's own scripts/ and assets/, from a checkout or an installation.
bool bundle_start(void);
void bundle_stop(void);

// Shows a folder or zip of the real file system at `mount_point`, in place of what was there.
// A damaged zip is refused.
bool bundle_mount(const char *real_path, const char *mount_point);
void bundle_unmount(const char *real_path);

// The real folder or zip that a path comes from, or NULL.
const char *bundle_origin(const char *path);

// BUNDLE_REFUSED is for what is there but will not be read: a link, a pipe, a device or a closed
// folder. The error says which.
typedef enum BundleEntry { BUNDLE_NOTHING, BUNDLE_FILE, BUNDLE_FOLDER, BUNDLE_REFUSED } BundleEntry;

BundleEntry bundle_entry(const char *path);

// Appends the file's bytes.
bool bundle_read(const char *path, Writer *contents);

// Appends each name in the folder, in no order, each ending in a zero byte. What is no folder has
// no names.
bool bundle_list(const char *folder, Writer *names);
