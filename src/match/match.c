/* Runs a match. */
#include "config.h"

#include "cub3d/match/match.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/match/descent.h"

enum {
    LAST_CALL_TICKS = 25 * TICKS_PER_SECOND,
    INTERMISSION_TICKS = 7 * TICKS_PER_SECOND,
    REPORT_TICKS = 20 * TICKS_PER_SECOND, /* the intermission after a descent */
    DESCENDING_TICKS = TICKS_PER_SECOND / 4,
    IDLE_TICKS = 20 * TICKS_PER_SECOND,    /* before idle players are warned */
    STALLED_TICKS = 10 * TICKS_PER_SECOND, /* from the warning to the end of the match */
    ANIM_TICKS = 5 * TICKS_PER_SECOND,
    PHASE_HINT_TICKS = 2 * HINT_TICKS, /* for which a blocked shot leaves a boss's hint showing */
};

Match *match_create(void)
{
    return calloc(1, sizeof(Match));
}

Match *match_create_solo(void)
{
    Match *match = match_create();
    if (match)
        slots_join(match, &(PlayerId){.name = "You"}, 0);
    return match;
}

void match_destroy(Match *match)
{
    if (!match)
        return;
    recording_free(&match->recording);
    game_free(&match->game);
    map_destroy(match->map);
    free(match);
}

MatchConfig match_config_solo(const Map *map, Difficulty difficulty)
{
    return (MatchConfig){.mode = game_mode_for_map(map->id),
                         .difficulty = map_difficulty(map, difficulty),
                         .edition = RULES_EDITION,
                         .start = map->scene->start};
}

MatchConfig match_config_recorded(const Map *map, const Recording *recording)
{
    MatchConfig config = match_config_solo(map, recording->difficulty);
    config.edition = recording->edition;
    config.start = recording->start;
    return config;
}

Ruleset match_rules(const Map *map, MatchConfig config)
{
    const GameMode *mode = game_mode(config.mode);
    Ruleset rules = mode->rules;
    rules.difficulty = mode->has_fixed_difficulty ? rules.difficulty : config.difficulty;
    rules.seed = map->id.seed;
    rules.edition = config.edition;
    return map->id.kind == MAP_FLOOR ? descent_rules(map->id, rules) : rules;
}

static void set_phase(Match *match, MatchPhase phase, int ticks)
{
    match->phase = phase;
    match->phase_ticks = ticks;
}

/* Makes the map's game, and spawns the players with nothing. */
static bool start_game(Match *match, Map *map)
{
    game_free(&match->game);
    if (map != match->map)
        map_destroy(match->map);
    match->map = map;
    set_phase(match, MATCH_PLAYING, 0);
    match->is_won = false;
    match->exit_way = match->idle_ticks = 0;
    match->anim_ticks = match->anim_ticks_left = 0;
    return game_init(&match->game, map->scene, match->config.start,
                     match_rules(map, match->config)) &&
           slots_spawn_all(match);
}

bool match_start(Match *match, Map *map, MatchConfig config)
{
    const int countdown = config.is_on_server ? game_mode(config.mode)->countdown : 0;
    recording_free(&match->recording);
    match->config = config;
    match->descent = (Descent){0};
    match->ticks = match->departure_count = 0;
    memset(match->feed, 0, sizeof match->feed);
    if (!start_game(match, map))
        return false;
    if (countdown > 0)
        set_phase(match, MATCH_COUNTDOWN, countdown * TICKS_PER_SECOND);
    for (int i = 0; match_is_descent(match) && i < match->game.player_count; i++) {
        descent_init_player(match, i);
        descent_equip(match, i);
    }
    return recording_init(&match->recording, buffer_text(&map->source), map->fingerprint,
                          config.start, match->game.rules);
}

Map *match_load_floor(Match *match, MapId floor)
{
    MapLoader *loader = match->map->loader;
    Map *map = loader->load(loader, (MapRequest){.id = floor});
    if (!map)
        match->floor_error =
            shortf("cannot load floor %d: %s", floor.depth, buffer_text(&loader->error));
    return map;
}

bool match_enter_floor(Match *match, MapId floor, const Descent *descent)
{
    Map *map = match_load_floor(match, floor);
    if (!map)
        return false;
    match->descent = *descent;
    match->config.start = map->scene->start;
    match->recording.depth = floor.depth;
    if (!start_game(match, map))
        return false;
    for (int i = 0; i < match->game.player_count; i++)
        descent_equip(match, i);
    return true;
}

