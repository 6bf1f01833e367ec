#include "tests/bench/collide/peer.h"

#include <math.h>
#include <stdlib.h>

#include "core/base/error.h"
#include "core/collide/space.h"

// Not in the Peer, since the velocity function is given no context.
static int steps_of_padding;

static cpBB box_of(void *object) {
    const Body *body = object;
    cpVect middle = cpv(body->x + body->dx / 2, body->y + body->dy / 2);
    return cpBBNewForExtents(middle, body->radius + fabs(body->dx) / 2,
                             body->radius + fabs(body->dy) / 2);
}

// The tree pads a box by a tenth of this.
static cpVect velocity_of(void *object) {
    const Body *body = object;
    return cpvmult(cpv(body->dx, body->dy), 10.0 * steps_of_padding);
}

static cpCollisionID add_if_touching(void *one, void *other, cpCollisionID id, void *context) {
    Peer *peer = context;
    const Body *first = one < other ? one : other;
    const Body *second = one < other ? other : one;
    double time;
    if (filters_match(first->filter, second->filter) &&
        bodies_touch(first, second, (Plane){0}, &time) && peer->pair_count < SPACE_MOST_PAIRS) {
        const Body *bodies = peer->swarm.bodies;
        peer->pairs[peer->pair_count++] =
            (Pair){(uint32_t)(first - bodies), (uint32_t)(second - bodies), time};
    }
    return id;
}

bool peer_init(Peer *peer, size_t body_count, int padding) {
    steps_of_padding = padding;
    *peer = (Peer){.tree = cpBBTreeNew(box_of, NULL)};
    peer->pairs = calloc(SPACE_MOST_PAIRS, sizeof *peer->pairs);
    if (!peer->pairs || !swarm_init(&peer->swarm, body_count)) {
        return FAIL_NO_MEMORY();
    }
    cpBBTreeSetVelocityFunc(peer->tree, velocity_of);
    for (size_t i = 0; i < body_count; i++) {
        cpSpatialIndexInsert(peer->tree, &peer->swarm.bodies[i], i);
    }
    return true;
}

void peer_free(Peer *peer) {
    cpSpatialIndexFree(peer->tree);
    free(peer->pairs);
    swarm_free(&peer->swarm);
}

void peer_step(Peer *peer) {
    swarm_move(&peer->swarm);
    peer->pair_count = 0;
    cpSpatialIndexReindexQuery(peer->tree, add_if_touching, peer);
}
