// The bodies that both sides move: rocks and missiles that bounce about a square.
#pragma once

#include <stddef.h>

#include "core/collide/body.h"

typedef struct Swarm {
    Body *bodies;
    size_t count;
    double side;
} Swarm;

// The same count always gives the same swarm.
bool swarm_init(Swarm *swarm, size_t count);
void swarm_free(Swarm *swarm);

void swarm_move(Swarm *swarm);
