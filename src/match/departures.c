/* What those who left a descent had. */
#include "config.h"

#include "match/departures.h"

#include "cub3d/match/descent.h"

static Departure *find(Match *match, const PlayerId *id)
{
    for (int i = 0; i < match->departure_count; i++)
        if (player_id_equals(&match->departures[i].id, id))
            return &match->departures[i];
    return NULL;
}

/* An unused entry, or that of someone who left on a floor above. NULL if there is neither. */
static Departure *find_free_entry(Match *match)
{
    if (match->departure_count < MATCH_MAX_DEPARTURES)
        return &match->departures[match->departure_count];
    for (int i = 0; i < match->departure_count; i++)
        if (match->departures[i].depth < match->map->id.depth)
            return &match->departures[i];
    return NULL;
}

/* Someone who only looked in gets no entry. */
static bool has_played(const Match *match, int slot)
{
    const Player *player = &match->game.players[slot];
    return player->ticks > 0 || player->health < player->max_health ||
           match->descent.players[slot].has_descended;
}

void departures_note(Match *match, int slot)
{
    const PlayerId *id = &match->slots[slot].id;
    Departure *departure = find(match, id);
    if (!departure && has_played(match, slot))
        departure = find_free_entry(match);
    if (!departure)
        return;
    match->departure_count += departure == &match->departures[match->departure_count];
    *departure = (Departure){.id = *id,
                             .player = descent_player(match, slot),
                             .wares_taken = match->game.players[slot].wares_taken,
                             .depth = match->map->id.depth,
                             .is_out = !match->slots[slot].was_in_play};
}

/* With the list full, a newcomer must wait too, since they may be an unlisted player who fell. */
bool departures_restore(Match *match, int slot)
{
    const Departure *departure = find(match, &match->slots[slot].id);
    if (!departure) {
        descent_init_player(match, slot);
        return find_free_entry(match) != NULL;
    }
    const int floors_missed = match->map->id.depth - departure->depth;
    match->descent.players[slot] = departure->player;
    match->descent.players[slot].inventory.offers_owed += floors_missed;
    if (floors_missed == 0)
        match->game.players[slot].wares_taken = departure->wares_taken;
    return floors_missed > 0 || !departure->is_out;
}
