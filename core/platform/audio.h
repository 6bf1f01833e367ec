// Plays synthesised sounds. Until the device is open, and without one, playing does nothing.
#pragma once

#include <SDL_mixer.h>
#include <stdbool.h>

#include "core/platform/synth.h"

// The zero value may be freed.
typedef struct Sound {
    int16_t *samples;
    size_t sample_count;
    Mix_Chunk *chunk;
} Sound;

bool audio_open(void);
// A device that plays nothing. None may be open already.
bool audio_open_stand_in(void);
bool audio_is_open(void);
void audio_close(void);

// `volume` is 0 to 1 and `pan` is -1 (left) to 1.
void audio_set_levels(int channel, double volume, double pan);

bool sound_init(Sound *sound, const Note *notes, int note_count);
void sound_free(Sound *sound);

// Returns whether it is playing.
bool sound_play(Sound *sound, double volume, double pan);
