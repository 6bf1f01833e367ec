// What the process takes over from whoever started it: its standard streams and its signals.
#pragma once

#include <stdbool.h>

// Call it before opening any file.
bool surroundings_settle(void);

// Closes standard output. It fails if anything that was written there has been lost.
bool surroundings_close_output(void);
