/* A sitting: the menu, play and results in turn. It is told of events and of time. */
#ifndef CUB3D_APP_SESSION_H
#define CUB3D_APP_SESSION_H

#include "cub3d/app/launch.h"
#include "cub3d/app/menu.h"
#include "cub3d/app/ticker.h"
#include "cub3d/app/watch.h"
#include "cub3d/app/words.h"

typedef enum {
    PHASE_MENU,
    PHASE_PLAY,
    PHASE_RESULT,
} Phase;

typedef struct {
    Launch *launch; /* its stage is the one in play */
    Phase phase;
    Ticker ticker;
    Progress progress;
    Menu menu;
    Stage *preview; /* behind the menu; NULL if that is the stage in play */
    Result result;
    Watch watch;
    Buffer alert; /* a fault to show on the status line */
    bool minimap, help;
    bool counts_for_progress; /* the game began at the map's own start */
    bool changed;             /* other than by the player's pose, since the last frame */
    bool is_over, out_of_memory;
} Session;

void session_start(Session *session, Launch *launch, Time now);

/* Reports what could not be said during play. */
void session_end(Session *session);

/* Brings the game up to now. */
void session_advance(Session *session, Time now);

/* `view` is where the picture is on the screen. */
void session_handle(Session *session, const Event *event, Rect view, Time now);

/* Whether frames may differ with no further input. */
bool session_is_busy(const Session *session, Time now);

/* When it next needs advancing even if it is not busy. */
Time session_deadline(const Session *session);

/* A recording holds one game, and a watched map is the only one. */
bool session_has_menu(const Session *session);

#endif
