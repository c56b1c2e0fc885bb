/* Who plays in a match. */
#include "config.h"

#include "cub3d/match/slots.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/match/descent.h"
#include "cub3d/world/ray.h"
#include "match/departures.h"

enum {
    FEED_TICKS = 4 * TICKS_PER_SECOND,
    SPREAD_RADIUS = 4, /* in tiles from the spawn point, within which a friend is placed */
};

Rgb slot_color(int slot)
{
    static const Rgb colors[GAME_MAX_PLAYERS] = {
        0x50d8ff, 0xff6858, 0xffe040, 0x70ff70, 0xff80ff, 0xffa030, 0x8890ff, 0xffffff,
        0x30c0a0, 0xffb0b8, 0xc0e020, 0xc070ff, 0xd0a878, 0xa8ffe8, 0xff4098, 0xa0b0c0};
    return colors[slot];
}

int slots_count(const Match *match, SlotKind kind)
{
    int count = 0;
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        count += match->slots[i].kind == kind;
    return count;
}

void slots_announce(Match *match, int slot, ShortString text)
{
    memmove(match->feed + 1, match->feed, (MATCH_FEED_LINES - 1) * sizeof(FeedLine));
    match->feed[0] = (FeedLine){text, slot, match->ticks + FEED_TICKS};
}

/* Lower is better: near the spawn point, and out of the way of whoever stands on it. */
static int spawn_cost(const Game *game, const FlowField *field, Pose spawn, Point tile)
{
    const int steps = flow_field_distance(field, tile);
    const Vec offset = vec_between(spawn.position, point_center(tile));
    if (steps > SPREAD_RADIUS || scene_type_at(game->world.scene, tile)->kind != TILE_FLOOR ||
        scene_type_at(game->world.scene, tile)->damage > 0 ||
        !scene_allows_step(game->world.scene, field->origin, tile) ||
        things_touch(&game->things, tile) ||
        !ray_is_clear(&game->world, spawn.position, point_center(tile)))
        return INT32_MAX;
    return 2 * steps + 3 * (vec_dot(offset, angle_direction(spawn.heading)) > 0);
}

/* Friends would otherwise start inside each other. Rivals in a race do, so that it is fair. */
static void move_aside(Game *game, int player)
{
    const Pose spawn = game_body(game, player)->pose;
    const Point middle = vec_tile(spawn.position);
    ThingId others[2];
    if (game->rules.is_free_for_all ||
        things_near(&game->things, middle, 0, THING_PLAYER, others, COUNT_OF(others)) < 2)
        return;
    FlowField field = {0};
    flow_field_update(&field, &game->world, middle);
    Pose best = spawn;
    int best_cost = INT32_MAX;
    for (int y = middle.y - SPREAD_RADIUS; y <= middle.y + SPREAD_RADIUS; y++) {
        for (int x = middle.x - SPREAD_RADIUS; x <= middle.x + SPREAD_RADIUS; x++) {
            const int cost = spawn_cost(game, &field, spawn, (Point){x, y});
            if (cost < best_cost) {
                best_cost = cost;
                best.position = point_center((Point){x, y});
            }
        }
    }
    game_teleport(game, player, best);
}

/* Makes sure that the game has a player of this number, out of play and with nothing. */
static bool prepare_player(Match *match, int slot)
{
    Game *game = &match->game;
    while (game->player_count <= slot) {
        if (!game_join(game, match->config.start))
            return false;
        game_leave(game, game->player_count - 1);
    }
    game_reset_player(game, slot);
    return true;
}

static void enter_play(Match *match, int slot)
{
    game_respawn(&match->game, slot);
    move_aside(&match->game, slot);
}

static void reset_for_map(PlayerSlot *slot)
{
    slot->exit_tick = slot->hint_ticks = 0;
    slot->event_count = slot->blocked_ticks = slot->choice = 0;
    slot->hint = (HintEvent){0};
    slot->was_in_play = true;
}

static bool add_bot(Match *match, int index)
{
    static const char *const names[GAME_MAX_PLAYERS] = {
        "Wick", "Ember", "Tallow", "Flint", "Glim",  "Cinder", "Taper",  "Moth",
        "Soot", "Dusk",  "Gleam",  "Ash",   "Spark", "Lumen",  "Tinder", "Halo"};
    PlayerSlot *slot = &match->slots[index];
    if (!prepare_player(match, index))
        return false;
    *slot = (PlayerSlot){.kind = SLOT_BOT};
    SET_TEXT(slot->id.name, shortf("%s [bot]", names[index]).text);
    bot_init(&slot->bot, random_next(&match->game.random));
    enter_play(match, index);
    return true;
}

