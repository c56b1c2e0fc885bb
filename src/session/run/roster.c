/* Who the players of a shared game are, and how they stand. */
#include "config.h"

#include "cub3d/session/roster.h"

#include <stdio.h>
#include <string.h>

#include "cub3d/game/sight.h"
#include "cub3d/game/ticks.h"

enum {
    TIDING_TICKS = 4 * TICKS_PER_SECOND,
    NAMED_WITHIN = 10 * ANGLE_DEGREE,
};

void roster_seat(Roster *roster, int player, const char *name)
{
    static const Rgb colors[GAME_MAX_PLAYERS] = {
        0x50d8ff, 0xff6858, 0xffe040, 0x70ff70, 0xff80ff, 0xffa030, 0x8890ff, 0xffffff,
        0x30c0a0, 0xffb0b8, 0xc0e020, 0xc070ff, 0xd0a878, 0xa8ffe8, 0xff4098, 0xa0b0c0};
    static const char *const bots[GAME_MAX_PLAYERS] = {
        "Wick", "Ember", "Tallow", "Flint", "Glim",  "Cinder", "Taper",  "Moth",
        "Soot", "Dusk",  "Gleam",  "Ash",   "Spark", "Lumen",  "Tinder", "Halo"};
    Seat *seat = &roster->seats[player];
    *seat = (Seat){.kind = name ? SEAT_PERSON : SEAT_BOT, .color = colors[player]};
    snprintf(seat->name, sizeof seat->name, name ? "%s" : "%s [bot]", name ? name : bots[player]);
    roster->is_shared = true;
}

static Label label_of(ShortString words, Rgb color)
{
    Label label = {.color = color};
    snprintf(label.text, sizeof label.text, " %.*s ", 45, words.text);
    return label;
}

void roster_tell(Roster *roster, const Game *game, ShortString tiding, Rgb color)
{
    memmove(roster->feed + 1, roster->feed, (ROSTER_FEED - 1) * sizeof(Tiding));
    roster->feed[0] = (Tiding){label_of(tiding, color), game->ticks + TIDING_TICKS};
}

void roster_note(Roster *roster, const Game *game)
{
    for (const GameEvent *event = game->events;
         roster->is_shared && event < game->events + game->event_count; event++) {
        Seat *seat = &roster->seats[event->player];
        const char *name = seat->name;
        if (event->kind == GAME_EXIT_REACHED)
            seat->arrived = game->ticks;
        if (event->kind == GAME_PLAYER_TAGGED)
            roster_tell(roster, game,
                        shortf("%s tagged %s", name, roster->seats[event->victim].name),
                        seat->color);
        else if (event->kind != GAME_PLAYER_DIED && event_text(event).feed)
            roster_tell(roster, game, shortf("%s %s", name, event_text(event).feed), seat->color);
        else if (event->kind == GAME_PLAYER_DIED && game->has_creatures)
            roster_tell(roster, game, shortf("%s fell", name), seat->color);
    }
}

/* The more the better. */
static int64_t merit_of(const Roster *roster, const Game *game, int player)
{
    const Stats *tally = &game->players[player].stats;
    const int64_t arrived = roster->seats[player].arrived;
    if (game->rules.exit_needs_key)
        return arrived > 0 ? INT64_MAX - arrived : tally->keys;
    return game->rules.is_pvp ? tally->tags : tally->creatures;
}

static ShortString score_of(const Roster *roster, const Game *game, int player)
{
    const int64_t arrived = roster->seats[player].arrived;
    if (!game->rules.exit_needs_key)
        return shortf("%2d", (int)merit_of(roster, game, player));
    return arrived > 0 ? ticks_as_duration(arrived)
                       : shortf("%s", game->players[player].stats.keys > 0 ? "key" : "-");
}

/* Each viewer is first in their own roster, so a tie goes by colour, on which all agree. */
static bool is_ahead(const Roster *roster, const Game *game, int player, int other)
{
    const int64_t merit = merit_of(roster, game, player);
    const int64_t others = merit_of(roster, game, other);
    return merit != others ? merit > others
                           : roster->seats[player].color < roster->seats[other].color;
}

/* Returns how many. */
static int rank(const Roster *roster, const Game *game, int order[GAME_MAX_PLAYERS])
{
    int count = 0;
    for (int player = 0; player < game->player_count; player++) {
        if (roster->seats[player].kind == SEAT_EMPTY)
            continue;
        int at = count++;
        for (; at > 0 && is_ahead(roster, game, player, order[at - 1]); at--)
            order[at] = order[at - 1];
        order[at] = player;
    }
    return count;
}

/* The player has the last line, if not among the leaders. */
static void add_scores(const Roster *roster, const Game *game, int player, Hud *hud)
{
    int order[GAME_MAX_PLAYERS];
    const int count = rank(roster, game, order);
    bool is_listed = false;
    for (int i = 0; i < count && i < HUD_MAX_LABELS; i++) {
        const int shown = i == HUD_MAX_LABELS - 1 && !is_listed ? player : order[i];
        is_listed |= shown == player;
        hud->labels.scores[i] =
            label_of(shortf("%s%s %s", shown == player ? "› " : "", roster->seats[shown].name,
                            score_of(roster, game, shown).text),
                     roster->seats[shown].color);
    }
}

static Label name_nearest_ahead(const Roster *roster, const Game *game, int player)
{
    const Pose eye = game_body(game, player)->pose;
    Label label = {0};
    int64_t nearest = INT64_MAX;
    for (int other = 0; other < game->player_count; other++) {
        const Vec place = game_body(game, other)->pose.position;
        const Vec away = vec_between(eye.position, place);
        if (other == player || game->players[other].finished || vec_dot(away, away) >= nearest ||
            !sight_is_in_view(&game->world, eye, NAMED_WITHIN, place))
            continue;
        nearest = vec_dot(away, away);
        label = label_of(shortf("%s", roster->seats[other].name), roster->seats[other].color);
    }
    return label;
}

void roster_hud(const Roster *roster, const Game *game, int player, Hud *hud)
{
    if (!roster->is_shared)
        return;
    add_scores(roster, game, player, hud);
    hud->minimap.own_color = roster->seats[player].color;
    for (int i = 0; i < ROSTER_FEED && game->ticks < roster->feed[i].until; i++)
        hud->labels.feed[i] = roster->feed[i].label;
    for (int other = 0; other < game->player_count; other++)
        if (other != player && !game->players[other].finished)
            hud->minimap.markers[hud->minimap.marker_count++] = (Marker){
                vec_tile(game_body(game, other)->pose.position), roster->seats[other].color};
    hud->labels.sighted = name_nearest_ahead(roster, game, player);
}

bool roster_has_arrival(const Roster *roster)
{
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        if (roster->seats[i].arrived > 0)
            return true;
    return false;
}

Panel roster_standings(const Roster *roster, const Game *game)
{
    int order[GAME_MAX_PLAYERS];
    const int count = rank(roster, game, order);
    Panel panel = {.title = "Done! Creatures put out", .selected = PANEL_NO_SELECTION};
    if (game->rules.is_free_for_all && count > 0)
        snprintf(panel.title, sizeof panel.title, "Winner: %s", roster->seats[order[0]].name);
    else if (!roster_has_arrival(roster))
        snprintf(panel.title, sizeof panel.title, "Every lantern went out");
    for (int i = 0; i < count; i++)
        panel_add(&panel, shortf("%2d %s", i + 1, roster->seats[order[i]].name).text,
                  score_of(roster, game, order[i]).text)
            ->color = roster->seats[order[i]].color;
    return panel;
}
