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
void write_unsigned(Writer *writer, uint64_t value);
void write_signed(Writer *writer, int64_t value);

// NULL when fewer than `size` bytes remain.
const uint8_t *read_bytes(Reader *reader, size_t size);
// A value over `most` is a failure. After any failure, reads give 0.
uint64_t read_unsigned(Reader *reader, uint64_t most);
int64_t read_signed(Reader *reader);
