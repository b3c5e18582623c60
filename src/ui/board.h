/* A maze, with its trails and markers, in whatever space there is. */
#ifndef UI_BOARD_H
#define UI_BOARD_H

#include "amazeng/canvas.h"
#include "amazeng/glyph.h"
#include "amazeng/scene.h"

_Static_assert((int)ARROW_UP == (int)DIR_UP && (int)ARROW_RIGHT == (int)DIR_RIGHT &&
                   (int)ARROW_DOWN == (int)DIR_DOWN && (int)ARROW_LEFT == (int)DIR_LEFT,
               "an arrow and a direction convert by a cast");

/* Tiles for each cell: 4x2, 2x2 and 2x1. */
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
