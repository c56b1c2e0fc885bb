/* Drives a Ui as the loop does, on a simulated clock, and reads its screen as text. */
#ifndef TESTS_SUPPORT_UI_DRIVER_H
#define TESTS_SUPPORT_UI_DRIVER_H

#include "cub3d/ui/ui.h"
#include "support/suite.h"

typedef struct {
    Ui *ui;
    Time now;
    ScreenOutput output; /* as it was last drawn */
    Layout layout;
    Buffer text;
} UiDriver;

void driver_free(UiDriver *driver);

/* Does the work that waits for input to end, lets time pass, and does it again. */
void driver_pass(UiDriver *driver, Time time);

/* Nothing else happens until the next driver_pass. */
void driver_key(UiDriver *driver, Key key, KeyPhase phase);

/* Whether a frame would be painted. */
bool driver_has_changed(UiDriver *driver);

/* When the picture may next change with no input. */
Time driver_next_change(UiDriver *driver);

/* Whether it changes from tick to tick. */
bool driver_is_busy(UiDriver *driver);

/* In ASCII; valid until the next call. */
const char *driver_screen(UiDriver *driver, Size size);

#endif
