#include "core/world/entities.h"

#include <stdlib.h>

#include "core/base/array.h"
#include "core/base/error.h"

enum { NO_SLOT = 0 };

// The lists that an entity can be in: its tile's, all entities by age, and those that glow by age.
typedef enum Chain { ON_TILE, BY_AGE, GLOWING, CHAIN_COUNT } Chain;

// The first member's `previous` is the last member, so a list needs only a head.
typedef struct Link {
    uint32_t previous;
    uint32_t next;
} Link;

typedef struct Entity {
    uint32_t generation; // 0 while the slot is free
    int tile;
    uint8_t blocks;
    uint8_t glow;
    Link links[CHAIN_COUNT];
} Entity;

struct Entities {
    Entity *slots; // slot 0 is never used
    size_t capacity;
    uint32_t slots_used;
    uint32_t first_free; // chained through links[BY_AGE].next
    uint32_t oldest;
    uint32_t oldest_glowing;
    uint32_t generation;
    int count;
    int tile_count;
    uint32_t *first_on_tile;
    uint8_t *obstacles;
    uint8_t *ground; // in the same block as `obstacles`
};

static Link *link_of(const Entities *entities, uint32_t slot, Chain chain) {
    return &entities->slots[slot].links[chain];
}

static void append(Entities *entities, uint32_t *head, uint32_t slot, Chain chain) {
    if (*head == NO_SLOT) {
        *head = slot;
        *link_of(entities, slot, chain) = (Link){slot, NO_SLOT};
        return;
    }
    Link *first = link_of(entities, *head, chain);
    *link_of(entities, slot, chain) = (Link){first->previous, NO_SLOT};
    link_of(entities, first->previous, chain)->next = slot;
    first->previous = slot;
}

static void detach(Entities *entities, uint32_t *head, uint32_t slot, Chain chain) {
    Link link = *link_of(entities, slot, chain);
    link_of(entities, link.next == NO_SLOT ? *head : link.next, chain)->previous = link.previous;
    if (*head == slot) {
        *head = link.next;
    } else {
        link_of(entities, link.previous, chain)->next = link.next;
    }
}

// Drops those of `doubtful` bits that neither the tile's ground nor a resident still has.
static void refresh_obstacles(Entities *entities, int tile, uint8_t doubtful) {
    doubtful &= (uint8_t)~entities->ground[tile];
    uint32_t slot = entities->first_on_tile[tile];
    for (; doubtful && slot != NO_SLOT; slot = link_of(entities, slot, ON_TILE)->next) {
        doubtful &= (uint8_t)~entities->slots[slot].blocks;
    }
    entities->obstacles[tile] &= (uint8_t)~doubtful;
}

// The only code that changes an entity's tile or a tile's list.
static void place(Entities *entities, uint32_t slot, int tile) {
    Entity *entity = &entities->slots[slot];
    if (entity->tile == tile) {
        return;
    }
    if (entity->tile != NO_TILE) {
        detach(entities, &entities->first_on_tile[entity->tile], slot, ON_TILE);
        refresh_obstacles(entities, entity->tile, entity->blocks);
    }
    entity->tile = tile;
    if (tile != NO_TILE) {
        append(entities, &entities->first_on_tile[tile], slot, ON_TILE);
        entities->obstacles[tile] |= entity->blocks;
    }
}

Entities *entities_new(int tile_count) {
    Entities *entities = calloc(1, sizeof *entities);
    if (!entities || !entities_retile(entities, tile_count)) {
        free(entities);
        error_set("out of memory");
        return NULL;
    }
    entities->slots_used = 1;
    return entities;
}

void entities_free(Entities *entities) {
    if (entities) {
        free(entities->slots);
        free(entities->first_on_tile);
        free(entities->obstacles);
        free(entities);
    }
}

bool entities_retile(Entities *entities, int tile_count) {
    uint32_t *first_on_tile = calloc((size_t)tile_count, sizeof *first_on_tile);
    uint8_t *obstacles = calloc((size_t)tile_count, 2 * sizeof *obstacles);
    if (!first_on_tile || !obstacles) {
        free(first_on_tile);
        free(obstacles);
        return FAIL_NO_MEMORY();
    }
    uint32_t slot = entities->oldest;
    for (; slot != NO_SLOT; slot = link_of(entities, slot, BY_AGE)->next) {
        place(entities, slot, NO_TILE);
    }
    free(entities->first_on_tile);
    free(entities->obstacles);
    entities->first_on_tile = first_on_tile;
    entities->obstacles = obstacles;
    entities->ground = obstacles + tile_count;
    entities->tile_count = tile_count;
    return true;
}

static bool check_tile(const Entities *entities, int tile) {
    return (tile >= NO_TILE && tile < entities->tile_count) || FAIL("that tile is off the map");
}

static bool check_exists(const Entities *entities, EntityId id) {
    return entities_exists(entities, id) ||
           FAIL("stale handle: entity %u has been removed", id.generation);
}

static uint32_t take_slot(Entities *entities) {
    uint32_t slot = entities->first_free;
    if (slot != NO_SLOT) {
        entities->first_free = link_of(entities, slot, BY_AGE)->next;
        return slot;
    }
    size_t needed = entities->slots_used + 1;
    Entity *slots = array_reserve(entities->slots, &entities->capacity, needed, sizeof *slots);
    if (!slots) {
        return NO_SLOT;
    }
    entities->slots = slots;
    return entities->slots_used++;
}

