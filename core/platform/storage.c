#include "core/platform/storage.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/base/hash.h"

enum { FILE_MODE = 0666, FOLDER_MODE = 0777, MOST_FINGERPRINTED = 20000 };

static bool fail_on(const char *path) {
    return FAIL("%s: %s", path, strerror(errno));
}

static bool copy_path(char copy[PATH_MAX], const char *path, const char *suffix) {
    errno = ENAMETOOLONG;
    return snprintf(copy, PATH_MAX, "%s%s", path, suffix) < PATH_MAX || fail_on(path);
}

bool storage_user_folder(Writer *path) {
    char *folder = SDL_GetPrefPath("", "undercroft");
    if (!folder) {
        return FAIL("cannot find a data folder: %s", SDL_GetError());
    }
    write_bytes(path, folder, strlen(folder) - 1); // without the final slash
    SDL_free(folder);
    return !path->failed;
}

bool storage_make_folder(const char *path) {
    char partial[PATH_MAX];
    if (!copy_path(partial, path, "/")) {
        return false;
    }
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(partial, FOLDER_MODE) != 0 && errno != EEXIST) {
            return fail_on(partial);
        }
        *slash = '/';
    }
    return access(partial, X_OK) == 0 || fail_on(path);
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
    static const char *const extensions[] = {".lua", ".svg", ".png", ".zip", ".txt"};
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

bool storage_read(const char *path, size_t largest, Writer *contents) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return fail_on(path);
    }
    char block[1 << 14];
    while (contents->size <= largest && !contents->failed && !feof(file) && !ferror(file)) {
        write_bytes(contents, block, fread(block, 1, sizeof block, file));
    }
    bool whole = !ferror(file) || fail_on(path);
    fclose(file);
    if (contents->size > largest) {
        return FAIL("%s: larger than the limit of %zu bytes", path, largest);
    }
    return whole && !contents->failed;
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

// Syncs and closes. Returns whether `so_far` and both of those succeeded.
static bool finish(int descriptor, bool so_far, const char *path) {
    bool synced = (so_far && fsync(descriptor) == 0) || fail_on(path);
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

bool storage_replace(const char *path, const void *data, size_t size) {
    char temporary[PATH_MAX];
    if (!copy_path(temporary, path, ".new")) {
        return false;
    }
    int descriptor = open(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, FILE_MODE);
    if (descriptor < 0) {
        return fail_on(path);
    }
    bool replaced = finish(descriptor, write_all(descriptor, data, size), path) &&
                    (rename(temporary, path) == 0 || fail_on(path));
    if (!replaced) {
        unlink(temporary);
    }
    return replaced && sync_folder_of(path);
}

LogOpening log_open(Log *log, const char *path, bool must_be_new) {
    int flags = O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC | (must_be_new ? O_EXCL : 0);
    int descriptor = open(path, flags, FILE_MODE);
    if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
        *log = (Log){true, descriptor};
        return LOG_OPENED;
    }
    LogOpening outcome = errno == EEXIST || errno == EWOULDBLOCK ? LOG_TAKEN : LOG_FAILED;
    fail_on(path);
    if (descriptor >= 0) {
        close(descriptor);
    }
    return outcome;
}

bool log_append(Log *log, const void *data, size_t size) {
    off_t end = lseek(log->descriptor, 0, SEEK_END);
    if (write_all(log->descriptor, data, size)) {
        return true;
    }
    int cause = errno;
    log_truncate(log, (size_t)end);
    return FAIL("%s", strerror(cause));
}

bool log_truncate(Log *log, size_t size) {
    return ftruncate(log->descriptor, (off_t)size) == 0 || FAIL("%s", strerror(errno));
}

bool log_close(Log *log) {
    bool closed = !log->is_open || close(log->descriptor) == 0;
    *log = (Log){0};
    return closed || FAIL("%s", strerror(errno));
}
