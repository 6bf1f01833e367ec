#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "bindings/modules.h"
#include "bindings/order.h"
#include "bindings/random.h"
#include "bindings/state.h"
#include "bindings/world.h"
#include "core/base/hash.h"
#include "core/world/snapshot.h"

#define ADDRESS_MIXER UINT64_C(0x9e3779b97f4a7c15)
enum { USUAL_CAPACITY = 2048, USUAL_TABLE_COUNT = 512 };
// Lua keeps only one copy of a string up to this long.
enum { LONGEST_INTERNED = 40 };
enum { SHORTEST_OWN_PIECE = 1024 };

// Slots on the Lua stack.
enum {
    WORLD = 1,
    ROOT,
    CLASS_NAMES,
    ASIDE_CLASS,
    MET,
    STRINGS,
    TABLES,
    ASIDE,
    PIECES,
    CURRENT_TABLE
};

typedef struct Met {
    const void *address;
    lua_Integer number;
} Met;

typedef struct Encoder {
    lua_State *L;
    Writer *out;
    Met *met; // open addressing, at most half full
    size_t met_count;
    size_t met_capacity;
    lua_Integer numbered;
    lua_Integer table_count;
    lua_Integer tables_written;
    lua_Integer aside_count;
    lua_Integer piece_count;
    bool cuts_pieces;
    const void *handle_type; // metatables
    const void *random_type;
    lua_Integer position; // in the current table's list, or 0 once at its fields
    int key;              // the slot of the current field's
    FieldList fields;
    Met usual_met[USUAL_CAPACITY];
} Encoder;

// Pushes the class name of the table at `index`, or nil. False when it has no metatable.
static bool push_class_name(lua_State *L, int index) {
    if (!lua_getmetatable(L, index)) {
        return false;
    }
    lua_rawget(L, CLASS_NAMES);
    return true;
}

static void refuse(const Encoder *encoder, const char *what) {
    lua_State *L = encoder->L;
    const char *owner = push_class_name(L, CURRENT_TABLE) ? lua_tostring(L, -1) : "table";
    const char *field = "?";
    if (encoder->position > 0) {
        field = lua_pushfstring(L, "%I", encoder->position);
    } else if (encoder->key && lua_isstring(L, encoder->key)) {
        field = lua_tostring(L, encoder->key);
    }
    lua_pushfstring(L, "%s is stored in field '%s' of a %s, but state must be plain data", what,
                    field, owner);
    lua_error(L);
}

static void refuse_function(const Encoder *encoder, int slot) {
    lua_State *L = encoder->L;
    lua_Debug origin;
    lua_pushvalue(L, slot);
    lua_getinfo(L, ">S", &origin);
    refuse(encoder,
           lua_pushfstring(L, "%s:%d: this function", origin.short_src, origin.linedefined));
}

static Met *place_of(const Encoder *encoder, const void *address) {
    size_t mask = encoder->met_capacity - 1;
    size_t index = (size_t)(((uintptr_t)address * ADDRESS_MIXER) >> 32) & mask;
    while (encoder->met[index].address && encoder->met[index].address != address) {
        index = (index + 1) & mask;
    }
    return &encoder->met[index];
}

static void grow_met(Encoder *encoder) {
    const Met *old = encoder->met;
    size_t old_capacity = encoder->met_capacity;
    size_t capacity = 2 * old_capacity;
    encoder->met = lua_newuserdatauv(encoder->L, capacity * sizeof(Met), 0);
    encoder->met_capacity = capacity;
    memset(encoder->met, 0, capacity * sizeof(Met));
    for (size_t i = 0; i < old_capacity; i++) {
        if (old[i].address) {
            *place_of(encoder, old[i].address) = old[i];
        }
    }
    lua_replace(encoder->L, MET);
}

// The number is 0 at an address that is new.
static inline Met *meet(Encoder *encoder, const void *address) {
    if (2 * encoder->met_count == encoder->met_capacity) {
        grow_met(encoder);
    }
    Met *met = place_of(encoder, address);
    if (!met->address) {
        encoder->met_count++;
        met->address = address;
    }
    return met;
}

static inline void write_tagged(const Encoder *encoder, Tag tag, uint64_t number) {
    write_pair(encoder->out, (uint8_t)tag, number);
}

// Pops the piece.
static void add_piece(Encoder *encoder) {
    lua_rawseti(encoder->L, PIECES, ++encoder->piece_count);
}

static void cut_piece(Encoder *encoder) {
    check_core(encoder->L, !encoder->out->failed);
    lua_pushlstring(encoder->L, (const char *)encoder->out->data, encoder->out->size);
    add_piece(encoder);
    encoder->out->size = 0;
}

