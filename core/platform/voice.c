#include "core/platform/voice.h"

#include <math.h>
#include <stdlib.h>

#include "core/base/error.h"

enum { FRAME_BYTES = SYNTH_CHANNELS * sizeof(int16_t), LONGEST_REPITCHED = 60 * SYNTH_RATE };

static bool decode(Sound *sound, const void *bytes, size_t size) {
    // Closed here, because SDL_mixer forgets to after some failures.
    SDL_RWops *stream = SDL_RWFromConstMem(bytes, (int)SDL_min(size, INT32_MAX));
    Mix_Chunk *decoded = stream ? Mix_LoadWAV_RW(stream, 0) : NULL;
    if (stream) {
        SDL_RWclose(stream);
    }
    if (!decoded) {
        return FAIL("%s", SDL_GetError());
    }
    sound->samples = malloc(decoded->alen + FRAME_BYTES);
    if (sound->samples) {
        SDL_memcpy(sound->samples, decoded->abuf, decoded->alen);
        sound->sample_count = decoded->alen / sizeof(int16_t);
    }
    Mix_FreeChunk(decoded);
    return sound->samples || FAIL_NO_MEMORY();
}

// SDL_mixer decodes only for an open device. A stand-in that stayed open would play sounds by the
// clock, which a headless run does not keep to.
bool sound_init_from_file(Sound *sound, const void *bytes, size_t size) {
    *sound = (Sound){0};
    if (audio_is_open()) {
        return decode(sound, bytes, size);
    }
    bool decoded = audio_open_stand_in() && decode(sound, bytes, size);
    audio_close();
    return decoded;
}

double sound_seconds(const Sound *sound) {
    return (double)sound->sample_count / SYNTH_CHANNELS / SYNTH_RATE;
}

// SDL_mixer has no pitch of its own. `frames` becomes the new length.
static int16_t *repitch(const int16_t *samples, size_t *frames, double pitch) {
    size_t last = *frames - 1;
    *frames = (size_t)fmin((double)last / pitch + 1, LONGEST_REPITCHED);
    int16_t *repitched = malloc(*frames * FRAME_BYTES);
    for (size_t frame = 0; repitched && frame < *frames; frame++) {
        double position = (double)frame * pitch;
        size_t before = SDL_min((size_t)position, last);
        size_t after = SDL_min(before + 1, last);
        double share = position - floor(position);
        for (size_t side = 0; side < SYNTH_CHANNELS; side++) {
            repitched[frame * SYNTH_CHANNELS + side] =
                (int16_t)(samples[before * SYNTH_CHANNELS + side] * (1 - share) +
                          samples[after * SYNTH_CHANNELS + side] * share);
        }
    }
    return repitched;
}

void voice_start(Voice *voice, const Sound *sound, double pitch, bool loops, double from_seconds) {
    *voice = (Voice){.channel = audio_is_open() ? Mix_GroupAvailable(-1) : -1};
    size_t whole = sound->sample_count / SYNTH_CHANNELS;
    size_t skipped = (size_t)fmin(from_seconds * SYNTH_RATE, (double)whole);
    size_t frames = whole - skipped;
    if (voice->channel < 0 || frames == 0) {
        return;
    }
    int16_t *samples = sound->samples + skipped * SYNTH_CHANNELS;
    if (pitch != 1) {
        samples = voice->repitched = repitch(samples, &frames, pitch);
    }
    voice->chunk =
        samples ? Mix_QuickLoad_RAW((Uint8 *)samples, (Uint32)(frames * FRAME_BYTES)) : NULL;
    if (voice->chunk) {
        Mix_Volume(voice->channel, 0);
        Mix_PlayChannel(voice->channel, voice->chunk, loops ? -1 : 0);
        Mix_Pause(voice->channel);
    }
}

void voice_free(Voice *voice) {
    Mix_FreeChunk(voice->chunk); // stops it first
    free(voice->repitched);
    *voice = (Voice){0};
}

bool voice_is_live(const Voice *voice) {
    return voice->chunk && audio_is_open() && Mix_GetChunk(voice->channel) == voice->chunk &&
           Mix_Playing(voice->channel);
}

void voice_adjust(const Voice *voice, double volume, double pan, bool is_paused) {
    if (voice_is_live(voice)) {
        audio_set_levels(voice->channel, volume, pan);
        (is_paused ? Mix_Pause : Mix_Resume)(voice->channel);
    }
}
