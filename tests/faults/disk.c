// A faulty disk for tests, put under the program with LD_PRELOAD.
//
//   DISK_FOLDER    only paths that start with this are affected
//   DISK_TRACE     a file that gets a "call size path" line for each call, numbered from 1
//   DISK_FAULT     fail        call number DISK_FAULT_AT fails
//                  kill        the process is killed just before that call
//                  tear-fail   that call writes half its bytes, and the next two calls fail
//                  tear-kill   that call writes half its bytes, and the process is killed
//                  full        there is room for only DISK_FAULT_AT more bytes
//                  read-only   nothing can be made or opened for writing
//                  shared      as on some network disks, nothing can be synced or locked
//
// The real calls are made by number, so this needs Linux.
#undef _FORTIFY_SOURCE // it would define `open` in the header

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { MOST_DESCRIPTORS = 256, FAILURES_AFTER_A_TEAR = 2, TRACE_MODE = 0666 };
enum { STOPPED_TIME = 1000000000 };

// By descriptor. Empty for a file that is elsewhere or is only being read.
static char watched_paths[MOST_DESCRIPTORS][PATH_MAX];
static long calls;
static size_t bytes_written;

static const char *setting(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

static bool fault_is(const char *name) {
    return strcmp(setting("DISK_FAULT"), name) == 0;
}

static long fault_point(void) {
    return strtol(setting("DISK_FAULT_AT"), NULL, 10);
}

static bool is_on_disk(const char *path) {
    const char *folder = setting("DISK_FOLDER");
    return folder[0] && strncmp(path, folder, strlen(folder)) == 0;
}

static bool is_watched(int descriptor) {
    return descriptor >= 0 && descriptor < MOST_DESCRIPTORS && watched_paths[descriptor][0];
}

static void watch(int descriptor, const char *path) {
    if (descriptor >= 0 && descriptor < MOST_DESCRIPTORS) {
        memmove(watched_paths[descriptor], path, strlen(path) + 1);
    }
}

static int fail_with(int cause) {
    errno = cause;
    return -1;
}

static void trace(const char *call, size_t size, const char *path) {
    int flags = O_WRONLY | O_APPEND | O_CREAT;
    int file = (int)syscall(SYS_openat, AT_FDCWD, setting("DISK_TRACE"), flags, TRACE_MODE);
    if (file >= 0) {
        dprintf(file, "%s %zu %s\n", call, size, path);
        syscall(SYS_close, file);
    }
}

// Counts a call, and says whether it must fail.
static bool strikes(const char *call, size_t size, const char *path) {
    trace(call, size, path);
    long since = ++calls - fault_point();
    if (since == 0 && fault_is("kill")) {
        raise(SIGKILL);
    }
    if (fault_is("tear-fail")) {
        return since > 0 && since <= FAILURES_AFTER_A_TEAR;
    }
    return since == 0 && fault_is("fail");
}

static bool strikes_descriptor(const char *call, size_t size, int descriptor) {
    return is_watched(descriptor) && strikes(call, size, watched_paths[descriptor]);
}

// The C library gives these functions' parameters reserved names.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    mode_t mode = flags & O_CREAT ? va_arg(rest, mode_t) : 0;
    va_end(rest);

    bool writes = (flags & O_ACCMODE) != O_RDONLY;
    bool is_for_saving = is_on_disk(path) && (writes || (flags & O_DIRECTORY));
    if (is_on_disk(path) && strikes(is_for_saving ? "open" : "open-to-read", 0, path)) {
        return fail_with(EIO);
    }
    if (is_for_saving && writes && fault_is("read-only")) {
        return fail_with(EROFS);
    }
    int descriptor = (int)syscall(SYS_openat, AT_FDCWD, path, flags, mode);
    watch(descriptor, is_for_saving ? path : "");
    return descriptor;
}

int dup(int descriptor) {
    int copy = (int)syscall(SYS_dup, descriptor);
    watch(copy, is_watched(descriptor) ? watched_paths[descriptor] : "");
    return copy;
}

ssize_t write(int descriptor, const void *data, size_t size) {
    if (!is_watched(descriptor)) {
        return syscall(SYS_write, descriptor, data, size);
    }
    if (strikes_descriptor("write", size, descriptor)) {
        return fail_with(EIO);
    }
    if (fault_is("full")) {
        size_t room = (size_t)fault_point() - bytes_written;
        if (room == 0) {
            return fail_with(ENOSPC);
        }
        size = size < room ? size : room;
        bytes_written += size;
    }
    bool tears = calls == fault_point() && (fault_is("tear-fail") || fault_is("tear-kill"));
    ssize_t written = syscall(SYS_write, descriptor, data, tears ? size / 2 : size);
    if (tears && fault_is("tear-kill")) {
        raise(SIGKILL);
    }
    return written;
}

int flock(int descriptor, int operation) {
    bool fails = is_watched(descriptor) && fault_is("shared");
    return fails ? fail_with(ENOLCK) : (int)syscall(SYS_flock, descriptor, operation);
}

int fsync(int descriptor) {
    if (is_watched(descriptor) && fault_is("shared")) {
        return fail_with(EINVAL);
    }
    bool fails = strikes_descriptor("fsync", 0, descriptor);
    return fails ? fail_with(EIO) : (int)syscall(SYS_fsync, descriptor);
}

int ftruncate(int descriptor, off_t size) {
    bool fails = strikes_descriptor("ftruncate", 0, descriptor);
    return fails ? fail_with(EIO) : (int)syscall(SYS_ftruncate, descriptor, size);
}

// As on Linux, the descriptor is gone even if closing fails.
int close(int descriptor) {
    bool fails = strikes_descriptor("close", 0, descriptor);
    watch(descriptor, "");
    int result = (int)syscall(SYS_close, descriptor);
    return fails ? fail_with(EIO) : result;
}

int rename(const char *from, const char *to) {
    bool fails = is_on_disk(to) && strikes("rename", 0, to);
    return fails ? fail_with(EIO) : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int mkdir(const char *path, mode_t mode) {
    bool fails = is_on_disk(path) && fault_is("read-only") && access(path, F_OK) != 0;
    return fails ? fail_with(EROFS) : mkdirat(AT_FDCWD, path, mode);
}

// A save holds its date. With the clock stopped, games that go the same way leave the same files.
time_t time(time_t *now) {
    if (now) {
        *now = STOPPED_TIME;
    }
    return STOPPED_TIME;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
