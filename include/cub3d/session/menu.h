/* The menu's pages, the way about them, and the choices made there. */
#ifndef CUB3D_SESSION_MENU_H
#define CUB3D_SESSION_MENU_H

#include "cub3d/campaign/map_id.h"
#include "cub3d/session/profile.h"
#include "cub3d/session/run.h"

/* Something to play. */
typedef struct {
    MapId map;
    Difficulty difficulty;
    MapName paused; /* the run to carry on, from the shelf of that name; empty to start afresh */
} Choice;

bool choice_equals(const Choice *a, const Choice *b);

typedef enum {
    PAGE_MAIN,
    PAGE_MAZE,
    PAGE_SETTINGS,
    PAGE_KEYS,
} Page;

typedef enum {
    MAZE_WIDTH,
    MAZE_HEIGHT,
    MAZE_SEED,
    MAZE_NUMBER_COUNT,
} MazeNumber;

typedef enum {
    ITEM_GAP,
    ITEM_CONTINUE,
    ITEM_RANGE, /* of the levels that are listed */
    ITEM_LEVEL, /* the index says which, here and below */
    ITEM_DAILY,
    ITEM_ENDLESS,
    ITEM_TAG,
    ITEM_MAZE,
    ITEM_NUMBER,
    ITEM_SETTING,
    ITEM_BINDING,
    ITEM_RESET_KEYS,
    ITEM_PAGE,
    ITEM_BACK,
} MenuItemKind;

/* One line of a page. */
typedef struct {
    MenuItemKind kind;
    int index;
} Item;

/* What the terminal allows, and the program around the session. */
typedef struct {
    bool mouse, finer_blocks;
    bool lobby; /* to which quitting leads back */
} Abilities;

/* One of the places to which "Continue" can lead. */
typedef struct {
    Choice choice; /* a file's path is not filled in */
    ShortString label;
    bool is_current; /* the run behind the menu */
} Way;

/* Starts with the first four filled in. */
typedef struct {
    const Campaign *campaign;
    Profile *profile;
    Abilities abilities;
    bool opens_files; /* a saved run may lead to a map that is neither bundled nor a level */
    Page page;
    Item items[PANEL_MAX_LINES];
    int count, selected;

    Way ways[SHELF_SIZE + 2];
    int way_count, way;
    int first_level; /* of those that are listed */
    bool is_begun;   /* the campaign */
    MapId descent;
    Day today;
    int streak;
    uint64_t numbers[MAZE_NUMBER_COUNT];
    bool is_typing;  /* the next digit adds to the selected number, and does not replace it */
    bool awaits_key; /* to bind to the selected action */
    Key refused;     /* since a flag or the config file binds it, or the menu has no other */
} Menu;

/* `current` is the run that it pauses, or NULL. `maze` is the one to offer, and lends a descent its
 * seed. */
void menu_open(Menu *menu, const Run *current, MapId maze);

static inline Item menu_item(const Menu *menu)
{
    return menu->items[menu->selected];
}

/* The levels that are listed end before this one. */
int menu_end_level(const Menu *menu);

static inline bool menu_pauses(const Menu *menu)
{
    return menu->ways[0].is_current;
}

/* What Enter would play, or else what stands behind the menu. */
Way menu_way(const Menu *menu);

/* The way that a key moves in any menu: right and down are 1, left and up -1. */
Point menu_step(const KeyEvent *key, Action action);

/* By one line, wrapping round. */
void menu_move(Menu *menu, int direction);

/* False if that line is none to choose. */
bool menu_select(Menu *menu, int line);

/* Changes the selected line's value by a step. */
void menu_adjust(Menu *menu, int direction);

/* A digit picks a level or goes into a number, and -1 rubs one out. False if it has no use here. */
bool menu_type(Menu *menu, int digit);

/* As by Enter. True if that chose something to play. */
bool menu_choose(Menu *menu);

/* Gives it the key that it awaits. */
void menu_bind(Menu *menu, const KeyEvent *event);

/* Leaves a page. False on the main one. */
bool menu_back(Menu *menu);

/* Whether the terminal, a flag or the config file has settled it. */
bool menu_is_fixed(const Menu *menu, SettingId id);

/* A line for each of its items. `goal` is that of the map which stands behind it. */
Panel menu_panel(const Menu *menu, const char *goal);

/* For the status line. */
ShortString menu_reminder(const Menu *menu);

#endif
