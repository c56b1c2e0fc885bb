/* The start menu: continue, the levels with their best times, a new maze. */
#include "config.h"

#include "cub3d/session/menu.h"

#include <stdio.h>

#include "cub3d/session/wording.h"

static const Size MAZE_SIZE = {33, 25};

static int maze_line(void)
{
    return campaign_count() + 1;
}

Menu menu_create(const Progress *progress, bool can_resume, Random *random)
{
    const int after_last = campaign_find(progress_last_level(progress)) + 1;
    return (Menu){
        .can_resume = can_resume,
        .next_level = after_last % campaign_count(),
        .maze = map_id_new_maze(MAZE_SIZE, random),
    };
}

void menu_move(Menu *menu, int direction)
{
    const int lines = maze_line() + 1;
    menu->selected = (menu->selected + direction + lines) % lines;
}

bool menu_select_level(Menu *menu, int level)
{
    if (level < 0 || level >= campaign_count())
        return false;
    menu->selected = level + 1;
    return true;
}

MapId menu_choice(const Menu *menu)
{
    if (menu->selected == maze_line())
        return menu->maze;
    return (MapId){.kind = MAP_LEVEL,
                   .level = menu->selected == 0 ? menu->next_level : menu->selected - 1};
}

Panel menu_panel(const Menu *menu, const Progress *progress)
{
    /* Blank lines set the first and the last apart. */
    const int blanks_above = (menu->selected > 0) + (menu->selected == maze_line());
    Panel panel = {.title = PACKAGE, .selected = menu->selected + blanks_above};

    char text[PANEL_TEXT_SIZE];
    snprintf(text, sizeof text, "level %d", menu->next_level + 1);
    panel_add(&panel, "Continue", menu->can_resume ? "" : text);
    panel_add(&panel, "", "");
    for (int i = 0; i < campaign_count(); i++) {
        const int64_t best = progress_best(progress, campaign_level(i)->id);
        snprintf(text, sizeof text, "%d %s", i + 1, campaign_level(i)->title);
        panel_add(&panel, text, best ? wording_duration(best).text : "-");
    }
    panel_add(&panel, "", "");
    panel_add(&panel, "New maze", "");
    return panel;
}
