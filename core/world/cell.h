// Cells count from 0. North is +y.
#pragma once

#include <stdbool.h>

typedef struct Cell {
    int x;
    int y;
} Cell;

// Both corners are included.
typedef struct CellBox {
    Cell low;
    Cell high;
} CellBox;

static inline CellBox cell_box_grown(CellBox box, int margin) {
    return (CellBox){{box.low.x - margin, box.low.y - margin},
                     {box.high.x + margin, box.high.y + margin}};
}

static inline bool cell_box_contains(CellBox box, Cell cell) {
    return cell.x >= box.low.x && cell.x <= box.high.x && cell.y >= box.low.y &&
           cell.y <= box.high.y;
}

typedef enum Direction { NORTH, EAST, SOUTH, WEST, DIRECTION_COUNT } Direction;

static inline Direction direction_opposite(Direction direction) {
    return (Direction)(direction ^ 2U);
}

static inline Cell cell_step(Cell cell, Direction direction) {
    static const Cell steps[DIRECTION_COUNT] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    return (Cell){cell.x + steps[direction].x, cell.y + steps[direction].y};
}
