// One playing of a sound, which can be changed or stopped while it lasts.
#pragma once

#include "core/platform/audio.h"

// The zero value is silent, and may be freed. Free it before its sound.
typedef struct Voice {
    int channel;
    Mix_Chunk *chunk;
    int16_t *repitched; // NULL when it plays the sound's own samples
} Voice;

// From a WAV, MP3, Ogg or FLAC file.
bool sound_init_from_file(Sound *sound, const void *bytes, size_t size);
double sound_seconds(const Sound *sound);

// `pitch` multiplies the speed. It starts paused. With no device or no free channel it is silent.
void voice_start(Voice *voice, const Sound *sound, double pitch, bool loops, double from_seconds);
void voice_free(Voice *voice);

// True until it ends, even while it is paused.
bool voice_is_live(const Voice *voice);

// `volume` is 0 to 1 and `pan` is -1 (left) to 1.
void voice_adjust(const Voice *voice, double volume, double pan, bool is_paused);
