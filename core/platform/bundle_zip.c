#include "core/platform/bundle_zip.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zip.h>

#include "core/base/error.h"
#include "core/platform/bundle_key.h"
#include "core/platform/storage.h"

// A small zip can unpack to gigabytes, so opening tries only this much. Every read is checked too.
enum { MOST_BYTES_TRIED = 64 << 20, LEAST_CHARGE = 4 << 10 };
enum { UNIX_MODE_SHIFT = 16 };

typedef struct Member {
    char *key;
    BundleEntry kind; // a link is refused
    zip_uint64_t index;
    zip_uint64_t size;
} Member;

struct Archive {
    char *path;
    Writer bytes;
    zip_t *zip;
    Member *members; // in order of key; a folder need not be one
    size_t count;
};

static bool refuse(const Archive *archive, const char *reason) {
    return FAIL("%s: cannot be opened (%s)", archive->path, reason);
}

static bool refuse_member(const Archive *archive, const Member *member, const char *reason) {
    return FAIL("%s/%.*s: %s", archive->path, key_path_length(member->key), member->key, reason);
}

static bool refuse_unpacking(const Archive *archive, const Member *member, zip_error_t *error) {
    int code = zip_error_code_zip(error);
    if (code == ZIP_ER_NOPASSWD) {
        return refuse_member(archive, member, "it is locked with a password");
    }
    bool is_unknown = code == ZIP_ER_COMPNOTSUPP || code == ZIP_ER_ENCRNOTSUPP;
    return FAIL("%s/%.*s: %s (%s)", archive->path, key_path_length(member->key), member->key,
                is_unknown ? "it cannot be unpacked" : "the zip is damaged",
                zip_error_strerror(error));
}

// libzip checks the CRC in the read that finds the end.
static bool unpack(const Archive *archive, const Member *member, Writer *contents) {
    zip_file_t *file = zip_fopen_index(archive->zip, member->index, 0);
    if (!file) {
        return refuse_unpacking(archive, member, zip_get_error(archive->zip));
    }
    char block[1 << 14];
    zip_uint64_t size = 0;
    zip_int64_t count = 0;
    while (size <= member->size && (count = zip_fread(file, block, sizeof block)) > 0) {
        write_bytes(contents, block, (size_t)count);
        size += (zip_uint64_t)count;
    }
    bool whole = count >= 0 || refuse_unpacking(archive, member, zip_file_get_error(file));
    zip_fclose(file);
    if (whole && size != member->size) {
        return refuse_member(archive, member, "the zip is damaged (the size is wrong)");
    }
    return whole && !contents->failed;
}

static bool open_zip(Archive *archive) {
    if (archive->bytes.size == 0) {
        return refuse(archive, "it is empty");
    }
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source =
        zip_source_buffer_create(archive->bytes.data, archive->bytes.size, 0, &error);
    // Without ZIP_CHECKCONS, which in libzip 1.7 refuses sound zips that were written as a stream.
    archive->zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (!archive->zip) {
        bool lacks_end = zip_error_code_zip(&error) == ZIP_ER_NOZIP;
        refuse(archive, lacks_end ? "it is cut short, or is no zip" : zip_error_strerror(&error));
        zip_source_free(source);
    }
    zip_error_fini(&error);
    return archive->zip != NULL;
}

