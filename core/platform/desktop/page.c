#include "core/platform/page.h"

bool page_exists(void) {
    return false;
}

void page_download(const char *name, const void *bytes, size_t size) {
}

void page_choose_file(void) {
}

void page_copy_link(const char *query) {
}

void page_switch_fullscreen(void) {
}

bool page_take_query(Writer *words) {
    return true;
}
