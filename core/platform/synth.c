#include "core/platform/synth.h"

#include <math.h>
#include <stdlib.h>

#include "core/base/error.h"
#include "core/base/hash.h"

// Long enough to avoid a click, short enough to sound struck.
static const double ATTACK_SECONDS = 0.004;

static bool is_within(double value, double low, double high) {
    return value >= low && value <= high;
}

static bool check_note(const Note *note) {
    if (!(note->start >= 0 && note->length > 0 &&
          note->start + note->length <= SYNTH_LONGEST_SECONDS)) {
        return FAIL("a note must have some length and end within %d seconds",
                    SYNTH_LONGEST_SECONDS);
    }
    if (!is_within(note->from_hertz, 1, 20000) || !is_within(note->to_hertz, 1, 20000)) {
        return FAIL("a note's pitch must be 1 to 20000 Hz");
    }
    return is_within(note->volume, 0, 1) || FAIL("a note's volume must be 0 to 1");
}

static double wave_at(Wave wave, double cycles) {
    double phase = cycles - floor(cycles);
    switch (wave) {
    case WAVE_SINE:
        return sin(2 * M_PI * phase);
    case WAVE_TRIANGLE:
        return 4 * fabs(phase - 0.5) - 1;
    case WAVE_SQUARE:
        return phase < 0.5 ? 1 : -1;
    case WAVE_SAW:
        return 2 * phase - 1;
    default: // a new level twice a cycle, which gives noise a pitch
        return (double)(hash_mix((uint64_t)(2 * cycles) + 1) >> 11) * 0x1p-52 - 1;
    }
}

static size_t frames_in(double seconds) {
    return (size_t)(seconds * SYNTH_RATE);
}

static void mix_note(int16_t *samples, const Note *note) {
    int16_t *frame = samples + frames_in(note->start) * SYNTH_CHANNELS;
    size_t frames = frames_in(note->length);
    double cycles = 0;
    for (size_t i = 0; i < frames; i++, frame += SYNTH_CHANNELS) {
        double progress = (double)i / (double)frames;
        double attack = fmin((double)i / (ATTACK_SECONDS * SYNTH_RATE), 1);
        double level = note->volume * attack * (1 - progress) * (1 - progress);
        double mixed = frame[0] + wave_at(note->wave, cycles) * level * INT16_MAX;
        frame[0] = frame[1] = (int16_t)fmax(INT16_MIN, fmin(mixed, INT16_MAX));
        cycles += (note->from_hertz + (note->to_hertz - note->from_hertz) * progress) / SYNTH_RATE;
    }
}

int16_t *synth_render(const Note *notes, int note_count, size_t *sample_count) {
    size_t frames = 1;
    for (int i = 0; i < note_count; i++) {
        if (!check_note(&notes[i])) {
            return NULL;
        }
        size_t end = frames_in(notes[i].start) + frames_in(notes[i].length);
        frames = end > frames ? end : frames;
    }
    *sample_count = frames * SYNTH_CHANNELS;
    int16_t *samples = calloc(*sample_count, sizeof *samples);
    if (!samples) {
        error_set("out of memory");
        return NULL;
    }
    for (int i = 0; i < note_count; i++) {
        mix_note(samples, &notes[i]);
    }
    return samples;
}
