#include "core/base/hash.h"

#include <endian.h>
#include <string.h>

// The finaliser of SplitMix64 (Steele, Lea and Flood, 2014).
uint64_t hash_mix(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

static uint64_t little_endian_word(const uint8_t *bytes, size_t count) {
    uint64_t word = 0;
    memcpy(&word, bytes, count);
    return le64toh(word);
}

uint64_t hash_bytes(uint64_t seed, const void *data, size_t size) {
    const uint8_t *bytes = data;
    uint64_t hash = hash_mix(hash_mix(seed) + size + 1);
    for (; size >= 8; size -= 8, bytes += 8) {
        hash = hash_mix(hash ^ little_endian_word(bytes, 8));
    }
    return hash_mix(size > 0 ? hash ^ little_endian_word(bytes, size) : hash);
}
