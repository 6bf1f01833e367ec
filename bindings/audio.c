#include "core/platform/audio.h"

#include <math.h>

#include "bindings/binding.h"
#include "bindings/modules.h"

#define SOUND_TYPE "Sound"

enum { MOST_NOTES = 64 };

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
    lua_getfield(L, index, "wave");
    note.wave = (Wave)luaL_checkoption(L, lua_gettop(L), "sine", waves);
    lua_pop(L, 1);
    return note;
}

static int play(lua_State *L) {
    Sound *sound = luaL_checkudata(L, 1, SOUND_TYPE);
    float volume = optional_float(L, 2, 1);
    float pan = optional_float(L, 3, 0);
    luaL_argcheck(L, volume >= 0 && volume <= 1, 2, "the volume must be 0 to 1");
    luaL_argcheck(L, pan >= -1 && pan <= 1, 3, "the pan must be -1 to 1");
    lua_pushboolean(L, sound_play(sound, volume, pan));
    return 1;
}

static int free_sound(lua_State *L) {
    sound_free(lua_touserdata(L, 1));
    return 0;
}

static int new_sound(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_Unsigned count = lua_rawlen(L, 1);
    if (count < 1 || count > MOST_NOTES) {
        luaL_error(L, "a sound must have 1 to %d notes", MOST_NOTES);
    }
    Note notes[MOST_NOTES];
    for (int i = 0; i < (int)count; i++) {
        luaL_argcheck(L, lua_rawgeti(L, 1, i + 1) == LUA_TTABLE, 1, "each note must be a table");
        notes[i] = check_note(L, lua_gettop(L));
        lua_pop(L, 1);
    }
    define_type(L, SOUND_TYPE, (const luaL_Reg[]){{"__gc", free_sound}, {NULL, NULL}},
                (const luaL_Reg[]){{"play", play}, {NULL, NULL}});
    check_core(L, sound_init(new_object(L, SOUND_TYPE, sizeof(Sound), 0), notes, (int)count));
    return 1;
}

int open_audio(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"open", open_device}, {"newSound", new_sound}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
