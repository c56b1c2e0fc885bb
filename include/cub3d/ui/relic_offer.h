/*
 * The choice of one of three relics, as part of the play screen. It follows the offer in the
 * viewer's state and pauses nothing, so it serves solo play, a room, a watcher and a replay alike.
 */
#ifndef CUB3D_UI_RELIC_OFFER_H
#define CUB3D_UI_RELIC_OFFER_H

#include "cub3d/match/client_state.h"
#include "cub3d/ui/screen.h"

/* Starts as {0}. */
typedef struct {
    RelicKind relics[COMMAND_CHOICES]; /* on show; the first is RELIC_NONE while there are none */
    bool is_own;                       /* this player chooses */
    int selected;
    Time ignores_input_until; /* no input chooses before then */
    Time closes_at;           /* for an onlooker, who is shown what was taken; NEVER until it is */
} RelicOffer;

static inline bool relic_offer_is_shown(const RelicOffer *offer)
{
    return offer->relics[0] != RELIC_NONE;
}

/* Whether the keys belong to the offer, and not to the game. */
static inline bool relic_offer_is_waiting(const RelicOffer *offer)
{
    return relic_offer_is_shown(offer) && offer->is_own;
}

/* Brings it up to date with the snapshot. True if this player has just been made a new offer. */
bool relic_offer_follow(RelicOffer *offer, const Snapshot *snapshot, bool is_spectator, Time now);

/* For an offer that is waiting. Returns the choice that the input makes, from 1, or else 0. */
int relic_offer_handle(RelicOffer *offer, const UiInput *input);

void relic_offer_draw(const RelicOffer *offer, const Ui *ui, const ClientState *state,
                      ScreenOutput *output, Time now);

#endif
