// Races a Space against Chipmunk: each step moves every body and lists the pairs that touch.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/error.h"
#include "core/collide/space.h"
#include "tests/bench/collide/peer.h"
#include "tests/bench/race.h"

// Long enough for the tree to have moved every leaf.
enum { CHECKED_STEPS = 60 };

typedef struct Size {
    const char *name;
    size_t body_count;
    int steps;   // in a timed run
    int padding; // the tree's quickest at this size; a velocity in units a second would give 6
} Size;

static const Size SIZES[] = {
    {.name = "collide-1k", .body_count = 1000, .steps = 3000, .padding = 25},
    {.name = "collide-10k", .body_count = 10000, .steps = 300, .padding = 25},
    {.name = "collide-100k", .body_count = 100000, .steps = 17, .padding = 16},
};

typedef struct Contest {
    int steps;
    Swarm swarm;
    Space space;
    Peer peer;
} Contest;

static void require(bool succeeded) {
    if (!succeeded) {
        fprintf(stderr, "collide: %s\n", error_message());
        exit(1);
    }
}

static void our_step(Contest *contest) {
    swarm_move(&contest->swarm);
    require(space_find_pairs(&contest->space, contest->swarm.bodies, contest->swarm.count));
}

static int compare_pairs(const void *first, const void *second) {
    const Pair *a = first;
    const Pair *b = second;
    if (a->first != b->first) {
        return a->first < b->first ? -1 : 1;
    }
    return (a->second > b->second) - (a->second < b->second);
}

static bool answers_agree(const Space *space, Peer *peer) {
    if (space->pair_count != peer->pair_count || space->pair_count == 0) {
        return FAIL("we list %zu pairs and Chipmunk %zu", space->pair_count, peer->pair_count);
    }
    qsort(peer->pairs, peer->pair_count, sizeof *peer->pairs, compare_pairs);
    for (size_t i = 0; i < space->pair_count; i++) {
        const Pair *ours = &space->pairs[i];
        if (compare_pairs(ours, &peer->pairs[i]) != 0 || ours->time != peer->pairs[i].time) {
            return FAIL("Chipmunk differs at our pair %u and %u", ours->first, ours->second);
        }
    }
    return true;
}

static void run_ours(void *context) {
    Contest *contest = context;
    for (int step = 0; step < contest->steps; step++) {
        our_step(contest);
    }
}

static void run_peer(void *context) {
    Contest *contest = context;
    for (int step = 0; step < contest->steps; step++) {
        peer_step(&contest->peer);
    }
}

static void run_contest(const Size *size) {
    Contest contest = {.steps = size->steps};
    require(swarm_init(&contest.swarm, size->body_count) &&
            peer_init(&contest.peer, size->body_count, size->padding));
    for (int step = 0; step < CHECKED_STEPS; step++) {
        our_step(&contest);
        peer_step(&contest.peer);
        require(answers_agree(&contest.space, &contest.peer));
    }
    Times times = race((Runner){run_ours, &contest}, (Runner){run_peer, &contest}, size->steps);
    require(answers_agree(&contest.space, &contest.peer));
    report_result(size->name, times);
    peer_free(&contest.peer);
    space_free(&contest.space);
    swarm_free(&contest.swarm);
}

int main(int argc, char **argv) {
    for (const Size *size = SIZES; size < SIZES + sizeof SIZES / sizeof *SIZES; size++) {
        if (argc == 2 && strcmp(argv[1], size->name) == 0) {
            run_contest(size);
            return 0;
        }
    }
    fputs("usage: collide collide-1k|collide-10k|collide-100k\n", stderr);
    return 2;
}
