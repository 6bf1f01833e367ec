// Entities and the move invariant: an entity is on exactly one tile or on none, and a
// tile lists exactly the entities that are on it. The type is opaque, and one private
// function changes both sides, so nothing outside can break that.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { ENTITIES_MAX = 100000, NO_TILE = -1 };

// A generation is never used twice, so an id stays stale once its entity is removed,
// and generations give the order of creation. The zero id means "none".
typedef struct EntityId {
    uint32_t slot;
    uint32_t generation;
} EntityId;

typedef struct Entities Entities;

// Tiles are the indices 0 to tile_count - 1.
Entities *entities_new(int tile_count);
void entities_free(Entities *entities);

// Replaces the tiles. Every entity lives on, on no tile.
bool entities_retile(Entities *entities, int tile_count);

// `tile` may be NO_TILE. `blocks` has a bit for each sort of obstacle that it is.
bool entities_spawn(Entities *entities, int tile, uint8_t blocks, EntityId *id);
bool entities_move(Entities *entities, EntityId id, int tile);
bool entities_remove(Entities *entities, EntityId id);

bool entities_exists(const Entities *entities, EntityId id);
int entities_count(const Entities *entities);

// These require an entity that exists.
int entities_tile(const Entities *entities, EntityId id);
uint8_t entities_blocks(const Entities *entities, EntityId id);
uint8_t entities_glow(const Entities *entities, EntityId id);

// A tile's residents in order of arrival, ending with the zero id.
EntityId entities_first_on(const Entities *entities, int tile);
EntityId entities_next_on_tile(const Entities *entities, EntityId id);

// Every entity in order of creation, ending with the zero id.
EntityId entities_oldest(const Entities *entities);
EntityId entities_next_younger(const Entities *entities, EntityId id);

// A radius of 0 puts the glow out.
bool entities_set_glow(Entities *entities, EntityId id, uint8_t radius);

// Every entity that glows in order of creation, ending with the zero id.
EntityId entities_first_glowing(const Entities *entities);
EntityId entities_next_glowing(const Entities *entities, EntityId id);

// The sorts of obstacle that the tile is by itself.
void entities_set_ground(Entities *entities, int tile, uint8_t blocks);

// For each tile, the union of its ground's and its residents' `blocks`.
const uint8_t *entities_obstacles(const Entities *entities);

// The newest generation handed out. Restoring a snapshot skips forward; never back.
uint32_t entities_generation(const Entities *entities);
bool entities_skip_to_generation(Entities *entities, uint32_t generation);

// The id for a generation, stale if no entity has it. Only for entities spawned into a new
// Entities with none removed since, as a snapshot restores them.
EntityId entities_find_restored(const Entities *entities, uint32_t generation);
