// Makes sound effects and loops of music out of notes, so that no sound files are needed.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "core/base/bytes.h"

enum { SYNTH_RATE = 44100, SYNTH_LONGEST_SECONDS = 10, SYNTH_CHANNELS = 2 };
enum { SYNTH_LONGEST_LOOP_SECONDS = 60 };

typedef enum Wave { WAVE_SINE, WAVE_TRIANGLE, WAVE_SQUARE, WAVE_SAW, WAVE_NOISE } Wave;

// Times are in seconds. The pitch slides evenly from one frequency to the other.
typedef struct Note {
    Wave wave;
    double start;
    double length;
    double from_hertz;
    double to_hertz;
    double volume; // 0 to 1
    double swell;  // the share of its length over which it grows; at 0 it is struck
} Note;

// Interleaved stereo samples, for the caller to free. NULL if a note is out of range.
int16_t *synth_render(const Note *notes, int note_count, size_t *sample_count);

// Appends a WAV file of that length. A note that runs past its end goes on at its start.
bool synth_write_loop(const Note *notes, int note_count, double seconds, Writer *wav);
