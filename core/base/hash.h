// A 64-bit hash that is the same on every machine. It detects accidents, not forgery.
// Saves and journals store its results, so they must never change.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Spreads every bit of `value` over the whole result, one to one.
uint64_t hash_mix(uint64_t value);

uint64_t hash_bytes(uint64_t seed, const void *data, size_t size);
