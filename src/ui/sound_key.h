/* The key that turns the sound on and off, and what is said about it. */
#ifndef CUB3D_UI_SOUND_KEY_H
#define CUB3D_UI_SOUND_KEY_H

#include "cub3d/ui/screen.h"

void sound_key_press(Ui *ui, Time now);

/* How the sound stands, and why none is heard if that is known. */
ShortString sound_state_text(const Ui *ui);

/* After the screens: adds the answer to the key, and a sound if the setting has just come on. */
void sound_key_draw(Ui *ui, ScreenOutput *output, Time now);

#endif
