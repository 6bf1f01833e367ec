// When keys become text. An input method keeps the letters that it is given for itself, so SDL's
// text input is on only while text is wanted, or while Shift or AltGr is held for a symbol.
#pragma once

#include <stdbool.h>

// For as long as a real window is open. At first no text is wanted.
void typing_start(void);
void typing_stop(void);

void typing_want(bool is_wanted);

// Call it only when no event is waiting, because turning text input off drops the text in the
// queue.
void typing_rest(void);
