#include "core/platform/bundle.h"

#include <errno.h>
#include <limits.h>
#include <physfs.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "core/base/error.h"

static const char *physfs_reason(void) {
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

static bool mount_beside_program(const char *root, const char *folder) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s/%s", PHYSFS_getBaseDir(), root, folder);
    return PHYSFS_mount(path, folder, 1);
}

bool bundle_start(const char *program_name) {
    if (!PHYSFS_init(program_name)) {
        return FAIL("%s", physfs_reason());
    }
    const char *roots[] = {"../share/undercroft", ".."};
    for (size_t i = 0; i < sizeof roots / sizeof *roots; i++) {
        if (mount_beside_program(roots[i], "scripts") && mount_beside_program(roots[i], "assets")) {
            return true;
        }
    }
    return FAIL("cannot find scripts/ and assets/ in %s.. or in %s../share/undercroft",
                PHYSFS_getBaseDir(), PHYSFS_getBaseDir());
}

void bundle_stop(void) {
    PHYSFS_deinit();
}

bool bundle_mount(const char *real_path, const char *mount_point) {
    struct stat status;
    if (stat(real_path, &status) != 0) {
        return FAIL("%s: %s", real_path, strerror(errno));
    }
    if (!S_ISDIR(status.st_mode)) {
        const char *extension = strrchr(real_path, '.');
        // PhysicsFS would wait for ever on a pipe.
        if (!S_ISREG(status.st_mode) || !extension || strcasecmp(extension, ".zip") != 0) {
            return FAIL("%s: not a folder or a zip", real_path);
        }
        if (status.st_size > BUNDLE_LARGEST_ARCHIVE) {
            return FAIL("%s: larger than the limit of %d bytes", real_path, BUNDLE_LARGEST_ARCHIVE);
        }
    }
    return PHYSFS_mount(real_path, mount_point, 1) ||
           FAIL("%s: cannot be opened (%s)", real_path, physfs_reason());
}

void bundle_unmount(const char *real_path) {
    PHYSFS_unmount(real_path);
}

const char *bundle_origin(const char *path) {
    return PHYSFS_getRealDir(path);
}

BundleEntry bundle_entry(const char *path) {
    PHYSFS_Stat status;
    if (!PHYSFS_stat(path, &status)) {
        return BUNDLE_NOTHING;
    }
    if (status.filetype == PHYSFS_FILETYPE_DIRECTORY) {
        return BUNDLE_FOLDER;
    }
    return status.filetype == PHYSFS_FILETYPE_REGULAR ? BUNDLE_FILE : BUNDLE_NOTHING;
}

bool bundle_read(const char *path, Writer *contents) {
    if (bundle_entry(path) != BUNDLE_FILE) {
        return FAIL("%s: no such file", path);
    }
    PHYSFS_File *file = PHYSFS_openRead(path);
    if (!file) {
        return FAIL("%s: %s", path, physfs_reason());
    }
    char block[1 << 14];
    PHYSFS_sint64 count = 0;
    while (contents->size <= BUNDLE_LARGEST_FILE &&
           (count = PHYSFS_readBytes(file, block, sizeof block)) > 0) {
        write_bytes(contents, block, (size_t)count);
    }
    PHYSFS_close(file);
    if (count < 0) {
        return FAIL("%s: %s", path, physfs_reason());
    }
    if (contents->size > BUNDLE_LARGEST_FILE) {
        return FAIL("%s: larger than the limit of %d bytes", path, BUNDLE_LARGEST_FILE);
    }
    return !contents->failed;
}

static PHYSFS_EnumerateCallbackResult add_name(void *names, const char *folder, const char *name) {
    write_bytes(names, name, strlen(name) + 1);
    return PHYSFS_ENUM_OK;
}

bool bundle_list(const char *folder, Writer *names) {
    if (!PHYSFS_enumerate(folder, add_name, names)) {
        return FAIL("%s: %s", folder, physfs_reason());
    }
    return !names->failed;
}