/* Bots make up the mode's number of players, and give up their slots as humans come. */
static void balance_bots(Match *match)
{
    if (!match->map || !match_is_multiplayer(match) || match->phase == MATCH_OVER)
        return;
    int wanted = game_mode(match->config.mode)->variant(match->config.variant).min_players -
                 slots_count(match, SLOT_HUMAN);
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        if (match->slots[i].kind == SLOT_BOT && wanted-- <= 0) {
            game_leave(&match->game, i);
            match->slots[i].kind = SLOT_EMPTY;
        }
    }
    for (int i = 0; i < GAME_MAX_PLAYERS && wanted > 0; i++)
        if (match->slots[i].kind == SLOT_EMPTY)
            wanted -= add_bot(match, i);
}

bool slots_spawn_all(Match *match)
{
    for (PlayerSlot *slot = match->slots; slot < match->slots + GAME_MAX_PLAYERS; slot++) {
        slot->kind = slot->kind == SLOT_BOT ? SLOT_EMPTY : slot->kind;
        reset_for_map(slot);
    }
    if (!match_is_multiplayer(match))
        return true;
    game_leave(&match->game, 0);
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        if (match->slots[i].kind != SLOT_EMPTY && !prepare_player(match, i))
            return false;
        if (match->slots[i].kind == SLOT_HUMAN)
            enter_play(match, i);
    }
    balance_bots(match);
    return true;
}

int slots_find_held(const Match *match, const PlayerId *id)
{
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        const PlayerSlot *slot = &match->slots[i];
        if (slot->kind == SLOT_HELD && player_id_equals(&slot->id, id))
            return i;
    }
    return NO_SLOT;
}

/* Restores the position, the inventory and the health that the player had. */
static void reconnect(Match *match, int slot)
{
    Game *game = &match->game;
    const Pose pose = game_body(game, slot)->pose;
    const int health = game->players[slot].health;
    const int fuel = game->players[slot].fuel;
    if (!match->slots[slot].was_in_play || match_has_stopped(match))
        return;
    game_respawn(game, slot);
    if (game->rules.is_pvp || (game_has_combat(game) && health == 0))
        return;
    game->players[slot].health = health;
    game->players[slot].fuel = fuel;
    if (!world_blocks(&game->world, vec_tile(pose.position)))
        game_teleport(game, slot, pose);
    move_aside(game, slot);
}

static void spawn_newcomer(Match *match, int slot)
{
    const bool must_wait = match_is_descent(match) && !departures_restore(match, slot);
    const bool enters = !must_wait && !match_has_stopped(match);
    if (enters)
        enter_play(match, slot);
    descent_equip(match, slot);
    match->slots[slot].was_in_play = enters;
}

static int find_free(const Match *match)
{
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        if (match->slots[i].kind == SLOT_EMPTY || match->slots[i].kind == SLOT_BOT)
            return i;
    return NO_SLOT;
}

int slots_join(Match *match, const PlayerId *id, Time now)
{
    const int held = slots_find_held(match, id);
    const int index = held != NO_SLOT ? held : find_free(match);
    if (index == NO_SLOT || (held == NO_SLOT && match->map && !prepare_player(match, index)))
        return NO_SLOT;
    PlayerSlot *slot = &match->slots[index];
    if (slot->kind == SLOT_BOT)
        game_leave(&match->game, index);
    slot->kind = SLOT_HUMAN;
    slot->id = *id;
    slot->since = now;
    controls_init(&slot->controls);
    if (!match->map)
        return index;
    if (held != NO_SLOT) {
        reconnect(match, index);
    } else {
        reset_for_map(slot);
        spawn_newcomer(match, index);
    }
    balance_bots(match);
    slots_announce(match, index, shortf("%s %s", id->name, held == NO_SLOT ? "joined" : "is back"));
    return index;
}

static void leave_play(Match *match, int index, const char *how)
{
    PlayerSlot *slot = &match->slots[index];
    Game *game = &match->game;
    slot->was_in_play =
        game->rules.has_one_life ? game_is_in_play(game, index) : !game->players[index].finished;
    game_leave(game, index);
    slots_announce(match, index, shortf("%s %s", slot->id.name, how));
}

void slots_hold(Match *match, int slot, Time now)
{
    leave_play(match, slot, "was cut off");
    match->slots[slot].kind = SLOT_HELD;
    match->slots[slot].since = now;
    balance_bots(match);
}

void slots_leave(Match *match, int slot)
{
    if (match->slots[slot].kind == SLOT_HUMAN)
        leave_play(match, slot, "left");
    if (match_is_descent(match))
        departures_note(match, slot);
    match->slots[slot].kind = SLOT_EMPTY;
    balance_bots(match);
}
