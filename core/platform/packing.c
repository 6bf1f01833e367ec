#include "core/platform/packing.h"

#include <sys/stat.h>
#include <zip.h>
#define ZLIB_CONST
#include <zlib.h>

#include "core/base/error.h"

enum { BLOCK_BYTES = 1 << 14, EITHER_HEADER = 32 };
enum { FIRST_DOS_DATE = 1 << 5 | 1, UNIX_MODE_SHIFT = 16 };

static bool add_file(zip_t *zip, const PackedFile *file) {
    const zip_uint32_t mode = (zip_uint32_t)(S_IFREG | 0644) << UNIX_MODE_SHIFT;
    zip_source_t *source = zip_source_buffer(zip, file->bytes, file->size, 0);
    zip_int64_t index = source ? zip_file_add(zip, file->name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0) {
        zip_source_free(source);
    }
    return (index >= 0 && zip_file_set_dostime(zip, index, 0, FIRST_DOS_DATE, 0) == 0 &&
            zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, mode) == 0) ||
           FAIL("%s: %s", file->name, zip_strerror(zip));
}

static bool copy_out(zip_source_t *source, Writer *out) {
    char block[BLOCK_BYTES];
    zip_int64_t count = zip_source_open(source);
    while (count >= 0 && (count = zip_source_read(source, block, sizeof block)) > 0) {
        write_bytes(out, block, (size_t)count);
    }
    return count == 0 ? !out->failed : FAIL("%s", zip_error_strerror(zip_source_error(source)));
}

bool packing_write_zip(const PackedFile *files, size_t count, Writer *zip) {
    zip_source_t *source = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = source ? zip_open_from_source(source, ZIP_TRUNCATE, NULL) : NULL;
    if (!archive) {
        zip_source_free(source);
        return FAIL_NO_MEMORY();
    }
    zip_source_keep(source); // closing the archive would free it
    bool written = true;
    for (size_t i = 0; written && i < count; i++) {
        written = add_file(archive, &files[i]);
    }
    written = written && (zip_close(archive) == 0 || FAIL("%s", zip_strerror(archive)));
    if (!written) {
        zip_discard(archive);
    }
    written = written && copy_out(source, zip);
    zip_source_free(source);
    return written;
}

bool packing_inflate(const void *bytes, size_t size, size_t largest, Writer *contents) {
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size};
    int status = inflateInit2(&stream, MAX_WBITS + EITHER_HEADER);
    while (status == Z_OK && stream.total_out <= largest) {
        Bytef block[BLOCK_BYTES];
        stream.next_out = block;
        stream.avail_out = sizeof block;
        status = inflate(&stream, Z_NO_FLUSH);
        write_bytes(contents, block, sizeof block - stream.avail_out);
    }
    bool fits = stream.total_out <= largest;
    inflateEnd(&stream);
    if (!fits) {
        return FAIL("it holds more than %zu bytes", largest);
    }
    return status == Z_STREAM_END ? !contents->failed : FAIL("it is damaged or cut short");
}
