#include "core/platform/bundle.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "core/base/error.h"
#include "core/platform/bundle_folder.h"
#include "core/platform/bundle_key.h"
#include "core/platform/bundle_zip.h"

typedef struct Mount {
    char *real_path;
    char *key;
    Archive *archive; // NULL for a folder
    struct Mount *next;
} Mount;

// The oldest first.
static Mount *mounts;

static void free_mount(Mount *mount) {
    archive_close(mount->archive);
    free(mount->real_path);
    free(mount->key);
    free(mount);
}

static void remove_mount(Mount **link) {
    Mount *mount = *link;
    *link = mount->next;
    free_mount(mount);
}

static bool add_mount(const char *real_path, const char *key, Archive *archive) {
    Mount *mount = malloc(sizeof *mount);
    if (!mount) {
        archive_close(archive);
        return FAIL_NO_MEMORY();
    }
    *mount = (Mount){strdup(real_path), strdup(key), archive, NULL};
    if (!mount->real_path || !mount->key) {
        free_mount(mount);
        return FAIL_NO_MEMORY();
    }
    Mount **link = &mounts;
    while (*link && strcmp((*link)->key, key) != 0) {
        link = &(*link)->next;
    }
    if (*link) {
        remove_mount(link);
    }
    mount->next = *link;
    *link = mount;
    return true;
}

bool bundle_mount(const char *real_path, const char *mount_point) {
    char key[PATH_MAX];
    if (!key_from_path(key, mount_point) || !key[0]) {
        return FAIL("nothing can be mounted at '%s'", mount_point);
    }
    struct stat status;
    if (stat(real_path, &status) != 0) {
        return FAIL("%s: %s", real_path, strerror(errno));
    }
    if (S_ISDIR(status.st_mode)) {
        return folder_entry(real_path, "") != BUNDLE_REFUSED && add_mount(real_path, key, NULL);
    }
    const char *extension = strrchr(real_path, '.');
    if (!S_ISREG(status.st_mode) || !extension || strcasecmp(extension, ".zip") != 0) {
        return FAIL("%s: not a folder or a zip", real_path);
    }
    Archive *archive = archive_open(real_path);
    return archive && add_mount(real_path, key, archive);
}

void bundle_unmount(const char *real_path) {
    for (Mount **link = &mounts; *link;) {
        if (strcmp((*link)->real_path, real_path) == 0) {
            remove_mount(link);
        } else {
            link = &(*link)->next;
        }
    }
}

void bundle_stop(void) {
    while (mounts) {
        remove_mount(&mounts);
    }
}

typedef struct Place {
    char key[PATH_MAX];
    const Mount *mount;
    const char *inner; // the key within the mount
} Place;

static BundleEntry find(const char *path, Place *place) {
    if (!key_from_path(place->key, path)) {
        return BUNDLE_NOTHING;
    }
    for (const Mount *mount = mounts; mount; mount = mount->next) {
        place->mount = mount;
        place->inner = key_below(place->key, mount->key);
        if (place->inner) {
            return mount->archive ? archive_entry(mount->archive, place->inner)
                                  : folder_entry(mount->real_path, place->inner);
        }
    }
    return BUNDLE_NOTHING;
}

const char *bundle_origin(const char *path) {
    Place place;
    return find(path, &place) == BUNDLE_NOTHING ? NULL : place.mount->real_path;
}

BundleEntry bundle_entry(const char *path) {
    Place place;
    return find(path, &place);
}

bool bundle_read(const char *path, Writer *contents) {
    Place place;
    BundleEntry entry = find(path, &place);
    if (entry == BUNDLE_REFUSED) {
        return false;
    }
    if (entry != BUNDLE_FILE) {
        return FAIL("%s: no such file", path);
    }
    return place.mount->archive ? archive_read(place.mount->archive, place.inner, contents)
                                : folder_read(place.mount->real_path, place.inner, contents);
}

bool bundle_list(const char *folder, Writer *names) {
    Place place;
    BundleEntry entry = find(folder, &place);
    if (entry != BUNDLE_FOLDER) {
        return entry != BUNDLE_REFUSED;
    }
    return place.mount->archive ? archive_list(place.mount->archive, place.inner, names)
                                : folder_list(place.mount->real_path, place.inner, names);
}
