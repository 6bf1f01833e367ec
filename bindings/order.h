// A table's fields in an order that every process agrees on. By key: numbers, strings, booleans,
// then objects whose `__order` metamethod returns a group name and a number.
#pragma once

#include "bindings/binding.h"

enum { USUAL_FIELD_COUNT = 128, MOST_ON_STACK = 512 };

// Slots on the Lua stack, counted from the holder.
enum { SPARE_KEY = 1, SPARE_VALUE, FIRST_KEY };

typedef struct Field {
    uint64_t lead;    // the start of the key's place in the order, which settles most comparisons
    const char *text; // of a string, or the name of an object's group
    size_t length;
    int type;           // of the key
    int found;          // how many fields were found before it
    long double number; // holds every Lua integer and float exactly; a string has none
} Field;

// Working memory, reused from table to table. It owns the Lua stack from `holder` up.
typedef struct FieldList {
    int holder;
    int table;
    bool skips_list;
    lua_Integer list_length; // of the list that was skipped
    int count;
    int capacity;
    Field *fields;
    Field usual[USUAL_FIELD_COUNT];
} FieldList;

void open_field_list(lua_State *L, FieldList *list);

// Lists the fields of the table at the absolute index `table`. Its list, which may be skipped, is
// the integers from 1 to the first that it lacks.
void list_fields(lua_State *L, FieldList *list, int table, bool skips_list);

// Brings a field that is not on the stack into the spare slots.
int fetch_field(lua_State *L, const FieldList *list, const Field *field);

// The index on the stack of the field's key, which its value follows. Good until the next call.
static inline int field_slot(lua_State *L, const FieldList *list, const Field *field) {
    return field->found < MOST_ON_STACK ? list->holder + FIRST_KEY + 2 * field->found
                                        : fetch_field(L, list, field);
}
