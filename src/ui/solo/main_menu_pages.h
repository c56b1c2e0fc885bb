/* The lines of each page of the game's own menu. */
#ifndef CUB3D_UI_SOLO_MAIN_MENU_PAGES_H
#define CUB3D_UI_SOLO_MAIN_MENU_PAGES_H

#include "ui/solo/main_menu_state.h"

/* One past the last level that is listed. */
int main_menu_end_level(const MainMenu *main);

/* What Enter on that line would play, or else what stands behind the menu. */
ResumeOption main_menu_option_for(const MainMenu *main, MenuItem item);

/* For a MenuType. */
void main_menu_build(const Menu *menu, MenuPage *page);

#endif
