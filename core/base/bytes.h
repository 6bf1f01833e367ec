// Portable binary encoding. Failure is sticky: check `failed` once, at the end.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Writer {
    uint8_t *data;
    size_t size;
    size_t capacity;
    bool failed;
} Writer;

typedef struct Reader {
    const uint8_t *next;
    size_t remaining;
    bool failed;
} Reader;

void writer_free(Writer *writer);
void write_bytes(Writer *writer, const void *data, size_t size);
// Seven bits a byte, low bits first.
void write_any_unsigned(Writer *writer, uint64_t value);
void write_signed(Writer *writer, int64_t value);

// The same. Most numbers fit in one byte, and need no call.
static inline void write_unsigned(Writer *writer, uint64_t value) {
    if (value <= INT8_MAX && writer->size < writer->capacity) {
        writer->data[writer->size++] = (uint8_t)value;
    } else {
        write_any_unsigned(writer, value);
    }
}

// A number below 128, and then any other.
static inline void write_pair(Writer *writer, uint8_t small, uint64_t value) {
    enum { MORE = 0x80, LARGEST_IN_TWO_BYTES = (1 << 14) - 1 };
    if (value > LARGEST_IN_TWO_BYTES || writer->capacity - writer->size < 3) {
        write_unsigned(writer, small);
        write_any_unsigned(writer, value);
        return;
    }
    bool has_more = value >= MORE;
    uint8_t *bytes = writer->data + writer->size;
    writer->size += 2U + has_more;
    bytes[0] = small;
    bytes[1] = (uint8_t)(value | (has_more ? MORE : 0));
    bytes[2] = (uint8_t)(value >> 7);
}

// The sign goes in the lowest bit, so that small negative numbers stay short.
static inline uint64_t sign_folded(int64_t value) {
    uint64_t doubled = (uint64_t)value << 1;
    return value < 0 ? ~doubled : doubled;
}

// NULL when fewer than `size` bytes remain.
const uint8_t *read_bytes(Reader *reader, size_t size);
// A value over `most` is a failure. After any failure, reads give 0.
uint64_t read_unsigned(Reader *reader, uint64_t most);
int64_t read_signed(Reader *reader);
