// The watchdog's clock. It counts only the time that scripts run, and calls watchdog_ring.
#pragma once

#include <stdbool.h>

enum { ALARM_GRACE_SECONDS = 2 };

bool alarm_start(void);

// It rings after so long, and again after each period of grace. 0 stops it.
void alarm_set(double seconds);
