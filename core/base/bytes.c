#include "core/base/bytes.h"

#include <stdlib.h>
#include <string.h>

#include "core/base/array.h"

enum { MORE_FOLLOWS = 0x80, PAYLOAD = 0x7f, LONGEST_NUMBER = 10 };

void writer_free(Writer *writer) {
    free(writer->data);
    *writer = (Writer){0};
}

static bool reserve(Writer *writer, size_t extra) {
    if (writer->size + extra <= writer->capacity) {
        return true;
    }
    uint8_t *data = array_reserve(writer->data, &writer->capacity, writer->size + extra, 1);
    if (!data) {
        writer->failed = true;
        return false;
    }
    writer->data = data;
    return true;
}

void write_bytes(Writer *writer, const void *data, size_t size) {
    if (size > 0 && reserve(writer, size)) {
        memcpy(writer->data + writer->size, data, size);
        writer->size += size;
    }
}

void write_any_unsigned(Writer *writer, uint64_t value) {
    if (!reserve(writer, LONGEST_NUMBER)) {
        return;
    }
    for (; value > PAYLOAD; value >>= 7) {
        writer->data[writer->size++] = (uint8_t)(value | MORE_FOLLOWS);
    }
    writer->data[writer->size++] = (uint8_t)value;
}

void write_signed(Writer *writer, int64_t value) {
    write_unsigned(writer, sign_folded(value));
}

const uint8_t *read_bytes(Reader *reader, size_t size) {
    if (reader->failed || size > reader->remaining) {
        reader->failed = true;
        return NULL;
    }
    const uint8_t *bytes = reader->next;
    reader->next += size;
    reader->remaining -= size;
    return bytes;
}

uint64_t read_unsigned(Reader *reader, uint64_t most) {
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const uint8_t *byte = read_bytes(reader, 1);
        if (!byte) {
            break;
        }
        value |= (uint64_t)(*byte & PAYLOAD) << shift;
        if (value > most) {
            break;
        }
        if (!(*byte & MORE_FOLLOWS)) {
            return value;
        }
    }
    reader->failed = true;
    return 0;
}

int64_t read_signed(Reader *reader) {
    uint64_t folded = read_unsigned(reader, UINT64_MAX);
    return (int64_t)((folded & 1) ? ~(folded >> 1) : folded >> 1);
}
