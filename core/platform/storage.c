#include "core/platform/storage.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/platform/keeper.h"

enum {
    FILE_MODE = 0666,
    FOLDER_MODE = 0777,
    PRIVATE_FOLDER_MODE = 0700,
    MOST_FINGERPRINTED = 20000
};
enum { LONGEST_LOCK_WAIT_MS = 3000 };

static bool fail_on(const char *path) {
    return FAIL("%s: %s", path, strerror(errno));
}

static bool copy_path(char copy[PATH_MAX], const char *path, const char *suffix) {
    errno = ENAMETOOLONG;
    return snprintf(copy, PATH_MAX, "%s%s", path, suffix) < PATH_MAX || fail_on(path);
}

bool storage_resolve(const char *path, Writer *resolved) {
    char absolute[PATH_MAX];
    if (!realpath(path, absolute)) {
        return fail_on(path);
    }
    write_bytes(resolved, absolute, strlen(absolute));
    return !resolved->failed;
}

static bool make_folder(const char *path, mode_t mode) {
    char partial[PATH_MAX];
    if (!copy_path(partial, path, "/")) {
        return false;
    }
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(partial, mode) != 0 && errno != EEXIST) {
            return fail_on(partial);
        }
        *slash = '/';
    }
    return access(partial, X_OK) == 0 || fail_on(path);
}

bool storage_make_folder(const char *path) {
    return make_folder(path, FOLDER_MODE);
}

// By the XDG Base Directory Specification. SDL_GetPrefPath takes an empty variable for the root.
static bool name_user_folder(char folder[PATH_MAX]) {
    const char *data_home = getenv("XDG_DATA_HOME");
    if (data_home && data_home[0] == '/') {
        return copy_path(folder, data_home, "/undercroft");
    }
    const char *home = getenv("HOME");
    if (home && home[0]) {
        return copy_path(folder, home, "/.local/share/undercroft");
    }
    return FAIL("there is no data folder, because HOME is not set");
}

bool storage_user_folder(Writer *path) {
    char folder[PATH_MAX];
    if (!name_user_folder(folder) || !make_folder(folder, PRIVATE_FOLDER_MODE)) {
        return false;
    }
    write_bytes(path, folder, strlen(folder));
    return !path->failed;
}

bool storage_list(const char *folder, Writer *names) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return fail_on(folder);
    }
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            write_bytes(names, entry->d_name, strlen(entry->d_name) + 1);
        }
    }
    closedir(listing);
    return !names->failed;
}

// A game's own saves must not count, or a data folder inside a mod would reload it for ever.
static bool is_source(const char *name) {
    static const char *const extensions[] = {".lua", ".svg",   ".png", ".jpg", ".zip",
                                             ".txt", ".plist", ".wav", ".ogg", ".json",
                                             ".tmj", ".tsj",   ".tsx"};
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < sizeof extensions / sizeof *extensions; i++) {
        if (strcasecmp(extension, extensions[i]) == 0) {
            return true;
        }
    }
    return false;
}

// `budget` counts entries down, so that a vast or looping tree cannot stall the caller.
static uint64_t fingerprint_at(int parent, const char *name, int *budget) {
    struct stat status;
    if (--*budget < 0 || fstatat(parent, name, &status, 0) != 0) {
        return 0;
    }
    if (!S_ISDIR(status.st_mode)) {
        const int64_t facts[] = {status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
        return is_source(name) ? hash_bytes(hash_bytes(0, name, strlen(name)), facts, sizeof facts)
                               : 0;
    }
    int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    DIR *listing = descriptor < 0 ? NULL : fdopendir(descriptor);
    if (!listing) {
        return 0;
    }
    uint64_t sum = 0; // a sum, because a folder lists its files in no fixed order
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        sum += entry->d_name[0] == '.' ? 0 : fingerprint_at(descriptor, entry->d_name, budget);
    }
    closedir(listing);
    return sum == 0 ? 0 : hash_bytes(sum, name, strlen(name));
}

uint64_t storage_fingerprint(const char *path) {
    int budget = MOST_FINGERPRINTED;
    return fingerprint_at(AT_FDCWD, path, &budget);
}

