/* The run that plays behind the title, and comes to rest when nobody touches a key. */
#ifndef CUB3D_UI_SOLO_DEMO_H
#define CUB3D_UI_SOLO_DEMO_H

#include "cub3d/match/client_state.h"
#include "cub3d/match/match.h"
#include "cub3d/ui/screen.h"

/* Starts as {0}. */
typedef struct {
    bool is_loaded; /* or has failed to load */
    Match *match;   /* NULL if it failed */
    int waypoint;   /* the one that it is heading for */
    Angle turn;     /* of the last tick, from which the next differs little */
    TickClock clock;
    Time started;
} Demo;

/*
 * Runs the ticks that are due. The first call loads the map, unless `loaded`, which may be NULL, is
 * that map and can lend its scene.
 */
void demo_update(Demo *demo, Ui *ui, const Map *loaded, Time now);

/* False if there is nothing to show. `state` is only used as scratch space. */
bool demo_draw(const Demo *demo, const Ui *ui, ClientState *state, ScreenOutput *output, Time now);

void demo_free(Demo *demo);

#endif
