// Ctrl-C, for long work that would rather stop in good order.
#pragma once

#include <stdbool.h>

// From now on SIGINT is only noted, unless it comes again a second or more later. If it was being
// ignored, it still is.
void interruption_catch(void);

bool interruption_has_come(void);

// Sends it to a child. That never counts as its coming again.
void interruption_pass_on(int child);

// Stops catching it. If it has come, the process ends by it, so that a shell's loop stops too.
void interruption_release(void);
