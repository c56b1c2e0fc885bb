/*
 * Shows a match through a Connection, and sends it the player's input. Whoever owns the connection
 * opens an overlay above this screen, which advances it and adds its own keys and words.
 */
#ifndef CUB3D_UI_PLAY_SCREEN_H
#define CUB3D_UI_PLAY_SCREEN_H

#include "cub3d/match/connection.h"
#include "cub3d/ui/relic_offer.h"

typedef struct {
    Screen screen;
    Connection *connection; /* NULL until the overlay sets it */
    bool is_spectator;      /* the player does not steer */
    bool can_pause;         /* the help and the whole map stop the match */
    bool shows_whole_map;
    RelicOffer offer;
    ShortString sign; /* the last that was in sight */
    Time sign_until;  /* by when it can have been read */
    /* Of the map that was drawn last: */
    int depth; /* 0 unless it is a floor */
    bool has_relics;
} PlayScreen;

/* NULL if out of memory. */
PlayScreen *play_screen_open(Ui *ui, bool is_spectator);

/* Starts the output with a match as the backdrop of a menu: no weapon, no figures, no minimap. */
void play_screen_draw_backdrop(const Ui *ui, const ClientState *state, ScreenOutput *output);

#endif