static bool too_large(const char *path, size_t largest) {
    return FAIL("%s: larger than the limit of %zu bytes", path, largest);
}

static bool read_all(int descriptor, const char *path, size_t largest, Writer *contents) {
    struct stat status;
    if (fstat(descriptor, &status) != 0 || fcntl(descriptor, F_SETFL, 0) != 0) {
        return fail_on(path);
    }
    if (S_ISREG(status.st_mode) && (size_t)status.st_size > largest) {
        return too_large(path, largest);
    }
    char block[1 << 14];
    for (ssize_t count = -1; count != 0 && !contents->failed;) {
        count = read(descriptor, block, sizeof block);
        if (count < 0 && errno != EINTR) {
            return fail_on(path);
        }
        write_bytes(contents, block, count < 0 ? 0 : (size_t)count);
        if (contents->size > largest) {
            return too_large(path, largest);
        }
    }
    if (S_ISFIFO(status.st_mode) && contents->size == 0) {
        return FAIL("%s: a pipe that nothing is writing to", path);
    }
    return !contents->failed;
}

bool storage_read(const char *path, size_t largest, Writer *contents) {
    // Without O_NONBLOCK, opening a pipe waits for ever for its other end.
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return fail_on(path);
    }
    bool whole = read_all(descriptor, path, largest, contents);
    close(descriptor);
    return whole;
}