// The number of an equal string at another address. If there is none, this one is to be the next.
static lua_Integer number_of_twin(const Encoder *encoder, int slot) {
    lua_State *L = encoder->L;
    lua_pushvalue(L, slot);
    lua_rawget(L, STRINGS);
    lua_Integer number = lua_tointeger(L, -1);
    lua_pop(L, 1);
    if (number == 0) {
        lua_pushvalue(L, slot);
        lua_pushinteger(L, encoder->numbered + 1);
        lua_rawset(L, STRINGS);
    }
    return number;
}

static void write_new_string(Encoder *encoder, Met *met, int slot, const char *text,
                             size_t length) {
    if (length > LONGEST_INTERNED) {
        met->number = number_of_twin(encoder, slot);
    }
    if (met->number > 0) {
        write_tagged(encoder, TAG_AGAIN, (uint64_t)met->number);
        return;
    }
    met->number = ++encoder->numbered;
    write_tagged(encoder, TAG_STRING, length);
    if (encoder->cuts_pieces && length >= SHORTEST_OWN_PIECE) {
        cut_piece(encoder);
        lua_pushvalue(encoder->L, slot);
        add_piece(encoder);
    } else {
        write_bytes(encoder->out, text, length);
    }
}

static inline void write_string(Encoder *encoder, int slot, const char *text, size_t length) {
    Met *met = meet(encoder, text);
    if (met->number > 0) {
        write_tagged(encoder, TAG_AGAIN, (uint64_t)met->number);
    } else {
        write_new_string(encoder, met, slot, text, length);
    }
}

static void write_string_at(Encoder *encoder, int slot) {
    size_t length;
    const char *text = lua_tolstring(encoder->L, slot, &length);
    write_string(encoder, slot, text, length);
}

static void write_number(const Encoder *encoder, int slot) {
    if (lua_isinteger(encoder->L, slot)) {
        write_tagged(encoder, TAG_INTEGER, sign_folded(lua_tointeger(encoder->L, slot)));
        return;
    }
    double value = lua_tonumber(encoder->L, slot);
    if (isnan(value)) {
        value = NAN; // processors differ in the NaNs that they make
    }
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    write_tagged(encoder, TAG_FLOAT, bits);
}

static void write_table_head(Encoder *encoder, int slot) {
    lua_State *L = encoder->L;
    bool is_instance = lua_getmetatable(L, slot);
    bool is_aside = is_instance && lua_rawequal(L, -1, ASIDE_CLASS);
    lua_pushvalue(L, slot);
    if (is_aside) {
        lua_rawseti(L, ASIDE, ++encoder->aside_count);
    } else {
        lua_rawseti(L, TABLES, ++encoder->table_count);
    }
    if (!is_instance) {
        write_unsigned(encoder->out, TAG_TABLE);
        return;
    }
    if (lua_rawget(L, CLASS_NAMES) != LUA_TSTRING) {
        refuse(encoder, "an instance of a class that is not registered");
    }
    write_unsigned(encoder->out, is_aside ? TAG_ASIDE : TAG_INSTANCE);
    write_string_at(encoder, lua_gettop(L));
    lua_pop(L, 1);
}

static void write_userdata(const Encoder *encoder, int slot, const void *object) {
    lua_State *L = encoder->L;
    const void *type = metatable_address(L, slot);
    if (type && type == encoder->random_type) {
        write_tagged(encoder, TAG_RANDOM, ((const Random *)object)->state);
    } else if (type && type == encoder->handle_type && handle_belongs_to(L, slot, WORLD)) {
        write_tagged(encoder, TAG_HANDLE, ((const EntityId *)object)->generation);
    } else if (lua_rawequal(L, slot, WORLD)) {
        write_unsigned(encoder->out, TAG_WORLD);
    } else {
        refuse(encoder, "a native object from outside this game");
    }
}

static void write_object(Encoder *encoder, int slot, int type) {
    const void *address = lua_topointer(encoder->L, slot);
    Met *met = meet(encoder, address);
    if (met->number > 0) {
        write_tagged(encoder, TAG_AGAIN, (uint64_t)met->number);
        return;
    }
    met->number = ++encoder->numbered;
    if (type == LUA_TTABLE) {
        write_table_head(encoder, slot);
    } else {
        write_userdata(encoder, slot, address);
    }
}

static void write_value(Encoder *encoder, int slot, int type) {
    lua_State *L = encoder->L;
    if (type == LUA_TTABLE || type == LUA_TUSERDATA) {
        write_object(encoder, slot, type);
    } else if (type == LUA_TNUMBER) {
        write_number(encoder, slot);
    } else if (type == LUA_TSTRING) {
        write_string_at(encoder, slot);
    } else if (type == LUA_TBOOLEAN) {
        write_unsigned(encoder->out, lua_toboolean(L, slot) ? TAG_TRUE : TAG_FALSE);
    } else if (type == LUA_TFUNCTION) {
        refuse_function(encoder, slot);
    } else {
        refuse(encoder, lua_pushfstring(L, "a %s", lua_typename(L, type)));
    }
}

