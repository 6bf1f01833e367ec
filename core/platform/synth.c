#include "core/platform/synth.h"

#include <endian.h>
#include <math.h>
#include <stdlib.h>

#include "core/base/error.h"
#include "core/base/hash.h"

// Long enough to avoid a click, short enough to sound struck.
static const double ATTACK_SECONDS = 0.004;
// A loop is made as a level is entered, so it has one channel at half the rate.
enum { LOOP_RATE = SYNTH_RATE / 2 };

static bool is_within(double value, double low, double high) {
    return value >= low && value <= high;
}

static bool check_note(const Note *note, double latest_end) {
    if (!(note->start >= 0 && note->length > 0 && note->start + note->length <= latest_end)) {
        return FAIL("a note must have some length and end within %g seconds", latest_end);
    }
    if (!is_within(note->swell, 0, 1)) {
        return FAIL("a note's swell must be 0 to 1");
    }
    if (!is_within(note->from_hertz, 1, 20000) || !is_within(note->to_hertz, 1, 20000)) {
        return FAIL("a note's pitch must be 1 to 20000 Hz");
    }
    return is_within(note->volume, 0, 1) || FAIL("a note's volume must be 0 to 1");
}

// A new level twice a cycle, which gives noise a pitch.
static double noise_at(double cycles) {
    return (double)(hash_mix((uint64_t)(2 * cycles) + 1) >> 11) * 0x1p-52 - 1;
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
    default:
        return noise_at(cycles);
    }
}

// Noise that swells glides from level to level, and so is wind or water, not a hiss.
static double sample_of(const Note *note, double cycles, double seconds) {
    double progress = seconds / note->length;
    double level = fmin(seconds / ATTACK_SECONDS, 1) * (1 - progress) * (1 - progress);
    if (note->swell == 0) {
        return note->volume * level * wave_at(note->wave, cycles);
    }
    level = progress < note->swell ? progress / note->swell : (1 - progress) / (1 - note->swell);
    double wave = wave_at(note->wave, cycles);
    if (note->wave == WAVE_NOISE) {
        wave += (noise_at(cycles + 0.5) - wave) * (2 * cycles - floor(2 * cycles));
    }
    return note->volume * level * level * (3 - 2 * level) * wave;
}

static size_t frames_in(double seconds) {
    return (size_t)(seconds * SYNTH_RATE);
}

typedef struct Tape {
    int16_t *samples;
    size_t frames;
    int rate;
    int channels;
} Tape;

static void mix_note(const Tape *tape, const Note *note) {
    size_t place = (size_t)(note->start * tape->rate) % tape->frames;
    size_t frames = (size_t)(note->length * tape->rate);
    double slide = (note->to_hertz - note->from_hertz) / note->length;
    double cycles = 0;
    for (size_t i = 0; i < frames; i++, place = place + 1 < tape->frames ? place + 1 : 0) {
        double seconds = (double)i / tape->rate;
        int16_t *frame = tape->samples + place * tape->channels;
        double mixed = frame[0] + sample_of(note, cycles, seconds) * INT16_MAX;
        frame[0] = frame[tape->channels - 1] = (int16_t)fmax(INT16_MIN, fmin(mixed, INT16_MAX));
        cycles += (note->from_hertz + slide * seconds) / tape->rate;
    }
}

// Gives the tape its samples, for the caller to free.
static bool record(Tape *tape, const Note *notes, int note_count) {
    tape->samples = calloc(tape->frames * tape->channels, sizeof *tape->samples);
    for (int i = 0; tape->samples && i < note_count; i++) {
        mix_note(tape, &notes[i]);
    }
    return tape->samples || FAIL_NO_MEMORY();
}

int16_t *synth_render(const Note *notes, int note_count, size_t *sample_count) {
    size_t frames = 1;
    for (int i = 0; i < note_count; i++) {
        if (!check_note(&notes[i], SYNTH_LONGEST_SECONDS)) {
            return NULL;
        }
        size_t end = frames_in(notes[i].start) + frames_in(notes[i].length);
        frames = end > frames ? end : frames;
    }
    *sample_count = frames * SYNTH_CHANNELS;
    Tape tape = {NULL, frames, SYNTH_RATE, SYNTH_CHANNELS};
    return record(&tape, notes, note_count) ? tape.samples : NULL;
}

static void write_little_endian(Writer *out, uint32_t value, size_t size) {
    uint32_t bytes = htole32(value);
    write_bytes(out, &bytes, size);
}

static void write_wav(Writer *wav, const Tape *tape) {
    enum { FORMAT_BYTES = 16, PLAIN_PCM = 1, REST_OF_HEADER = 36, SAMPLE_BYTES = 2 };
    uint32_t size = (uint32_t)tape->frames * SAMPLE_BYTES;
    write_bytes(wav, "RIFF", 4);
    write_little_endian(wav, REST_OF_HEADER + size, 4);
    write_bytes(wav, "WAVEfmt ", 8);
    write_little_endian(wav, FORMAT_BYTES, 4);
    write_little_endian(wav, PLAIN_PCM, 2);
    write_little_endian(wav, 1, 2);
    write_little_endian(wav, tape->rate, 4);
    write_little_endian(wav, tape->rate * SAMPLE_BYTES, 4);
    write_little_endian(wav, SAMPLE_BYTES, 2);
    write_little_endian(wav, SAMPLE_BYTES * 8, 2);
    write_bytes(wav, "data", 4);
    write_little_endian(wav, size, 4);
    for (size_t i = 0; i < tape->frames; i++) {
        tape->samples[i] = (int16_t)htole16((uint16_t)tape->samples[i]);
    }
    write_bytes(wav, tape->samples, size);
}

bool synth_write_loop(const Note *notes, int note_count, double seconds, Writer *wav) {
    if (!is_within(seconds, 1, SYNTH_LONGEST_LOOP_SECONDS)) {
        return FAIL("a loop must last 1 to %d seconds", SYNTH_LONGEST_LOOP_SECONDS);
    }
    for (int i = 0; i < note_count; i++) {
        if (!check_note(&notes[i], 2 * SYNTH_LONGEST_LOOP_SECONDS)) {
            return false;
        }
    }
    Tape tape = {NULL, (size_t)(seconds * LOOP_RATE), LOOP_RATE, 1};
    if (!record(&tape, notes, note_count)) {
        return false;
    }
    write_wav(wav, &tape);
    free(tape.samples);
    return !wav->failed;
}