// Changes `name`. Some of Windows' tools put backslashes between names.
static bool name_member(const Archive *archive, Member *member, char *name) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive->zip, member->index, 0, &system, &attributes);
    bool is_from_unix = system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X;
    for (char *slash = name; !is_from_unix && (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    char key[PATH_MAX];
    if (!key_from_path(key, name)) {
        key[0] = '\0'; // it leads outside, as after `zip mod.zip ../LICENSE`, so it is no member
    }
    if (!key[0] || name[strlen(name) - 1] == '/') {
        member->kind = BUNDLE_FOLDER;
    } else if (is_from_unix && S_ISLNK(attributes >> UNIX_MODE_SHIFT)) {
        member->kind = BUNDLE_REFUSED;
    } else {
        member->kind = BUNDLE_FILE;
    }
    member->key = strdup(key);
    return member->key || FAIL_NO_MEMORY();
}

static bool read_member(const Archive *archive, zip_uint64_t index, Member *member) {
    zip_stat_t status;
    if (zip_stat_index(archive->zip, index, 0, &status) != 0) {
        return refuse(archive, zip_strerror(archive->zip));
    }
    *member = (Member){.index = index, .size = status.size};
    char *name = strdup(status.name);
    bool named = name ? name_member(archive, member, name) : FAIL_NO_MEMORY();
    free(name);
    return named;
}

static int compare_members(const void *first, const void *second) {
    return strcmp(((const Member *)first)->key, ((const Member *)second)->key);
}

static bool read_members(Archive *archive) {
    size_t count = (size_t)zip_get_num_entries(archive->zip, 0);
    archive->members = calloc(count + 1, sizeof(Member));
    if (!archive->members) {
        return FAIL_NO_MEMORY();
    }
    for (; archive->count < count; archive->count++) {
        if (!read_member(archive, archive->count, &archive->members[archive->count])) {
            return false;
        }
    }
    qsort(archive->members, count, sizeof(Member), compare_members);
    return true;
}

// Only a folder may share its name, with itself or with what lies in it.
static bool check_names(const Archive *archive) {
    for (size_t i = 1; i < archive->count; i++) {
        const Member *earlier = &archive->members[i - 1];
        const Member *later = &archive->members[i];
        const char *rest = key_below(later->key, earlier->key);
        if (rest &&
            (earlier->kind != BUNDLE_FOLDER || (!rest[0] && later->kind != BUNDLE_FOLDER))) {
            return refuse_member(archive, earlier, "the zip has this name twice");
        }
    }
    return true;
}

static bool check_contents(const Archive *archive) {
    Writer contents = {0};
    bool whole = true;
    zip_uint64_t tried = 0;
    for (size_t i = 0; whole && i < archive->count && tried < MOST_BYTES_TRIED; i++) {
        const Member *member = &archive->members[i];
        if (member->kind == BUNDLE_FILE && member->size <= BUNDLE_LARGEST_FILE) {
            contents.size = 0;
            whole = unpack(archive, member, &contents);
            tried += member->size + LEAST_CHARGE;
        }
    }
    writer_free(&contents);
    return whole;
}

Archive *archive_open(const char *path) {
    Archive *archive = calloc(1, sizeof *archive);
    if (archive) {
        archive->path = strdup(path);
    }
    bool opened = ((archive && archive->path) || FAIL_NO_MEMORY()) &&
                  storage_read(path, BUNDLE_LARGEST_ARCHIVE, &archive->bytes) &&
                  open_zip(archive) && read_members(archive) && check_names(archive) &&
                  check_contents(archive);
    if (!opened) {
        archive_close(archive);
        return NULL;
    }
    return archive;
}

void archive_close(Archive *archive) {
    if (!archive) {
        return;
    }
    for (size_t i = 0; i < archive->count; i++) {
        free(archive->members[i].key);
    }
    free(archive->members);
    zip_discard(archive->zip);
    writer_free(&archive->bytes);
    free(archive->path);
    free(archive);
}

// The first member at or below the key, or NULL. Any others follow it.
static const Member *first_within(const Archive *archive, const char *key) {
    size_t low = 0;
    size_t high = archive->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(archive->members[middle].key, key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    bool is_found = low < archive->count && key_below(archive->members[low].key, key);
    return is_found ? &archive->members[low] : NULL;
}

BundleEntry archive_entry(const Archive *archive, const char *key) {
    const Member *member = first_within(archive, key);
    if (!member) {
        return key[0] ? BUNDLE_NOTHING : BUNDLE_FOLDER;
    }
    if (strcmp(member->key, key) != 0) {
        return BUNDLE_FOLDER;
    }
    if (member->kind == BUNDLE_REFUSED) {
        refuse_member(archive, member, "a link, which is not followed");
    }
    return member->kind;
}

bool archive_read(const Archive *archive, const char *key, Writer *contents) {
    const Member *member = first_within(archive, key);
    if (!member) {
        return refuse(archive, "it lacks that file");
    }
    if (member->size > BUNDLE_LARGEST_FILE) {
        return FAIL("%s/%.*s: larger than the limit of %d bytes", archive->path,
                    key_path_length(key), key, BUNDLE_LARGEST_FILE);
    }
    return unpack(archive, member, contents);
}

bool archive_list(const Archive *archive, const char *key, Writer *names) {
    const Member *end = archive->members + archive->count;
    const char *previous = "";
    for (const Member *member = first_within(archive, key); member && member < end; member++) {
        const char *rest = key_below(member->key, key);
        if (!rest) {
            break;
        }
        size_t length = strcspn(rest, "/");
        if (length > 0 && strncmp(rest, previous, length + 1) != 0) {
            write_bytes(names, rest, length);
            write_bytes(names, "", 1);
        }
        previous = rest;
    }
    return !names->failed;
}
