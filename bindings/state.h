// A game as bytes: the world's snapshot, the root value, then the body of each table in the
// order that the tables were first met. Nothing nests, so no depth can overflow the stack.
// Saves store this format. The bodies of instances that are set aside come last, with whatever
// only they reach, and the state hash is the hash of all that comes before them.
#pragma once

#include "bindings/binding.h"

// Strings and objects are numbered from 1 as they first appear; TAG_AGAIN names one by number.
typedef enum Tag {
    TAG_FALSE,
    TAG_TRUE,
    TAG_INTEGER,
    TAG_FLOAT,
    TAG_AGAIN,
    TAG_STRING,   // length, bytes
    TAG_TABLE,    // its body: list length, values, field count, keys and values
    TAG_INSTANCE, // the class's name as a value; its body is a table's
    TAG_RANDOM,   // the stream's state
    TAG_HANDLE,   // the generation
    TAG_WORLD,
    TAG_ASIDE, // as TAG_INSTANCE
} Tag;

// (world, root, namesByClass)
int state_encode(lua_State *L);
int state_hash(lua_State *L);

// (bytes, classesByName, inventsClasses) -> the root and a list of the instances, or nil and why
int state_decode(lua_State *L);
