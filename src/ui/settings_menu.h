/* The settings, and the keys. */
#ifndef CUB3D_UI_SETTINGS_MENU_H
#define CUB3D_UI_SETTINGS_MENU_H

#include "cub3d/ui/menu.h"

void settings_menu_open(Ui *ui);

/* For a menu that has a setting among its own lines. */
void settings_menu_add(const Ui *ui, MenuPage *page, MenuItem item, SettingId id);
void settings_menu_adjust(Ui *ui, SettingId id, int direction);

#endif