static void announce(Match *match, const GameEvent *event)
{
    const EventText text = event_text(event);
    const char *name = match->slots[event->player].id.name;
    /* Where players shoot each other, the line for the tag says who fell. */
    if (!text.feed || (event->kind == GAME_PLAYER_DIED && match->game.rules.is_pvp))
        return;
    slots_announce(match, event->player,
                   text.feed_names_victim
                       ? shortf("%s %s %s", name, text.feed, match->slots[event->victim].id.name)
                       : shortf("%s %s", name, text.feed));
}

/* A hint stays until there is another, but one about armour ends with a shot that gets through. */
static bool replaces_hint(const Game *game, const PlayerSlot *slot, const GameEvent *event)
{
    const GameEventKind shown = slot->hint.event.kind;
    /* The cause of a fall matters more than what the last shots hit. */
    if (shown == GAME_PLAYER_DIED && game_is_dead(game, event->player))
        return event->kind == GAME_PLAYER_DIED || event->kind == GAME_PLAYER_TAGGED;
    if (shown == GAME_SHOT_BLOCKED && event->kind == GAME_CREATURE_HIT)
        return !event->is_indirect;
    /* A new phase ends a stun, so a held key has its next shot blocked at once. */
    if (shown == GAME_BOSS_PHASE && event->kind == GAME_SHOT_BLOCKED &&
        slot->hint_ticks < slot->hint.at + PHASE_HINT_TICKS)
        return false;
    return event_text(event).hint != NULL;
}

static void take_events(Match *match)
{
    const Game *game = &match->game;
    for (const GameEvent *event = game->events; event < game->events + game->event_count; event++) {
        if (match->log_count < MATCH_LOG_SIZE)
            match->log[match->log_count++] = *event;
        if (event_is_minor(event))
            continue;
        PlayerSlot *slot = &match->slots[event->player];
        memmove(slot->events + 1, slot->events, (MATCH_RECENT_EVENTS - 1) * sizeof(RecentEvent));
        slot->events[0] = (RecentEvent){*event, game->ticks};
        slot->event_count = min_int(slot->event_count + 1, MATCH_RECENT_EVENTS);
        if (replaces_hint(game, slot, event))
            slot->hint = (HintEvent){*event, slot->hint_ticks};
        if (event->kind == GAME_EXIT_REACHED) {
            slot->exit_tick = game->ticks;
            match->exit_way = match->is_won ? match->exit_way : game->players[event->player].way;
            match->is_won = true;
        }
        if (match_is_multiplayer(match))
            announce(match, event);
    }
}

static void run_display_clocks(Match *match, const Command *commands, int64_t ticks)
{
    const Game *game = &match->game;
    for (int i = 0; i < game->player_count; i++) {
        if (!command_is_idle(commands[i]))
            match->anim_ticks_left = ANIM_TICKS;
        /* The cards of an offer cover the hints. */
        if (player_has_offer(&game->players[i]) || commands[i].choice > 0)
            continue;
        match->slots[i].hint_ticks += match_is_multiplayer(match) || command_walks(commands[i]) ||
                                      game->players[i].reload > 0 || game->awake_count > 0;
    }
    const int64_t animated = min_int64(ticks, match->anim_ticks_left);
    match->anim_ticks += animated;
    match->anim_ticks_left -= animated;
}

/* Whether some human is out, and none who is still in has moved or fired in the last tick. */
static bool is_waiting_for_idle(const Match *match, const Command *commands)
{
    bool is_anyone_out = false;
    for (int i = 0; i < match->game.player_count; i++) {
        const Thing *body = game_body(&match->game, i);
        if (match->slots[i].kind != SLOT_HUMAN)
            continue;
        if (match->game.players[i].finished || match->game.players[i].is_fallen)
            is_anyone_out = true;
        else if (commands[i].fire || !pose_equals(body->pose, body->previous))
            return false;
    }
    return is_anyone_out;
}

static void end_game(Match *match)
{
    const int intermission = match_is_descent(match) ? REPORT_TICKS : INTERMISSION_TICKS;
    if (descent_goes_on(match))
        set_phase(match, MATCH_DESCENDING, DESCENDING_TICKS);
    else
        set_phase(match, MATCH_OVER, match->config.is_on_server ? intermission : 0);
}

