/* The menu in which a maze is chosen by its size and seed. */
#ifndef CUB3D_UI_SOLO_MAZE_MENU_H
#define CUB3D_UI_SOLO_MAZE_MENU_H

#include "cub3d/ui/menu.h"

typedef enum {
    MAZE_WIDTH,
    MAZE_HEIGHT,
    MAZE_SEED,
    MAZE_NUMBER_COUNT,
} MazeNumber;

/* A side may be out of range while it is being typed. */
typedef struct {
    uint64_t numbers[MAZE_NUMBER_COUNT];
    bool is_menu_open;
} MazeChoice;

MazeChoice maze_choice_of(MapId maze);
MapId maze_choice_map(const MazeChoice *choice);

/* The menu edits `choice`, and activates `item` in `parent` to play it. */
void maze_menu_open(MazeChoice *choice, Menu *parent, MenuItem item);

#endif
