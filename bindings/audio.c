#include "core/platform/audio.h"

#include <math.h>

#include "bindings/binding.h"
#include "bindings/modules.h"
#include "core/platform/music.h"
#include "core/platform/voice.h"

#define SOUND_TYPE "Sound"
#define VOICE_TYPE "Voice"

enum { MOST_NOTES = 64, MOST_NOTES_IN_A_LOOP = 256, LONGEST_FADE_SECONDS = 60 };

static int open_device(lua_State *L) {
    return push_outcome(L, audio_open());
}

static Note check_note(lua_State *L, int index) {
    static const char *const waves[] = {"sine", "triangle", "square", "saw", "noise", NULL};
    Note note;
    note.start = number_field(L, index, "start", 0);
    note.length = number_field(L, index, "length", NAN);
    note.from_hertz = number_field(L, index, "pitch", NAN);
    note.to_hertz = number_field(L, index, "slideTo", note.from_hertz);
    note.volume = number_field(L, index, "volume", 0.25);
    note.swell = number_field(L, index, "swell", 0);
    lua_getfield(L, index, "wave");
    note.wave = (Wave)luaL_checkoption(L, lua_gettop(L), "sine", waves);
    lua_pop(L, 1);
    return note;
}

static void check_levels(lua_State *L, float volume, float pan) {
    luaL_argcheck(L, volume >= 0 && volume <= 1, 2, "the volume must be 0 to 1");
    luaL_argcheck(L, pan >= -1 && pan <= 1, 3, "the pan must be -1 to 1");
}

static int adjust_voice(lua_State *L) {
    const Voice *voice = luaL_checkudata(L, 1, VOICE_TYPE);
    float volume = check_float(L, 2);
    float pan = check_float(L, 3);
    check_levels(L, volume, pan);
    voice_adjust(voice, volume, pan, check_boolean(L, 4));
    return 0;
}

static int is_live(lua_State *L) {
    lua_pushboolean(L, voice_is_live(luaL_checkudata(L, 1, VOICE_TYPE)));
    return 1;
}

static int stop_voice(lua_State *L) {
    voice_free(luaL_checkudata(L, 1, VOICE_TYPE));
    return 0;
}

static int free_voice(lua_State *L) {
    voice_free(lua_touserdata(L, 1));
    return 0;
}

// A voice is newer than the sound that it keeps alive, and so is finalised first.
static int start_voice(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"adjust", adjust_voice}, {"isLive", is_live}, {"stop", stop_voice}, {NULL, NULL}};
    const Sound *sound = luaL_checkudata(L, 1, SOUND_TYPE);
    float pitch = check_float(L, 2);
    bool loops = check_boolean(L, 3);
    float from_seconds = check_float(L, 4);
    luaL_argcheck(L, pitch >= 0.0625F && pitch <= 16, 2, "the pitch must be 1/16 to 16");
    luaL_argcheck(L, from_seconds >= 0, 4, "it cannot be negative");
    define_type(L, VOICE_TYPE, (const luaL_Reg[]){{"__gc", free_voice}, {NULL, NULL}}, methods);
    Voice *voice = new_object(L, VOICE_TYPE, sizeof *voice, 1);
    lua_pushvalue(L, 1);
    lua_setiuservalue(L, -2, 1);
    voice_start(voice, sound, pitch, loops, from_seconds);
    return 1;
}

static int seconds(lua_State *L) {
    lua_pushnumber(L, sound_seconds(luaL_checkudata(L, 1, SOUND_TYPE)));
    return 1;
}

static int play(lua_State *L) {
    Sound *sound = luaL_checkudata(L, 1, SOUND_TYPE);
    float volume = optional_float(L, 2, 1);
    float pan = optional_float(L, 3, 0);
    check_levels(L, volume, pan);
    lua_pushboolean(L, sound_play(sound, volume, pan));
    return 1;
}

static int free_sound(lua_State *L) {
    sound_free(lua_touserdata(L, 1));
    return 0;
}

static Sound *push_sound(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"play", play}, {"start", start_voice}, {"seconds", seconds}, {NULL, NULL}};
    define_type(L, SOUND_TYPE, (const luaL_Reg[]){{"__gc", free_sound}, {NULL, NULL}}, methods);
    return new_object(L, SOUND_TYPE, sizeof(Sound), 1);
}

static int decode_sound(lua_State *L) {
    size_t size;
    const char *bytes = luaL_checklstring(L, 1, &size);
    Sound *sound = push_sound(L);
    if (!sound_init_from_file(sound, bytes, size)) {
        return push_outcome(L, false);
    }
    charge_memory(L, -1, 1, sound->sample_count * sizeof *sound->samples);
    return 1;
}

// From the first argument. Returns how many there are.
static int check_notes(lua_State *L, Note *notes, int most) {
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_Unsigned count = lua_rawlen(L, 1);
    if (count < 1 || count > (lua_Unsigned)most) {
        luaL_error(L, "a sound must have 1 to %d notes", most);
    }
    for (int i = 0; i < (int)count; i++) {
        luaL_argcheck(L, lua_rawgeti(L, 1, i + 1) == LUA_TTABLE, 1, "each note must be a table");
        notes[i] = check_note(L, lua_gettop(L));
        lua_pop(L, 1);
    }
    return (int)count;
}

static int new_sound(lua_State *L) {
    Note notes[MOST_NOTES];
    int count = check_notes(L, notes, MOST_NOTES);
    Sound *sound = push_sound(L);
    check_core(L, sound_init(sound, notes, count));
    charge_memory(L, -1, 1, sound->sample_count * sizeof *sound->samples);
    return 1;
}

static int compose(lua_State *L) {
    Note notes[MOST_NOTES_IN_A_LOOP];
    int count = check_notes(L, notes, MOST_NOTES_IN_A_LOOP);
    float length = check_float(L, 2);
    Writer *wav = push_scratch(L);
    check_core(L, synth_write_loop(notes, count, length, wav));
    return return_contents(L, wav, true);
}

static int measure(lua_State *L) {
    size_t size;
    const char *bytes = luaL_checklstring(L, 1, &size);
    double length;
    if (!music_measure(bytes, size, &length)) {
        return push_outcome(L, false);
    }
    lua_pushnumber(L, length);
    return 1;
}

static float check_fade(lua_State *L, int index) {
    float length = check_float(L, index);
    luaL_argcheck(L, length >= 0 && length <= LONGEST_FADE_SECONDS, index, "0 to 60 expected");
    return length;
}

static int play_music(lua_State *L) {
    size_t size;
    const char *bytes = luaL_checklstring(L, 1, &size);
    return push_outcome(L, music_play(bytes, size, check_fade(L, 2)));
}

static int fade_out_music(lua_State *L) {
    music_fade_out(check_fade(L, 1));
    return 0;
}

static int is_music_playing(lua_State *L) {
    lua_pushboolean(L, music_is_playing());
    return 1;
}

static int set_music_volume(lua_State *L) {
    float volume = check_float(L, 1);
    luaL_argcheck(L, volume >= 0 && volume <= 1, 1, "the volume must be 0 to 1");
    music_set_volume(volume);
    return 0;
}

static int is_open(lua_State *L) {
    lua_pushboolean(L, audio_is_open());
    return 1;
}

int open_audio(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"open", open_device},
        {"isOpen", is_open},
        {"newSound", new_sound},
        {"decode", decode_sound},
        {"measure", measure},
        {"compose", compose},
        {"playMusic", play_music},
        {"fadeOutMusic", fade_out_music},
        {"isMusicPlaying", is_music_playing},
        {"setMusicVolume", set_music_volume},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    return 1;
}