static void write_list(Encoder *encoder, lua_Integer length) {
    lua_State *L = encoder->L;
    int slot = lua_gettop(L) + 1;
    write_unsigned(encoder->out, (uint64_t)length);
    for (encoder->position = 1; encoder->position <= length; encoder->position++) {
        write_value(encoder, slot, lua_rawgeti(L, CURRENT_TABLE, encoder->position));
        lua_pop(L, 1);
    }
    encoder->position = 0;
}

static void write_body(Encoder *encoder) {
    lua_State *L = encoder->L;
    FieldList *list = &encoder->fields;
    list_fields(L, list, CURRENT_TABLE, true);
    write_list(encoder, list->list_length);
    write_unsigned(encoder->out, (uint64_t)list->count);
    for (const Field *field = list->fields; field < list->fields + list->count; field++) {
        int key = field_slot(L, list, field);
        encoder->key = key;
        if (field->type == LUA_TSTRING) {
            write_string(encoder, key, field->text, field->length);
        } else {
            write_value(encoder, key, field->type);
        }
        write_value(encoder, key + 1, lua_type(L, key + 1));
    }
}

static void write_waiting_bodies(Encoder *encoder) {
    while (encoder->tables_written < encoder->table_count) {
        lua_rawgeti(encoder->L, TABLES, ++encoder->tables_written);
        lua_copy(encoder->L, -1, CURRENT_TABLE); // listing the fields clears the stack
        write_body(encoder);
    }
    check_core(encoder->L, !encoder->out->failed);
}

static void write_aside_bodies(Encoder *encoder) {
    for (lua_Integer next = 1; next <= encoder->aside_count; next++) {
        lua_rawgeti(encoder->L, ASIDE, next);
        lua_rawseti(encoder->L, TABLES, ++encoder->table_count);
        write_waiting_bodies(encoder);
    }
}

static const void *address_of_type(lua_State *L, const char *name) {
    luaL_getmetatable(L, name);
    const void *address = lua_topointer(L, -1);
    lua_pop(L, 1);
    return address;
}

// Writes all but what is set aside. `arguments` says whether there is a class for that.
static void encode(lua_State *L, Encoder *encoder, int arguments) {
    const World *world = check_world(L, WORLD);
    for (int index = ROOT; index <= arguments; index++) {
        luaL_checktype(L, index, LUA_TTABLE);
    }
    lua_settop(L, arguments);
    lua_settop(L, MET);
    luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
    for (int slot = STRINGS; slot <= CURRENT_TABLE; slot++) {
        lua_createtable(L, slot == TABLES ? USUAL_TABLE_COUNT : 0, 0);
    }
    *encoder = (Encoder){.L = L,
                         .out = push_scratch(L),
                         .met = encoder->usual_met,
                         .met_capacity = USUAL_CAPACITY,
                         .handle_type = address_of_type(L, HANDLE_TYPE),
                         .random_type = address_of_type(L, RANDOM_TYPE)};
    open_field_list(L, &encoder->fields);

    snapshot_write(encoder->out, world);
    write_object(encoder, ROOT, LUA_TTABLE);
    write_waiting_bodies(encoder);
}

static int push_hash(lua_State *L, uint64_t hash) {
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    lua_pushstring(L, digits);
    return 1;
}

int state_encode(lua_State *L) {
    Encoder encoder;
    encode(L, &encoder, CLASS_NAMES);
    return return_contents(L, encoder.out, true);
}

int state_hash(lua_State *L) {
    Encoder encoder;
    encode(L, &encoder, CLASS_NAMES);
    uint64_t hash = hash_bytes(0, encoder.out->data, encoder.out->size);
    writer_free(encoder.out);
    return push_hash(L, hash);
}

// (world, root, namesByClass, asideClass) -> the bytes as a list of pieces, and their hash.
// A large string that is set aside is a piece itself, so that it is neither read nor copied.
static int capture(lua_State *L) {
    Encoder encoder;
    encode(L, &encoder, ASIDE_CLASS);
    uint64_t hash = hash_bytes(0, encoder.out->data, encoder.out->size);
    encoder.cuts_pieces = true;
    write_aside_bodies(&encoder);
    cut_piece(&encoder);
    writer_free(encoder.out);
    lua_pushvalue(L, PIECES);
    return 1 + push_hash(L, hash);
}

// The build defines it, from the sources that can change how a turn goes.
static int core_checksum(lua_State *L) {
    lua_pushliteral(L, CORE_CHECKSUM);
    return 1;
}

static int checksum(lua_State *L) {
    size_t size;
    const char *bytes = luaL_checklstring(L, 1, &size);
    return push_hash(L, hash_bytes(0, bytes, size));
}

int open_state(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"encode", state_encode},
        {"decode", state_decode},
        {"hash", state_hash},
        {"capture", capture},
        {"checksum", checksum},
        {"coreChecksum", core_checksum},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    return 1;
}
