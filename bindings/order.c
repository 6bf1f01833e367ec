// The first fields stay on the stack, where lua_next leaves them, and the holder keeps the keys of
// any more: the nth at n. It also keeps the nth key's group name at -n, and a grown array at 0.
#include "bindings/order.h"

#include <endian.h>
#include <string.h>

#include "bindings/modules.h"

enum { FIELDS_AT_A_TIME = 16 };

typedef enum Rank { RANK_NUMBER, RANK_STRING, RANK_BOOLEAN, RANK_OBJECT } Rank;

static uint64_t lead_of(Rank rank, uint64_t detail) {
    return (uint64_t)rank << 62 | detail;
}

// A double's bits rise with its size, and so fall as a negative one rises.
static uint64_t lead_of_number(double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return lead_of(RANK_NUMBER, (number < 0 ? ~bits : bits | UINT64_C(1) << 63) >> 2);
}

// Its first four bytes, counting the zero that ends it.
static uint64_t lead_of_string(const char *text, size_t length) {
    const uint8_t *bytes = (const uint8_t *)text;
    uint32_t start = 0;
    if (length >= sizeof start - 1) {
        memcpy(&start, bytes, sizeof start);
        return lead_of(RANK_STRING, be32toh(start));
    }
    return lead_of(RANK_STRING, length > 0 ? (uint64_t)bytes[0] << 24 | bytes[1] << 16 : 0);
}

static bool wins_tie(const Field *a, const Field *b) {
    size_t shared = a->length < b->length ? a->length : b->length;
    int by_text = a->text == b->text ? 0 : memcmp(a->text, b->text, shared);
    if (by_text != 0) {
        return by_text < 0;
    }
    return a->length != b->length ? a->length < b->length : a->number < b->number;
}

static inline bool precedes(const Field *a, const Field *b) {
    return a->lead != b->lead ? a->lead < b->lead : wins_tie(a, b);
}

// Shell's sort, which for the usual small table is one pass of insertion.
static void sort_fields(Field *fields, int count) {
    int gap = 1;
    while (gap < count / 9) {
        gap = 3 * gap + 1;
    }
    for (; gap > 0; gap /= 3) {
        for (int next = gap; next < count; next++) {
            if (fields[next].lead > fields[next - gap].lead) {
                continue;
            }
            Field field = fields[next];
            int place = next;
            for (; place >= gap && precedes(&field, &fields[place - gap]); place -= gap) {
                fields[place] = fields[place - gap];
            }
            fields[place] = field;
        }
    }
}

void open_field_list(lua_State *L, FieldList *list) {
    lua_newtable(L);
    list->holder = lua_gettop(L);
    list->fields = list->usual;
    list->capacity = USUAL_FIELD_COUNT;
}

int fetch_field(lua_State *L, const FieldList *list, const Field *field) {
    lua_rawgeti(L, list->holder, field->found + 1);
    lua_copy(L, -1, list->holder + SPARE_KEY);
    lua_rawget(L, list->table);
    lua_replace(L, list->holder + SPARE_VALUE);
    return list->holder + SPARE_KEY;
}

static void refuse_key(lua_State *L, const char *type) {
    luaL_error(L,
               "a %s is used as a table key, and has no stable order; "
               "use numbers, strings, booleans, entities or tiles",
               type);
}

// Pushes the key's `__order`, and returns the key's slot.
static int push_order(lua_State *L, const FieldList *list, const Field *field) {
    int key = field_slot(L, list, field);
    if (luaL_getmetafield(L, key, "__order") == LUA_TNIL) {
        refuse_key(L, lua_typename(L, field->type));
    }
    return key;
}

// `held` is a group name that the holder has already.
static void describe_object(lua_State *L, const FieldList *list, Field *field, const char *held) {
    lua_pushvalue(L, push_order(L, list, field));
    lua_call(L, 1, 2);
    if (lua_type(L, -2) != LUA_TSTRING || !lua_isinteger(L, -1)) {
        luaL_error(L, "__order must return a group name and an integer");
    }
    field->number = (long double)lua_tointeger(L, -1);
    field->text = lua_tolstring(L, -2, &field->length);
    if (field->text != held) {
        lua_pushvalue(L, -2);
        lua_rawseti(L, list->holder, -(field->found + 1));
    }
    lua_pop(L, 2);
}

static bool is_object(const Field *field) {
    return field->lead >= lead_of(RANK_OBJECT, 0);
}

// Lua aligns userdata for its own types only, and a long double needs more.
static void grow(lua_State *L, FieldList *list) {
    if (list->capacity > INT_MAX / 2) {
        luaL_error(L, "this table has too many fields");
    }
    list->capacity *= 2;
    char *memory = lua_newuserdatauv(L, sizeof(Field) * ((size_t)list->capacity + 1), 0);
    Field *fields = (Field *)(memory + (0 - (uintptr_t)memory) % _Alignof(Field));
    memcpy(fields, list->fields, sizeof(Field) * (size_t)list->count);
    list->fields = fields;
    lua_rawseti(L, list->holder, 0);
}