bool entities_spawn(Entities *entities, int tile, uint8_t blocks, EntityId *id) {
    if (!check_tile(entities, tile)) {
        return false;
    }
    if (entities->count == ENTITIES_MAX) {
        return FAIL("a world holds at most %d entities", ENTITIES_MAX);
    }
    if (entities->generation == UINT32_MAX) {
        return FAIL("this world has used all of its entity generations");
    }
    uint32_t slot = take_slot(entities);
    if (slot == NO_SLOT) {
        return false;
    }
    *id = (EntityId){slot, ++entities->generation};
    entities->slots[slot] =
        (Entity){.generation = id->generation, .tile = NO_TILE, .blocks = blocks};
    entities->count++;
    append(entities, &entities->oldest, slot, BY_AGE);
    place(entities, slot, tile);
    return true;
}

bool entities_move(Entities *entities, EntityId id, int tile) {
    if (!check_exists(entities, id) || !check_tile(entities, tile)) {
        return false;
    }
    place(entities, id.slot, tile);
    return true;
}

bool entities_remove(Entities *entities, EntityId id) {
    if (!entities_move(entities, id, NO_TILE)) {
        return false;
    }
    entities_set_glow(entities, id, 0);
    detach(entities, &entities->oldest, id.slot, BY_AGE);
    entities->slots[id.slot].generation = 0;
    link_of(entities, id.slot, BY_AGE)->next = entities->first_free;
    entities->first_free = id.slot;
    entities->count--;
    return true;
}

bool entities_exists(const Entities *entities, EntityId id) {
    return id.slot != NO_SLOT && id.slot < entities->slots_used && id.generation != 0 &&
           entities->slots[id.slot].generation == id.generation;
}

int entities_count(const Entities *entities) {
    return entities->count;
}

int entities_tile(const Entities *entities, EntityId id) {
    return entities->slots[id.slot].tile;
}

uint8_t entities_blocks(const Entities *entities, EntityId id) {
    return entities->slots[id.slot].blocks;
}

uint8_t entities_glow(const Entities *entities, EntityId id) {
    return entities->slots[id.slot].glow;
}

static EntityId id_of(const Entities *entities, uint32_t slot) {
    return (EntityId){slot, slot == NO_SLOT ? 0 : entities->slots[slot].generation};
}

EntityId entities_first_on(const Entities *entities, int tile) {
    return id_of(entities, entities->first_on_tile[tile]);
}

EntityId entities_next_on_tile(const Entities *entities, EntityId id) {
    return id_of(entities, link_of(entities, id.slot, ON_TILE)->next);
}

EntityId entities_oldest(const Entities *entities) {
    return id_of(entities, entities->oldest);
}

EntityId entities_next_younger(const Entities *entities, EntityId id) {
    return id_of(entities, link_of(entities, id.slot, BY_AGE)->next);
}

// Searches from the young end, where a new entity belongs.
static void insert_glowing(Entities *entities, uint32_t slot) {
    uint32_t *head = &entities->oldest_glowing;
    uint32_t younger = NO_SLOT;
    while (younger != *head) {
        uint32_t before =
            link_of(entities, younger == NO_SLOT ? *head : younger, GLOWING)->previous;
        if (entities->slots[before].generation < entities->slots[slot].generation) {
            break;
        }
        younger = before;
    }
    if (younger == NO_SLOT) {
        append(entities, head, slot, GLOWING);
        return;
    }
    Link *next = link_of(entities, younger, GLOWING);
    *link_of(entities, slot, GLOWING) = (Link){next->previous, younger};
    *(younger == *head ? head : &link_of(entities, next->previous, GLOWING)->next) = slot;
    next->previous = slot;
}

bool entities_set_glow(Entities *entities, EntityId id, uint8_t radius) {
    if (!check_exists(entities, id)) {
        return false;
    }
    Entity *entity = &entities->slots[id.slot];
    if (radius > 0 && entity->glow == 0) {
        insert_glowing(entities, id.slot);
    } else if (radius == 0 && entity->glow > 0) {
        detach(entities, &entities->oldest_glowing, id.slot, GLOWING);
    }
    entity->glow = radius;
    return true;
}

EntityId entities_first_glowing(const Entities *entities) {
    return id_of(entities, entities->oldest_glowing);
}

EntityId entities_next_glowing(const Entities *entities, EntityId id) {
    return id_of(entities, link_of(entities, id.slot, GLOWING)->next);
}

void entities_set_ground(Entities *entities, int tile, uint8_t blocks) {
    uint8_t old_blocks = entities->ground[tile];
    entities->ground[tile] = blocks;
    entities->obstacles[tile] |= blocks;
    refresh_obstacles(entities, tile, old_blocks);
}

const uint8_t *entities_obstacles(const Entities *entities) {
    return entities->obstacles;
}

uint32_t entities_generation(const Entities *entities) {
    return entities->generation;
}

bool entities_skip_to_generation(Entities *entities, uint32_t generation) {
    if (generation < entities->generation) {
        return FAIL("entity generations cannot go back");
    }
    entities->generation = generation;
    return true;
}

// Until something is removed, slots are in order of generation.
EntityId entities_find_restored(const Entities *entities, uint32_t generation) {
    uint32_t low = 1;
    uint32_t high = entities->slots_used;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (entities->slots[middle].generation < generation) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    EntityId id = {low, generation};
    return entities_exists(entities, id) ? id : (EntityId){NO_SLOT, generation};
}
