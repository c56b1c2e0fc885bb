/* What the game says to the player, in terms of the keys that are bound. */
#ifndef CUB3D_APP_WORDS_H
#define CUB3D_APP_WORDS_H

#include "cub3d/app/menu.h"
#include "cub3d/app/stage.h"
#include "cub3d/render/panel.h"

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
Phrase words_duration(int64_t ticks);

/* For the status line. `menu` is NULL unless one is open. */
Phrase words_key_reminder(const Bindings *bindings, const Menu *menu);

/* What is worth saying of the game as it stands; often nothing. */
Phrase words_hint(const Stage *stage, const Bindings *bindings);

Panel words_help(const Bindings *bindings, bool has_mouse, bool has_menu);
Panel words_result(const Stage *stage, Result result);

#endif
