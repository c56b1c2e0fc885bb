/* The state of the game's own menu. */
#ifndef CUB3D_UI_SOLO_MAIN_MENU_STATE_H
#define CUB3D_UI_SOLO_MAIN_MENU_STATE_H

#include "ui/solo/demo.h"
#include "ui/solo/maze_menu.h"
#include "ui/solo/preview.h"
#include "ui/solo/resume_options.h"

typedef enum {
    PAGE_HOME,
    PAGE_DESCENT,
    PAGE_LEVELS,
    PAGE_MAZES,
    PAGE_FOLDER, /* the only page for a folder of maps */
} MainPage;

enum {
    ITEM_CONTINUE = 1,
    ITEM_PAGE,  /* its value is a MainPage */
    ITEM_RANGE, /* of the levels that are listed */
    ITEM_LEVEL,
    ITEM_LEFT_DESCENT,
    ITEM_DAILY_DESCENT,
    ITEM_NEW_DESCENT,
    ITEM_KIT,
    ITEM_RANK,
    ITEM_HISTORY,
    ITEM_BOOK,
    ITEM_TAG,
    ITEM_DAILY,
    ITEM_NEW_MAZE,
    ITEM_CHOOSE_MAZE,
    ITEM_DIFFICULTY,
    ITEM_SETTINGS,
    ITEM_EDITOR,
};

typedef struct {
    Menu menu;
    SoloGame *game;
    const Campaign *campaign;
    MainPage page;
    ResumeOptions options;
    bool has_fresh_saves; /* the storage has been listed since the menu opened */
    int first_level;      /* of those that are listed */
    MazeChoice maze;
    uint64_t seed; /* of the descent and the tag that are offered */
    KitKind kit;   /* for a new descent, like the rank; either may be locked */
    int rank;
    Preview preview;
    Demo demo;
} MainMenu;

static inline const ResumeOption *main_menu_resume_option(const MainMenu *main)
{
    return &main->options.items[main->options.selected];
}

static inline bool main_menu_pauses_run(const MainMenu *main)
{
    return main->options.items[0].is_current;
}

/* With the logo, over the demo. */
static inline bool main_menu_is_title(const MainMenu *main)
{
    return main->page == PAGE_HOME && !main_menu_pauses_run(main);
}

#endif
