/* Drives the stack of screens. A loop calls update, handle, after_input and draw, in that order. */
#ifndef CUB3D_UI_UI_H
#define CUB3D_UI_UI_H

#include "cub3d/ui/screen.h"

/* With no screen. The profile and the loader outlive the Ui. */
void ui_init(Ui *ui, Profile *profile, MapLoader *maps, UiCaps caps, uint64_t seed);

/* Closes every screen, which puts any run in play among the profile's saves. */
void ui_close_screens(Ui *ui);
void ui_free(Ui *ui);

static inline bool ui_is_running(const Ui *ui)
{
    return ui->top && !ui->out_of_memory && !ui->fatal_error.text[0];
}

void ui_update(Ui *ui, Time now);

/* `layout` is that of the last frame. */
void ui_handle(Ui *ui, const Event *event, const Layout *layout, Time now);

/* Does the screens' slow work, and stores what has changed. Returns when to call again. */
Time ui_after_input(Ui *ui, Time now);

void ui_draw(Ui *ui, ScreenOutput *output, Time now);

/* Pauses every screen until the next update, for a time in which no input can arrive. */
void ui_suspend(Ui *ui);

#endif