// The key and its value are on top of the stack.
static void describe_key(lua_State *L, Field *field) {
    if (field->type == LUA_TSTRING) {
        field->text = lua_tolstring(L, -2, &field->length);
        field->lead = lead_of_string(field->text, field->length);
        return;
    }
    field->text = "";
    field->length = 0;
    field->number = 0;
    if (field->type == LUA_TNUMBER) {
        field->number =
            lua_isinteger(L, -2) ? (long double)lua_tointeger(L, -2) : lua_tonumber(L, -2);
        field->lead = lead_of_number((double)field->number);
    } else if (field->type == LUA_TBOOLEAN) {
        field->lead = lead_of(RANK_BOOLEAN, (uint64_t)lua_toboolean(L, -2));
    } else {
        field->lead = lead_of(RANK_OBJECT, 0);
    }
}

// The key and its value are on top of the stack. Leaves the key on top, for lua_next.
static const Field *add_field(lua_State *L, FieldList *list, int type) {
    if (list->count == list->capacity) {
        grow(L, list);
    }
    if (list->count % FIELDS_AT_A_TIME == 0) {
        luaL_checkstack(L, 2 * FIELDS_AT_A_TIME + LUA_MINSTACK, NULL);
    }
    Field *field = &list->fields[list->count];
    field->type = type;
    field->found = list->count++;
    describe_key(L, field);
    if (field->found < MOST_ON_STACK) {
        lua_pushvalue(L, -2);
    } else {
        lua_copy(L, -2, -1);
        lua_rawseti(L, list->holder, field->found + 1);
    }
    return field;
}

// Not the length operator: with holes in a list, that depends on the table's history.
static lua_Integer measure_list(lua_State *L, int table) {
    lua_Integer length = 0;
    while (lua_rawgeti(L, table, length + 1) != LUA_TNIL) {
        lua_pop(L, 1);
        length++;
    }
    lua_pop(L, 1);
    return length;
}

// The key is a number. Most tables have none such, and so are never measured.
static bool is_skipped(lua_State *L, FieldList *list) {
    if (!list->skips_list) {
        return false;
    }
    if (list->list_length == 0) {
        list->list_length = measure_list(L, list->table);
    }
    lua_Integer index = lua_tointeger(L, -2);
    return index >= 1 && index <= list->list_length;
}

// Returns how many keys are objects.
static int collect_fields(lua_State *L, FieldList *list) {
    int object_count = 0;
    lua_settop(L, list->holder + SPARE_VALUE);
    lua_pushnil(L);
    while (lua_next(L, list->table)) {
        int type = lua_type(L, -2);
        if (type == LUA_TNUMBER && is_skipped(L, list)) {
            lua_pop(L, 1);
        } else {
            object_count += is_object(add_field(L, list, type));
        }
    }
    return object_count;
}

// Within one group, an object's number is the start of its place.
static void lead_by_number(FieldList *list) {
    for (Field *field = list->fields; field < list->fields + list->count; field++) {
        if (is_object(field)) {
            field->lead |= lead_of_number((double)field->number);
        }
    }
}

// Only once all are collected, because `__order` is a script, and could change the table.
static void describe_objects(lua_State *L, FieldList *list) {
    const char *held = NULL;
    bool is_one_group = true;
    for (Field *field = list->fields; field < list->fields + list->count; field++) {
        if (is_object(field)) {
            describe_object(L, list, field, held);
            is_one_group &= !held || held == field->text;
            held = field->text;
        }
    }
    if (is_one_group) {
        lead_by_number(list);
    }
}

static void refuse_equal_objects(lua_State *L, const FieldList *list) {
    for (const Field *field = list->fields + 1; field < list->fields + list->count; field++) {
        if (!precedes(field - 1, field)) {
            refuse_key(L, field->text);
        }
    }
}

void list_fields(lua_State *L, FieldList *list, int table, bool skips_list) {
    list->table = table;
    list->skips_list = skips_list;
    list->list_length = 0;
    list->count = 0;
    int object_count = collect_fields(L, list);
    if (object_count > 1) {
        describe_objects(L, list);
    }
    sort_fields(list->fields, list->count);
    if (object_count > 1) {
        refuse_equal_objects(L, list);
    } else if (object_count == 1) { // it comes last, whatever its `__order` would say
        push_order(L, list, &list->fields[list->count - 1]);
        lua_pop(L, 1);
    }
}

static int ordered_keys(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    FieldList list;
    open_field_list(L, &list);
    list_fields(L, &list, 1, false);
    lua_createtable(L, list.count, 0);
    for (int i = 0; i < list.count; i++) {
        lua_pushvalue(L, field_slot(L, &list, &list.fields[i]));
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

int open_order(lua_State *L) {
    static const luaL_Reg functions[] = {{"keys", ordered_keys}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
