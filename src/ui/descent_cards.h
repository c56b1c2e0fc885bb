/* The cards of relics, creatures and kits. */
#ifndef CUB3D_UI_DESCENT_CARDS_H
#define CUB3D_UI_DESCENT_CARDS_H

#include "cub3d/ui/screen.h"

Card relic_card(const Ui *ui, RelicKind kind);
Card creature_card(const Ui *ui, CreatureKind kind);
Card kit_card(const Ui *ui, KitKind kind);

/* With a footer that says if the relic has no star, once the player has won a descent. */
Card relic_card_with_goal(const Ui *ui, RelicKind kind);

/* For something that the player has yet to meet or to open. */
Card blank_card(const char *title, const char *text);

/* The built-in textures/NAME.png; NULL if there is none. */
const Texture *built_in_picture(const Ui *ui, const char *name);

#endif
