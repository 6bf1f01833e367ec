// The user's own files: saves and journals. Every failure names the file and the cause.
#pragma once

#include "core/base/bytes.h"

// Appends the path of the folder that the system gives this program for its data, and makes it.
bool storage_user_folder(Writer *path);

// Appends the absolute path of something that exists, with no links or dots in it.
bool storage_resolve(const char *path, Writer *resolved);

// Makes the folder and any missing parents.
bool storage_make_folder(const char *path);

// Appends each name in the folder, in no order, each ending in a zero byte.
bool storage_list(const char *folder, Writer *names);

// A number that changes with any script, picture, sound, map, zip or text at or below the path.
// Hidden files do not count. 0 when there is none.
uint64_t storage_fingerprint(const char *path);

// Appends the file's bytes. A file over `largest` bytes is refused, and so is a pipe that nothing
// is writing to.
bool storage_read(const char *path, size_t largest, Writer *contents);

// Whatever fails or crashes, the file holds either all of `data` or what it held before. Processes
// that replace one file take turns, by locking its temporary file where the disk has locks. A link
// is followed and stays. A pipe or a device is refused.
bool storage_replace(const char *path, const void *data, size_t size);

// For output whose place the user names: as storage_replace, but a pipe or a device is written to.
bool storage_deliver(const char *path, const void *data, size_t size);

// A file that is only added to, held by one process at a time. The zero value is closed.
typedef struct Log {
    bool is_open;
    int descriptor;
    bool owes_truncation;
    size_t owed_size;
} Log;

typedef enum LogOpening { LOG_OPENED, LOG_TAKEN, LOG_FAILED } LogOpening;

// LOG_TAKEN: another process holds it or, with `must_be_new`, it exists.
LogOpening log_open(Log *log, const char *path, bool must_be_new);

// Once this returns true, killing the process cannot lose the bytes. Failure adds nothing.
bool log_append(Log *log, const void *data, size_t size);
// If this fails, nothing more is added until it has been done, so no line follows a torn one.
bool log_truncate(Log *log, size_t size);
// The log is closed even if this fails.
bool log_close(Log *log);
