/* Reads and works the game's menus by the words on the screen, wherever their rows are. */
#ifndef TESTS_RELEASED_MENUS_H
#define TESTS_RELEASED_MENUS_H

#include "app/program.h"

/* What the screen shows of a saved run. */
typedef struct {
    const char *offer; /* on the row "Continue" */
    const char *title, *compass, *clock;
    const char *carried; /* hearts or keys; NULL if it has neither */
} SavedRun;

/* Waits for a row that has `label`, and `value` after it. */
void menu_expect_row(Pty *pty, const char *label, const char *value);

/* Moves down to the row that starts with `label`. */
void menu_select(Pty *pty, const char *label);

/* The same, and presses Enter. */
void menu_choose(Pty *pty, const char *label);

/* Selects a row, and presses Right until it shows `value`. */
void menu_set(Pty *pty, const char *label, const char *value);

/* These start in the main menu. The first leaves the run on the screen. */
void menu_expect_saved_run(Pty *pty, const SavedRun *run);
void menu_expect_released_settings(Pty *pty);

/* At the start of a run: makes a move, and waits for a ghost on the minimap. */
void menu_expect_ghost(Pty *pty);

#endif
