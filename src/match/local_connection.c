/* A connection to a match that runs in this process. */
#include "config.h"

#include "cub3d/match/local_connection.h"

#include "cub3d/match/sounds.h"

static Controls *controls_of(const LocalConnection *connection)
{
    return &connection->match->slots[SOLO_PLAYER].controls;
}

static void send_input(Connection *base, const PlayerInput *input)
{
    match_input(((LocalConnection *)base)->match, SOLO_PLAYER, input);
}

static bool is_busy(const LocalConnection *connection, Time now)
{
    const Match *match = connection->match;
    const Controls *controls = controls_of(connection);
    if (match->phase == MATCH_OVER)
        return false;
    if (match_is_multiplayer(match) || connection->base.state.ghost_count > 0 ||
        match->phase == MATCH_DESCENDING || match->slots[SOLO_PLAYER].choice > 0 ||
        controls_has_deferred_press(controls) || !controls_are_idle(controls, now))
        return true;
    return !connection->waits_for_input && match_is_moving(match);
}

static Time refresh(Connection *base, Time now)
{
    const LocalConnection *connection = (LocalConnection *)base;
    const Match *match = connection->match;
    const Fixed lerp = connection->waits_for_input || match_has_stopped(match)
                           ? FIXED_ONE
                           : tick_clock_lerp(&connection->clock, now);
    client_state_capture(&base->state, match, SOLO_PLAYER, lerp);
    for (int i = 0; i < MAX_GHOSTS && connection->shows_ghosts; i++)
        if (ghost_is_running(connection->ghosts[i]))
            client_state_add_ghost(&base->state, &connection->ghosts[i]->game, lerp);
    if (is_busy(connection, now))
        return now + CONNECTION_BUSY_WAIT;
    /* The clock on the status line is all that changes. */
    const int64_t ticks = match_solo_player(match)->ticks;
    const bool has_clock = match->map->scene->has_exit && ticks > 0 && match->phase != MATCH_OVER &&
                           !connection->waits_for_input;
    return has_clock ? tick_clock_time_after(&connection->clock,
                                             TICKS_PER_SECOND -
                                                 (match->descent.ticks + ticks) % TICKS_PER_SECOND)
                     : NEVER;
}

bool local_connection_init(LocalConnection *connection)
{
    *connection = (LocalConnection){.base = {.send = send_input, .refresh = refresh},
                                    .match = match_create_solo(),
                                    .shows_ghosts = true};
    return connection->match != NULL;
}

static void drop_ghosts(LocalConnection *connection)
{
    for (int i = 0; i < MAX_GHOSTS; i++) {
        ghost_destroy(connection->ghosts[i]);
        connection->ghosts[i] = NULL;
    }
}

void local_connection_free(LocalConnection *connection)
{
    drop_ghosts(connection);
    match_destroy(connection->match);
    connection->match = NULL;
}

bool local_connection_start(LocalConnection *connection, Map *map, MatchConfig config, Time now)
{
    drop_ghosts(connection);
    connection->clock = tick_clock_start(TICKS_PER_SECOND, now);
    connection->waits_for_input = false;
    connection->base.state.map = NULL;
    return match_start(connection->match, map, config);
}

bool local_connection_add_ghost(LocalConnection *connection, int index, const Recording *recording)
{
    const Match *match = connection->match;
    const Ruleset rules = match_rules(match->map, match_config_recorded(match->map, recording));
    ghost_destroy(connection->ghosts[index]);
    connection->ghosts[index] = ghost_create(match->map->scene, rules, recording);
    if (connection->ghosts[index])
        ghost_catch_up(connection->ghosts[index], match->game.ticks);
    return connection->ghosts[index] != NULL;
}

void local_connection_resume(LocalConnection *connection, const Controls *keys, Time now)
{
    *controls_of(connection) = *keys;
    controls_release(controls_of(connection));
    connection->clock = tick_clock_start(TICKS_PER_SECOND, now);
}

bool local_connection_advance(LocalConnection *connection, Time now)
{
    Controls *controls = controls_of(connection);
    TickClock *clock = &connection->clock;
    controls->loadout = game_loadout(&connection->match->game, SOLO_PLAYER);
    connection->waits_for_input &= controls_are_idle(controls, tick_clock_time_after(clock, 1)) &&
                                   !controls_has_deferred_press(controls) &&
                                   connection->match->slots[SOLO_PLAYER].choice == 0 &&
                                   connection->match->phase != MATCH_DESCENDING;
    if (connection->waits_for_input)
        clock->ticks += tick_clock_due(clock, now);
    /* What is in the log already was replayed from a save, or has been heard. */
    const int64_t before = connection->match->ticks;
    const int serial = connection->match->map->serial;
    connection->match->log_count = 0;
    const bool ok = match_catch_up(connection->match, clock, now);
    /* Practice begins with several offers, and a game's own clock waits only for the first. */
    connection->waits_for_input |=
        connection->match->game.ticks > 0 && player_has_offer(match_solo_player(connection->match));
    if (connection->match->map->serial != serial)
        connection->base.state.map = NULL;
    if (ok && connection->match->ticks > before)
        sounds_hear(&connection->base.state, connection->match, SOLO_PLAYER);
    for (int i = 0; i < MAX_GHOSTS; i++)
        if (connection->ghosts[i])
            ghost_catch_up(connection->ghosts[i], connection->match->game.ticks);
    return ok;
}
