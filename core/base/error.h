// A core function that can fail returns false or NULL and leaves its reason here.
#pragma once

#include <stdbool.h>

// Records why the current operation failed.
void error_set(const char *format, ...) __attribute__((format(printf, 1, 2)));

// The latest reason. Valid until the next failure.
const char *error_message(void);

// For `return FAIL("...")`. A macro, so that analysers see that it is always false.
#define FAIL(...) (error_set(__VA_ARGS__), false)
#define FAIL_NO_MEMORY() FAIL("out of memory")
