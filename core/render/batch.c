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
    // SDL's software renderer copies an upright picture, pixel for pixel, for any rectangle cut
    // from top left to bottom right. So cut upright quads that way, and turned ones the other.
    Point from = corners[0].position;
    Point to = corners[2].position;
    bool falls_rightward = (to.x - from.x) * (to.y - from.y) > 0;
    bool is_upright = from.y == corners[1].position.y;
    int cut = falls_rightward == is_upright ? 0 : 1;
    batch_triangle(batch, first + cut, first + cut + 1, first + cut + 2);
    batch_triangle(batch, first + cut, first + cut + 2, first + (cut + 3) % 4);
}
