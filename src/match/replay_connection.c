/* A connection to a match that plays a recording. */
#include "config.h"

#include "cub3d/match/replay_connection.h"

#include "cub3d/match/sounds.h"

enum {
    FASTEST_HEARD = 2 * TICKS_PER_SECOND
};

static void ignore_input(Connection *base, const PlayerInput *input)
{
    (void)base, (void)input;
}

static Time refresh(Connection *base, Time now)
{
    const ReplayConnection *connection = (ReplayConnection *)base;
    const Match *match = connection->match;
    const bool is_still = connection->is_paused || match_has_stopped(match);
    client_state_capture(&base->state, match, SOLO_PLAYER,
                         is_still ? FIXED_ONE : tick_clock_lerp(&connection->clock, now));
    /* Between floors the picture is still, but the recording goes on. */
    const bool is_moving = playhead_is_at_end(&connection->playhead)
                               ? !is_still && match_is_moving(match)
                               : !connection->is_paused;
    return connection->target != connection->playhead.ticks || is_moving
               ? now + CONNECTION_BUSY_WAIT
               : NEVER;
}

static bool rewind_to_start(ReplayConnection *connection, Map *map)
{
    const Recording *recording = connection->playhead.recording;
    connection->playhead = (Playhead){.recording = recording};
    return match_start(connection->match, map, match_config_recorded(map, recording));
}

/* The last floor that began by tick `until`, or NULL if that may be the first. */
static const Bookmark *find_bookmark(const ReplayConnection *connection, int64_t until)
{
    const Bookmark *found = NULL;
    for (int i = 0; i < REPLAY_BOOKMARKS; i++) {
        const Bookmark *bookmark = &connection->bookmarks[i];
        if (bookmark->floor.depth > (found ? found->floor.depth : 0) &&
            bookmark->playhead.ticks <= until)
            found = bookmark;
    }
    return found;
}

static bool rewind_to(ReplayConnection *connection, int64_t until)
{
    const Bookmark *bookmark = find_bookmark(connection, until);
    Map *map = connection->match->map;
    if (bookmark) {
        connection->playhead = bookmark->playhead;
        recording_clear(&connection->match->recording);
        return match_enter_floor(connection->match, bookmark->floor, &bookmark->descent);
    }
    if (map->id.depth > map->id.descent.first_depth)
        map = match_load_floor(connection->match, map_id_first_floor(map->id));
    return map && rewind_to_start(connection, map);
}

static bool play_to(ReplayConnection *connection, int64_t until)
{
    Playhead *playhead = &connection->playhead;
    Match *match = connection->match;
    while (playhead->ticks < until && !playhead_is_at_end(playhead)) {
        const int depth = match->map->id.depth;
        /* A new floor uses up this budget, so the playhead stops where it begins. */
        if (!match_replay(match, playhead, until, MATCH_FLOOR_STEPS))
            return false;
        const MapId floor = match->map->id;
        if (floor.depth != depth)
            connection->bookmarks[floor.depth % REPLAY_BOOKMARKS] =
                (Bookmark){floor, match->descent, *playhead};
    }
    return true;
}

bool replay_connection_init(ReplayConnection *connection, Map *map, const Recording *recording,
                            Time now)
{
    *connection = (ReplayConnection){.base = {.send = ignore_input, .refresh = refresh},
                                     .match = match_create_solo(),
                                     .playhead.recording = recording,
                                     .clock = tick_clock_start(TICKS_PER_SECOND, now)};
    if (!connection->match)
        map_destroy(map);
    return connection->match && rewind_to_start(connection, map);
}

void replay_connection_free(ReplayConnection *connection)
{
    match_destroy(connection->match);
    connection->match = NULL;
}

void replay_connection_set_rate(ReplayConnection *connection, int rate, Time now)
{
    connection->clock = tick_clock_start(clamp_int(rate, REPLAY_SLOWEST, REPLAY_FASTEST), now);
}

void replay_connection_seek(ReplayConnection *connection, int64_t ticks)
{
    connection->target =
        clamp_int64(connection->target + ticks, 0, connection->playhead.recording->ticks);
}

int64_t replay_length(const Recording *recording)
{
    int64_t ticks = recording->ticks;
    for (size_t i = 0; i < recording->count; i++)
        if (recording->commands[i].command.choice > 0)
            ticks += recording->commands[i].ticks * REPLAY_CHOICE_TICKS;
    return ticks;
}

/* How many of the ticks that are due are played, and not spent in waiting before a choice. */
static int64_t ticks_to_play(ReplayConnection *connection, int64_t due)
{
    Playhead ahead = connection->playhead;
    int64_t played = 0;
    while (due > 0 && !playhead_is_at_end(&ahead)) {
        const bool is_choice = ahead.recording->commands[ahead.index].command.choice > 0;
        const int64_t wait =
            is_choice ? min_int64(REPLAY_CHOICE_TICKS - connection->waited, due) : 0;
        connection->waited += wait;
        due -= wait;
        if (due == 0)
            break;
        const int64_t taken = playhead_take(&ahead, is_choice ? 1 : due).ticks;
        connection->waited = 0;
        played += taken;
        due -= taken;
    }
    return played + due;
}

bool replay_connection_advance(ReplayConnection *connection, Time now)
{
    Playhead *playhead = &connection->playhead;
    const int64_t elapsed = tick_clock_due(&connection->clock, now);
    connection->clock.ticks += elapsed;
    if ((connection->target < playhead->ticks && !rewind_to(connection, connection->target)) ||
        !play_to(connection, connection->target))
        return false;
    const int64_t due = ticks_to_play(connection, connection->is_paused ? 0 : elapsed);
    const int64_t until = connection->target + due;
    /* What a seek has passed over is not heard. */
    const int64_t before = playhead->ticks;
    connection->match->log_count = 0;
    if (!play_to(connection, until))
        return false;
    if (playhead->ticks > before && connection->clock.rate <= FASTEST_HEARD)
        sounds_hear(&connection->base.state, connection->match, SOLO_PLAYER);
    connection->target = playhead->ticks;
    /* After the recording's end, doors finish sliding. */
    return match_has_stopped(connection->match) ||
           match_play(connection->match, (Command){0}, min_int64(until - playhead->ticks, due));
}
