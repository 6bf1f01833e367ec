#include "core/platform/audio.h"

#include <SDL.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/platform/music.h"

enum { BUFFER_FRAMES = 1024, VOICES = 32 };
// Closing a device waits for its buffer to play.
enum { STAND_IN_BUFFER_FRAMES = 64 };

bool audio_is_open(void) {
    return Mix_QuerySpec(NULL, NULL, NULL) != 0;
}

// Audio starts apart from video, because a failure would take both down.
static bool open_device(int buffer_frames) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return FAIL("%s", SDL_GetError());
    }
    if (Mix_OpenAudioDevice(SYNTH_RATE, AUDIO_S16SYS, SYNTH_CHANNELS, buffer_frames, NULL, 0) !=
        0) {
        error_set("%s", SDL_GetError());
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    return true;
}

// With no sound card, ALSA prints a screenful of errors that are not the player's concern.
static bool open_device_quietly(void) {
    int kept = dup(STDERR_FILENO);
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    bool opened = open_device(BUFFER_FRAMES);
    dup2(kept, STDERR_FILENO);
    close(nowhere);
    close(kept);
    return opened;
}

bool audio_open(void) {
    if (!audio_is_open() && !open_device_quietly()) {
        return false;
    }
    Mix_AllocateChannels(VOICES);
    return true;
}

bool audio_open_stand_in(void) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    bool opened = open_device(STAND_IN_BUFFER_FRAMES);
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    return opened;
}

void audio_close(void) {
    if (audio_is_open()) {
        music_stop();
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

void audio_set_levels(int channel, double volume, double pan) {
    Mix_Volume(channel, (int)(volume * MIX_MAX_VOLUME));
    Mix_SetPanning(channel, (Uint8)(UINT8_MAX * fmin(1, 1 - pan)),
                   (Uint8)(UINT8_MAX * fmin(1, 1 + pan)));
}

bool sound_init(Sound *sound, const Note *notes, int note_count) {
    *sound = (Sound){0};
    sound->samples = synth_render(notes, note_count, &sound->sample_count);
    return sound->samples != NULL;
}

void sound_free(Sound *sound) {
    Mix_FreeChunk(sound->chunk); // stops it first
    free(sound->samples);
    *sound = (Sound){0};
}

bool sound_play(Sound *sound, double volume, double pan) {
    if (!audio_is_open() || !sound->samples) {
        return false;
    }
    if (!sound->chunk) {
        Uint32 size = (Uint32)(sound->sample_count * sizeof *sound->samples);
        sound->chunk = Mix_QuickLoad_RAW((Uint8 *)sound->samples, size);
    }
    int voice = Mix_GroupAvailable(-1);
    if (!sound->chunk || voice < 0) {
        return false;
    }
    audio_set_levels(voice, volume, pan);
    return Mix_PlayChannel(voice, sound->chunk, 0) >= 0;
}
