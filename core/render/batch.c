#include "core/render/batch.h"

// Further out, SDL's software rasteriser overflows its integer coordinates.
static const float FARTHEST = 16000;

static void keep_near(float *coordinate) {
    if (!(fabsf(*coordinate) <= FARTHEST)) {
        *coordinate = *coordinate > 0 ? FARTHEST : -FARTHEST;
    }
}

void batch_flush(Batch *batch) {
    if (batch->index_count > 0 && !batch->discards) {
        for (int i = 0; i < batch->vertex_count; i++) {
            keep_near(&batch->vertices[i].position.x);
            keep_near(&batch->vertices[i].position.y);
        }
        SDL_RenderGeometry(batch->renderer, batch->texture, batch->vertices, batch->vertex_count,
                           batch->indices, batch->index_count);
        batch->calls++;
    }
    batch->vertex_count = 0;
    batch->index_count = 0;
}

int batch_reserve(Batch *batch, int count) {
    if (batch->vertex_count + count > BATCH_VERTICES) {
        batch_flush(batch);
    }
    int first = batch->vertex_count;
    batch->vertex_count += count;
    return first;
}

void batch_triangle(Batch *batch, int a, int b, int c) {
    batch->indices[batch->index_count++] = a;
    batch->indices[batch->index_count++] = b;
    batch->indices[batch->index_count++] = c;
}

void batch_quad(Batch *batch, const SDL_Vertex corners[4]) {
    int first = batch_reserve(batch, 4);
    for (int i = 0; i < 4; i++) {
        batch->vertices[first + i] = corners[i];
    }
    batch_triangle(batch, first, first + 1, first + 2);
    batch_triangle(batch, first, first + 2, first + 3);
}
