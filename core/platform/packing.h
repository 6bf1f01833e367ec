// Writes zips, and unpacks deflated bytes.
#pragma once

#include "core/base/bytes.h"

typedef struct PackedFile {
    const char *name;
    const void *bytes;
    size_t size;
} PackedFile;

// Appends a zip that depends on these names and bytes alone, and their order.
bool packing_write_zip(const PackedFile *files, size_t count, Writer *zip);

// Appends what a zlib or gzip stream holds. More than `largest` bytes is a failure.
bool packing_inflate(const void *bytes, size_t size, size_t largest, Writer *contents);
