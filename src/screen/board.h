/* A maze, with its trails and markers, in whatever space there is. */
#ifndef SCREEN_BOARD_H
#define SCREEN_BOARD_H

#include "amazeng/scene.h"
#include "canvas.h"

/* Cells for each cell: 4x2, 2x2 and 2x1. */
enum scale { SCALE_ROOMY, SCALE_NARROW, SCALE_COMPACT };

struct board {
    const struct scene *scene;
    enum scale scale;
    struct area area;     /* on the canvas; smaller than board_size() to scroll */
    struct point *camera; /* the part in view, kept from one picture to the next */
    enum seat focus;      /* whose trail is drawn, and whom the view follows */
    bool markers[SEATS];
    bool rival_trail;
};

struct point board_size(struct maze_size size, enum scale scale);

/* The largest that fits, else the smallest. */
enum scale board_scale(struct maze_size size, int width, int height);

void board_draw(const struct board *board, struct canvas *canvas);

/* The seat drawn as "you": the player's own, or for a watcher the first. */
enum seat board_own_seat(const struct scene *scene);
struct tile board_marker(const struct scene *scene, enum seat seat);

#endif
