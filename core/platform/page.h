// The web page around the game. On a desktop there is none, and these do nothing.
#pragma once

#include "core/base/bytes.h"

bool page_exists(void);

// Hands the player a file to keep.
void page_download(const char *name, const void *bytes, size_t size);

// Asks the player for a file, which then arrives as if it had been dropped on the window.
void page_choose_file(void);

// Copies the page's address with this query in it, and tells the player.
void page_copy_link(const char *query);

// Enters or leaves fullscreen. A browser allows it only after a press, and leaves it as it likes.
void page_switch_fullscreen(void);

// Appends each name and each value of the address's query, each ending in a zero byte, and takes
// the query out of the address.
bool page_take_query(Writer *words);
