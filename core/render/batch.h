// Gathers triangles that share one texture and hands them to SDL in a single call.
// Positions are in pixels, with y running down.
#pragma once

#include "core/render/geometry.h"

enum { BATCH_VERTICES = 16384, BATCH_INDICES = 6 * BATCH_VERTICES };

typedef struct Batch {
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    bool discards; // for frames that nobody will look at
    int calls;     // to SDL, since the batch was made
    int vertex_count;
    int index_count;
    SDL_Vertex vertices[BATCH_VERTICES];
    int indices[BATCH_INDICES];
} Batch;

void batch_flush(Batch *batch);

// Room for `count` vertices and twice as many triangles. Returns the first vertex's index.
int batch_reserve(Batch *batch, int count);
void batch_triangle(Batch *batch, int a, int b, int c);

// The corners go round the quad.
void batch_quad(Batch *batch, const SDL_Vertex corners[4]);
