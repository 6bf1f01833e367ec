// Here the file system keeps the files and their locks.
#include "core/platform/keeper.h"

void keeper_note_change(int descriptor, size_t offset) {
}

bool keeper_claim(int descriptor) {
    return true;
}

void keeper_release(int descriptor) {
}
