/* Common keyboard layouts, for terminals that tell only a key's label or only its place. */
#ifndef CUB3D_INPUT_LAYOUT_H
#define CUB3D_INPUT_LAYOUT_H

#include "cub3d/input/event.h"

/* The US key in the place of a Cyrillic, Greek or Hebrew letter. Any other stands for itself. */
Key layout_position(Key label);

/* The US key with that PC scan code, if it types a character; otherwise KEY_NONE. */
Key layout_scanned(int scan_code);

/* The label at `position` on the Latin layout that `seen` identifies; KEY_NONE if unknown. */
Key layout_label(const KeyEvent *seen, Key position);

#endif
