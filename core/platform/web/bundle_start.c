#include "core/platform/bundle.h"

// The page has put them there. One zip is much quicker to lay out than the files in it. The first
// mount that covers a path answers for it, so the folder, which holds the editions, comes last.
bool bundle_start(void) {
    return bundle_mount("/undercroft/scripts.zip", "scripts") &&
           bundle_mount("/undercroft/dungeon.zip", "assets/dungeon") &&
           bundle_mount("/undercroft/ui.zip", "assets/ui") &&
           bundle_mount("/undercroft/assets", "assets");
}