static bool is_pipe_or_device(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

static bool refuse_pipe_or_device(const char *path) {
    return FAIL("%s: a pipe or a device, not a file", path);
}

// Returns a descriptor of an ordinary file, or -1 with the error and errno both set.
static int open_for_writing(const char *path, int flags) {
    if (is_pipe_or_device(path)) {
        refuse_pipe_or_device(path);
        errno = flags & O_EXCL ? EEXIST : EINVAL;
        return -1;
    }
    int descriptor = open(path, flags | O_WRONLY | O_CREAT | O_NONBLOCK | O_CLOEXEC, FILE_MODE);
    if (descriptor < 0) {
        int cause = errno;
        fail_on(path);
        errno = cause;
    }
    return descriptor;
}

static bool write_all(int descriptor, const uint8_t *data, size_t size) {
    while (size > 0) {
        ssize_t written = write(descriptor, data, size);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        if (written > 0) {
            data += written;
            size -= (size_t)written;
        }
    }
    return true;
}

// Some shared folders can neither sync nor lock. Saving there is better than not saving.
static bool is_unsupported(int cause) {
    return cause == EINVAL || cause == ENOLCK || cause == ENOSYS || cause == ENOTSUP;
}

static bool take_lock(int descriptor) {
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || is_unsupported(errno);
}

// Syncs and closes. Returns whether `so_far` and both of those succeeded.
static bool finish(int descriptor, bool so_far, const char *path) {
    bool synced = (so_far && (fsync(descriptor) == 0 || is_unsupported(errno))) || fail_on(path);
    bool closed = close(descriptor) == 0;
    return synced && (closed || fail_on(path));
}

// Until its folder is synced, a rename may not survive a power cut.
static bool sync_folder_of(const char *path) {
    char copy[PATH_MAX];
    if (!copy_path(copy, path, "")) {
        return false;
    }
    int descriptor = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return descriptor < 0 ? fail_on(path) : finish(descriptor, true, path);
}

static bool is_file_at(int descriptor, const char *path) {
    struct stat held;
    struct stat named;
    return fstat(descriptor, &held) == 0 && stat(path, &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

static bool is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

// Returns a descriptor that holds the temporary file's lock, or -1. Whoever held it before has
// renamed or removed it, so the name is checked again once the lock is taken.
static int claim_temporary(const char *temporary) {
    if (is_link(temporary)) {
        error_set("%s: a link, not a file", temporary);
        return -1;
    }
    for (int waited_ms = 0; waited_ms < LONGEST_LOCK_WAIT_MS; waited_ms++) {
        int descriptor = open_for_writing(temporary, 0);
        if (descriptor < 0) {
            return -1;
        }
        bool is_locked = take_lock(descriptor);
        if (is_locked && is_file_at(descriptor, temporary)) {
            return descriptor;
        }
        bool may_retry = is_locked || errno == EWOULDBLOCK || fail_on(temporary);
        close(descriptor);
        if (!may_retry) {
            return -1;
        }
        SDL_Delay(1);
    }
    error_set("%s: another copy of the game is writing it", temporary);
    return -1;
}

// The owner must be able to take over a temporary file. Not every disk has permissions to set.
static void copy_permissions(const char *path, int descriptor) {
    struct stat status;
    if (stat(path, &status) == 0) {
        fchmod(descriptor, (status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO)) | S_IWUSR);
    }
}

// Works on a duplicate, so that closing is checked before the rename without losing the lock.
static bool fill_temporary(int lock, const char *path, const void *data, size_t size) {
    int descriptor = dup(lock);
    if (descriptor < 0) {
        return fail_on(path);
    }
    copy_permissions(path, descriptor);
    bool written = ftruncate(descriptor, 0) == 0 && write_all(descriptor, data, size);
    return finish(descriptor, written, path);
}

static bool replace_file(const char *path, const void *data, size_t size) {
    char temporary[PATH_MAX];
    int lock = copy_path(temporary, path, ".new") ? claim_temporary(temporary) : -1;
    if (lock < 0) {
        return false;
    }
    if (!fill_temporary(lock, path, data, size) ||
        !(rename(temporary, path) == 0 || fail_on(path))) {
        unlink(temporary);
        close(lock);
        return false;
    }
    keeper_note_change(lock, 0);
    bool released = close(lock) == 0 || fail_on(path);
    return sync_folder_of(path) && released;
}

bool storage_replace(const char *path, const void *data, size_t size) {
    if (is_pipe_or_device(path)) {
        return refuse_pipe_or_device(path);
    }
    if (!is_link(path)) {
        return replace_file(path, data, size);
    }
    char target[PATH_MAX];
    if (!realpath(path, target)) {
        return FAIL("%s: a link that cannot be followed (%s)", path, strerror(errno));
    }
    return replace_file(target, data, size);
}

bool storage_deliver(const char *path, const void *data, size_t size) {
    if (!is_pipe_or_device(path)) {
        return storage_replace(path, data, size);
    }
    int descriptor = open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return errno == ENXIO ? FAIL("%s: nothing is reading it", path) : fail_on(path);
    }
    bool written = fcntl(descriptor, F_SETFL, 0) == 0 && write_all(descriptor, data, size);
    return finish(descriptor, written, path);
}

LogOpening log_open(Log *log, const char *path, bool must_be_new) {
    int descriptor = open_for_writing(path, O_APPEND | (must_be_new ? O_EXCL : 0));
    if (descriptor < 0) {
        return errno == EEXIST ? LOG_TAKEN : LOG_FAILED;
    }
    if (!take_lock(descriptor) || !keeper_claim(descriptor)) {
        LogOpening outcome = errno == EWOULDBLOCK ? LOG_TAKEN : LOG_FAILED;
        fail_on(path);
        close(descriptor);
        return outcome;
    }
    *log = (Log){.is_open = true, .descriptor = descriptor};
    return LOG_OPENED;
}

bool log_append(Log *log, const void *data, size_t size) {
    if (log->owes_truncation && !log_truncate(log, log->owed_size)) {
        return false;
    }
    off_t end = lseek(log->descriptor, 0, SEEK_END);
    if (end >= 0 && write_all(log->descriptor, data, size)) {
        keeper_note_change(log->descriptor, (size_t)end);
        return true;
    }
    int cause = errno;
    if (end >= 0) {
        log_truncate(log, (size_t)end);
    }
    return FAIL("%s", strerror(cause));
}

bool log_truncate(Log *log, size_t size) {
    log->owes_truncation = ftruncate(log->descriptor, (off_t)size) != 0;
    log->owed_size = size;
    keeper_note_change(log->descriptor, 0);
    return !log->owes_truncation || FAIL("%s", strerror(errno));
}

bool log_close(Log *log) {
    if (log->is_open) {
        keeper_release(log->descriptor);
    }
    bool closed = !log->is_open || close(log->descriptor) == 0;
    *log = (Log){0};
    return closed || FAIL("%s", strerror(errno));
}
