// What makes the user's files last, where the file system does not. A page's is in memory and its
// own, so the keeper copies each change to the browser's storage and to the other tabs.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// The file has changed, from that offset on. It must have its final name.
void keeper_note_change(int descriptor, size_t offset);

// False, with errno at EWOULDBLOCK, if another tab has claimed the file.
bool keeper_claim(int descriptor);
void keeper_release(int descriptor);
