#include "core/platform/music.h"

#include <stdlib.h>

#include "core/base/error.h"
#include "core/platform/audio.h"

enum { FOR_EVER = -1, MILLISECONDS = 1000 };

// The mixer reads the bytes for as long as the music lasts.
typedef struct Piece {
    void *bytes;
    SDL_RWops *stream;
    Mix_Music *music;
} Piece;

static Piece playing;

static void close_piece(Piece *piece) {
    Mix_FreeMusic(piece->music);
    if (piece->stream) {
        SDL_RWclose(piece->stream);
    }
    free(piece->bytes);
    *piece = (Piece){0};
}

static bool open_piece(Piece *piece, const void *bytes, size_t size) {
    *piece = (Piece){.bytes = malloc(size + 1)};
    if (!piece->bytes) {
        return FAIL_NO_MEMORY();
    }
    SDL_memcpy(piece->bytes, bytes, size);
    piece->stream = SDL_RWFromConstMem(piece->bytes, (int)SDL_min(size, INT32_MAX));
    piece->music = piece->stream ? Mix_LoadMUS_RW(piece->stream, 0) : NULL;
    if (!piece->music) {
        error_set("%s", SDL_GetError());
        close_piece(piece);
    }
    return piece->music != NULL;
}

static bool measure(const void *bytes, size_t size, double *seconds) {
    Piece piece;
    if (!open_piece(&piece, bytes, size)) {
        return false;
    }
    *seconds = Mix_MusicDuration(piece.music);
    close_piece(&piece);
    return *seconds > 0 || FAIL("it has no sound in it");
}

// SDL_mixer reads files only for an open device.
bool music_measure(const void *bytes, size_t size, double *seconds) {
    if (audio_is_open()) {
        return measure(bytes, size, seconds);
    }
    bool measured = audio_open_stand_in() && measure(bytes, size, seconds);
    audio_close();
    return measured;
}

void music_stop(void) {
    if (playing.music) {
        Mix_HaltMusic(); // or freeing it would wait for its fade
        close_piece(&playing);
    }
}

bool music_play(const void *bytes, size_t size, double fade_seconds) {
    music_stop();
    if (!audio_is_open()) {
        return true;
    }
    return open_piece(&playing, bytes, size) &&
           (Mix_FadeInMusic(playing.music, FOR_EVER, (int)(fade_seconds * MILLISECONDS)) == 0 ||
            FAIL("%s", SDL_GetError()));
}

void music_fade_out(double seconds) {
    if (music_is_playing() && Mix_FadingMusic() != MIX_FADING_OUT) {
        Mix_FadeOutMusic((int)(seconds * MILLISECONDS));
    }
}

bool music_is_playing(void) {
    return playing.music && Mix_PlayingMusic();
}

void music_set_volume(double volume) {
    if (audio_is_open()) {
        Mix_VolumeMusic((int)(volume * MIX_MAX_VOLUME));
    }
}
