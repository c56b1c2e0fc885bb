/* The descent's page of the game's own menu. */
#ifndef CUB3D_UI_SOLO_DESCENT_PAGE_H
#define CUB3D_UI_SOLO_DESCENT_PAGE_H

#include "ui/solo/main_menu_state.h"

/* Chooses the kit and the rank of the player's last run. */
void descent_page_init(MainMenu *main);

/* The line of the home page that leads here. */
void descent_page_add_link(const MainMenu *main, MenuPage *page);

void descent_page_add_lines(const MainMenu *main, MenuPage *page);

/* Selects New run for a newcomer, who would spend the day's one try in learning the game. */
void descent_page_select_first(MainMenu *main);

/* What a line of this page plays, or else what stands behind it. */
ResumeOption descent_page_option_for(const MainMenu *main, MenuItem item);

/* Each is false for a line that it leaves to the caller. */
bool descent_page_adjust(MainMenu *main, MenuItem item, int direction);
bool descent_page_activate(MainMenu *main, MenuItem item, Time now);

#endif
