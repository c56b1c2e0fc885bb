/* The start menu: continue, the levels with their best times, a new maze. */
#ifndef CUB3D_SESSION_MENU_H
#define CUB3D_SESSION_MENU_H

#include "cub3d/render/panel.h"
#include "cub3d/session/map_id.h"
#include "cub3d/session/progress.h"

typedef struct {
    int selected;    /* from 0, which is "continue" */
    bool can_resume; /* a game is under way, and "continue" returns to it */
    int next_level;  /* where "continue" leads otherwise */
    MapId maze;
} Menu;

/* `random` picks the maze. */
Menu menu_create(const Progress *progress, bool can_resume, Random *random);

/* By one line, wrapping round. */
void menu_move(Menu *menu, int direction);

/* Counting from 0. False if there is no such level. */
bool menu_select_level(Menu *menu, int level);

static inline bool menu_resumes(const Menu *menu)
{
    return menu->selected == 0 && menu->can_resume;
}

/* The map of the selected line, unless that resumes a game. */
MapId menu_choice(const Menu *menu);

Panel menu_panel(const Menu *menu, const Progress *progress);

#endif
