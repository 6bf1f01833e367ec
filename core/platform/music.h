// One piece of music at a time, decoded as it plays. Without a device, nothing is heard.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Finds the length of a sound file, and so whether it can be played, without decoding it all.
bool music_measure(const void *bytes, size_t size, double *seconds);

// Cuts off whatever is playing, and fades this in. It repeats until it is faded out.
bool music_play(const void *bytes, size_t size, double fade_seconds);
void music_fade_out(double seconds);
bool music_is_playing(void);

// 0 to 1.
void music_set_volume(double volume);

// Call this before the device is closed.
void music_stop(void);
