/* What the game says to the player, in terms of the keys that are bound. */
#ifndef CUB3D_SESSION_WORDING_H
#define CUB3D_SESSION_WORDING_H

#include "cub3d/input/bindings.h"
#include "cub3d/render/panel.h"
#include "cub3d/session/run.h"

typedef struct {
    char text[PANEL_TEXT_SIZE];
} Phrase;

typedef struct {
    int64_t ticks;
    int64_t best_before; /* 0 if there was none */
    bool counts;         /* the time may become the best */
    int explored;        /* percent */
    const char *next;    /* what Enter does, or NULL */
} Result;

/* As 1:05.3. */
Phrase wording_duration(int64_t ticks);

/* For the status line. `can_go_back` says that the quit key only closes the menu. */
Phrase wording_key_reminder(const Bindings *bindings, bool in_menu, bool can_go_back);

/* What is worth saying of the game as it stands; often nothing. */
Phrase wording_hint(const Run *run, const Bindings *bindings);

Panel wording_help(const Bindings *bindings, bool has_mouse, bool has_menu);
Panel wording_result(const Run *run, Result result);

#endif