static void update_phase(Match *match, const Command *commands)
{
    const bool has_limit = match->phase == MATCH_STALLED || match->phase == MATCH_LAST_CALL;
    match->idle_ticks =
        match->config.is_public && is_waiting_for_idle(match, commands) ? match->idle_ticks + 1 : 0;
    if (game_is_over(&match->game) || (has_limit && --match->phase_ticks == 0))
        end_game(match);
    else if (match->is_won && match->phase != MATCH_LAST_CALL)
        set_phase(match, MATCH_LAST_CALL, LAST_CALL_TICKS);
    else if (match->phase == MATCH_PLAYING && match->idle_ticks >= IDLE_TICKS)
        set_phase(match, MATCH_STALLED, STALLED_TICKS);
    else if (match->phase == MATCH_STALLED && match->idle_ticks == 0)
        set_phase(match, MATCH_PLAYING, 0);
}

/* Outside play, only the phase's own clock runs. */
static int64_t wait_out_phase(Match *match, int64_t most)
{
    const int64_t ticks = match->phase_ticks > 0 ? min_int64(most, match->phase_ticks) : most;
    match->phase_ticks -= match->phase_ticks > 0 ? (int)ticks : 0;
    if (match->phase == MATCH_COUNTDOWN && match->phase_ticks == 0)
        match->phase = MATCH_PLAYING;
    match->ticks += ticks;
    return ticks;
}

static bool record(Match *match, Command command, int64_t ticks)
{
    /* A recording leaves out the wait for the player's first move on each map. */
    return match->game.ticks == 0 || match_is_multiplayer(match) ||
           recording_is_full(&match->recording) || recording_add(&match->recording, command, ticks);
}

/* The wait is recorded, so a recording that ends at an exit stops short of the next floor. */
static int64_t descend(Match *match, int64_t most)
{
    const int64_t ticks = wait_out_phase(match, most);
    if (!record(match, (Command){0}, ticks))
        return 0;
    if (match->phase_ticks > 0)
        return ticks;
    const Descent carried = descent_carry_down(match);
    return match_enter_floor(match, descent_next_floor(match), &carried) ? ticks : 0;
}

int64_t match_advance(Match *match, const Command commands[GAME_MAX_PLAYERS], int64_t most)
{
    if (match->phase == MATCH_COUNTDOWN || match->phase == MATCH_OVER)
        return wait_out_phase(match, most);
    if (match->phase == MATCH_DESCENDING)
        return descend(match, most);
    Game *game = &match->game;
    Command all[GAME_MAX_PLAYERS] = {0};
    for (int i = 0; i < game->player_count; i++)
        all[i] = match->slots[i].kind == SLOT_BOT ? bot_command(&match->slots[i].bot, game, i)
                                                  : commands[i];
    const int64_t ticks = game_advance(game, all, match_is_multiplayer(match) ? 1 : most);
    match->ticks += ticks;
    run_display_clocks(match, all, ticks);
    take_events(match);
    update_phase(match, all);
    return record(match, commands[SOLO_PLAYER], ticks) ? ticks : 0;
}

bool match_is_moving(const Match *match)
{
    return !game_is_at_rest(&match->game) || game_shows_boss_end(&match->game) ||
           (match->map->scene->is_animated && match->anim_ticks_left > 0);
}

bool match_play(Match *match, Command command, int64_t ticks)
{
    const Command commands[GAME_MAX_PLAYERS] = {[SOLO_PLAYER] = command};
    for (int64_t passed = 0; ticks > 0; ticks -= passed)
        if ((passed = match_advance(match, commands, ticks)) == 0)
            return false;
    return true;
}

bool match_replay(Match *match, Playhead *playhead, int64_t until, int64_t budget)
{
    Command commands[GAME_MAX_PLAYERS] = {0};
    for (; budget > 0 && playhead->ticks < until && !playhead_is_at_end(playhead); budget--) {
        Playhead ahead = *playhead;
        const HeldCommand held = playhead_take(&ahead, until - playhead->ticks);
        commands[SOLO_PLAYER] = held.command;
        const int depth = match->map->id.depth;
        /* Exploring is half the work of a tick, and is of no use on a floor that will be left. */
        match->game.skips_minimap = until == INT64_MAX && depth < playhead->recording->depth;
        const int64_t passed = match_advance(match, commands, held.ticks);
        match->game.skips_minimap = false;
        if (passed == 0)
            return false;
        playhead_take(playhead, passed);
        budget -= match->map->id.depth == depth ? 0 : MATCH_FLOOR_STEPS;
    }
    return true;
}
