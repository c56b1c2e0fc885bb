/* A room: one match after another. */
#include "config.h"

#include "server/game/room.h"

#include <stdlib.h>

#include "cub3d/match/descent.h"
#include "cub3d/store/settings.h"

#define LONGEST_CATCH_UP SECOND
#define OLDEST_INPUT (200 * MILLISECOND)
#define SNAPSHOT_AGE (25 * MILLISECOND) /* on average, when a frame of it leaves the host */

static void start_match(Room *room, ModeChoice choice, MapId id, Time now)
{
    room->map = assets_ref(room->assets, id);
    Map *map = assets_open(room->assets, room->map);
    room->map = map ? assets_ref(room->assets, map->id) : room->map;
    room->is_broken = !map || !match_start(room->match, map,
                                           (MatchConfig){.mode = choice.mode,
                                                         .variant = choice.variant,
                                                         .edition = RULES_EDITION,
                                                         .start = map->scene->start,
                                                         .is_on_server = true,
                                                         .is_public = room->is_public});
    room->clock = tick_clock_start(TICKS_PER_SECOND, now);
}

bool mode_choice_is_valid(ModeChoice choice)
{
    return (unsigned)choice.mode < MODE_MULTIPLAYER_COUNT && choice.variant >= 0 &&
           choice.variant < game_mode(choice.mode)->variant_count;
}

void room_choose(Room *room, ModeChoice choice, Time now)
{
    start_match(room, choice, game_mode(choice.mode)->first_map(choice.variant, &room->random),
                now);
}

bool host_map_choice_is_valid(const Assets *assets, HostMapChoice choice)
{
    return choice.level >= 0 && choice.level < assets_host_map_count(assets) &&
           mode_choice_is_valid((ModeChoice){MODE_TAG, choice.tag_variant});
}

/* Played together, it has the rules of the episode. */
void room_choose_host_map(Room *room, HostMapChoice choice, Time now)
{
    start_match(room,
                room->assets->suits_tag[choice.level] ? (ModeChoice){MODE_TAG, choice.tag_variant}
                                                      : (ModeChoice){MODE_COOP_EPISODE, 0},
                map_id_level(&room->assets->folder->campaign, choice.level), now);
}

const char *room_activity(const Room *room)
{
    const GameModeId mode = room->match->config.mode;
    return room->map.kind == MAP_FILE && mode != MODE_TAG ? "The host's maps, together"
                                                          : game_mode(mode)->title;
}

Room *room_create(Assets *assets, JoinRequest request, bool is_public, uint64_t seed, Time now)
{
    Room *room = malloc(sizeof *room);
    if (!room)
        return NULL;
    *room = (Room){assets, request.room, is_public, {seed}, .match = match_create()};
    if (room->match)
        room_choose(room, (ModeChoice){request.mode, 0}, now);
    if (room->match && !room->is_broken)
        return room;
    room_destroy(room);
    return NULL;
}

void room_destroy(Room *room)
{
    match_destroy(room->match);
    free(room);
}

Time room_last_change(const Room *room)
{
    Time last = 0;
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        last = max_int64(last, room->match->slots[i].since);
    return last;
}

int room_chooser(const Room *room)
{
    const PlayerSlot *slots = room->match->slots;
    int chooser = NO_SLOT;
    for (int i = 0; i < GAME_MAX_PLAYERS && !room->is_public; i++)
        if (slots[i].kind == SLOT_HUMAN &&
            (chooser == NO_SLOT || slots[i].since < slots[chooser].since))
            chooser = i;
    return chooser;
}

static bool key_is_valid(const PlayerInput *input)
{
    const KeyEvent *key = &input->event.key;
    return (unsigned)input->action < ACTION_COUNT && bool_is_valid(&key->shift) &&
           bool_is_valid(&key->control) && bool_is_valid(&key->alt);
}

void room_input(Room *room, int slot, PlayerInput input, Time now)
{
    if (input.event.kind == EVENT_KEY && !key_is_valid(&input))
        return;
    input.viewport = (Rect){clamp_int(input.viewport.x, 0, GRID_MAX_COLS), 0,
                            clamp_int(input.viewport.cols, 0, GRID_MAX_COLS),
                            clamp_int(input.viewport.rows, 0, GRID_MAX_ROWS)};
    input.turn_speed = clamp_int(input.turn_speed, TURN_SPEED_MIN, TURN_SPEED_MAX);
    input.lag = clamp_int64(input.lag, 0, SECOND) + SNAPSHOT_AGE;
    /* Input is read at the end of an interval, and counts from its start. */
    input.at = clamp_int64(input.at, now - OLDEST_INPUT, now) - SNAPSHOT_INTERVAL;
    match_input(room->match, slot, &input);
}

static Time expire_held_slots(Match *match, Time now)
{
    Time next = NEVER;
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        const Time until = match->slots[i].since + ROOM_HOLD_TIME;
        if (match->slots[i].kind == SLOT_HELD && now >= until)
            slots_leave(match, i);
        else if (match->slots[i].kind == SLOT_HELD)
            next = min_int64(next, until);
    }
    return next;
}

/*
 * Tag goes on to the next map for tag. Play together goes on, once won, to the next with an exit.
 */
static MapId next_host_map(const Room *room)
{
    const Assets *assets = room->assets;
    const Campaign *maps = &assets->folder->campaign;
    const bool is_tag = room->match->config.mode == MODE_TAG;
    for (int i = 1; i < maps->count && (is_tag || room->match->is_won); i++) {
        const int level = (room->map.level + i) % maps->count;
        if (is_tag ? assets->suits_tag[level] : maps->levels[level].has_exit)
            return map_id_level(maps, level);
    }
    return map_id_level(maps, room->map.level);
}

static void start_next_match(Room *room, Time now)
{
    const Match *match = room->match;
    MapId next;
    if (room->map.kind == MAP_FILE)
        next = next_host_map(room);
    else
        game_mode(match->config.mode)
            ->next_map((Outcome){match->map->id, match->is_won, NULL}, &room->random, &next);
    start_match(room, (ModeChoice){match->config.mode, match->config.variant}, next, now);
}

Time room_advance(Room *room, Time now)
{
    Match *match = room->match;
    const bool is_occupied = slots_count(match, SLOT_HUMAN) > 0;
    /* With nobody there, or after a hitch, the time that has passed is not played. */
    if (!is_occupied || now - tick_clock_time_after(&room->clock, 0) > LONGEST_CATCH_UP)
        room->clock = tick_clock_start(TICKS_PER_SECOND, now);
    room->is_broken = room->is_broken || !match_catch_up(match, &room->clock, now);
    if (!room->is_broken && match_is_descent(match))
        room->map = assets_ref(room->assets, match->map->id);
    if (!room->is_broken && is_occupied && match->phase == MATCH_OVER && match->phase_ticks == 0)
        start_next_match(room, now);
    return room->is_broken ? NEVER : expire_held_slots(match, now);
}
