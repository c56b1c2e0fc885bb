/* The end of a run: its time and its ghost, and what is played after it. */
#include "config.h"

#include "cub3d/session/session.h"

#include <string.h>

#include "cub3d/campaign/daily.h"
#include "session/phases.h"

/* A session stays in the campaign that it began in. */
static const Campaign *campaign_of(const Session *session)
{
    return map_id_campaign(session->run->map);
}

static const Episode *episode_of(const Session *session)
{
    return campaign_episode_of(campaign_of(session), session->run->map.level);
}

const Ending *session_ending(const Session *session)
{
    return &episode_of(session)->ending;
}

static int level_after(const Session *session)
{
    const int level = session->run->map.level + 1;
    const Episode *episode = episode_of(session);
    return level < episode->first + episode->count
               ? level
               : campaign_next_in(campaign_of(session), episode, session->profile->progress);
}

/* By the last level that was left, or by the last of all. The progress holds this run by now. */
static bool ends_episode(const Session *session)
{
    const MapId map = session->run->map;
    if (map.kind != MAP_LEVEL || !session->result.counts)
        return false;
    const Episode *episode = episode_of(session);
    return (session->result.best_before == 0 || map.level + 1 == episode->first + episode->count) &&
           campaign_next_in(campaign_of(session), episode, session->profile->progress) ==
               LEVEL_NONE;
}

static bool leads_to_menu(const Session *session)
{
    const MapKind kind = session->run->map.kind;
    return kind == MAP_DAILY || (kind == MAP_LEVEL && level_after(session) == LEVEL_NONE);
}

const char *session_what_follows(const Session *session)
{
    const MapKind kind = session->run->map.kind;
    if (!session_traits(session)->goes_on)
        return NULL;
    if (session->result.ends_episode)
        return "the ending";
    if (leads_to_menu(session))
        return "menu";
    if (kind == MAP_LEVEL)
        return campaign_of(session)->levels[level_after(session)].title;
    if (kind == MAP_ARENA)
        return "the next arena";
    if (kind == MAP_FLOOR)
        return "a new descent";
    return kind == MAP_MAZE ? "another maze" : "play again";
}

void session_go_on(Session *session, Time now)
{
    MapId map = session->run->map;
    if (session->phase == PHASE_RESULT && session->result.ends_episode) {
        session_enter(session, PHASE_ENDING, now);
    } else if (session->phase == PHASE_ENDING || leads_to_menu(session)) {
        session_open_menu(session, now);
    } else {
        if (map.kind == MAP_MAZE)
            map = map_id_new_maze(map.maze, &session->random);
        else if (map.kind == MAP_LEVEL)
            map.level = level_after(session);
        else if (map.kind == MAP_ARENA)
            map.level = (map.level + 1) % bundled_arena_count();
        else if (map.kind == MAP_FLOOR)
            map = map_id_new_descent(&session->random);
        session_play(
            session,
            (Choice){.map = map, .difficulty = settings_difficulty(&session->profile->settings)},
            now);
    }
}

void session_finish(Session *session, Time now)
{
    Shelf *paused = &session->profile->paused;
    if (session_traits(session)->has_menu && !session->run->is_placed)
        shelf_withdraw(paused, session->run->name, KEPT_REMOVED);
    for (int i = 0; i < paused->count; i++)
        paused->items[i].is_stale = true;
    session->has_finish = true;
    session->result = result_of(session->run, session_sets_time(session) &&
                                                  !game_is_dead(&session->run->game, RUN_PLAYER));
    session_enter(session, PHASE_RESULT, now);
}

bool session_take_finish(Session *session, Finish *finish)
{
    const bool has_finish = session->has_finish;
    const MapId map = session->run->map;
    /* The last level finished only picks an episode, and a folder has but one. */
    *finish = (Finish){.is_level = map.kind == MAP_LEVEL && !map.folder,
                       .ticks = session->result.counts ? session->result.ticks : 0};
    memcpy(finish->map, run_time_name(session->run).text, sizeof finish->map);
    session->has_finish = false;
    return has_finish;
}

/* At once, so that there is no moment between floors at which to lose a descent. */
static void descend(Session *session, bool is_new_depth, Time now)
{
    const Run *run = session->run;
    const Stats *tally = &run_player(run)->stats;
    const Stats *most = &session->result.most;
    Choice below = {run->map, run->recording.difficulty, {""}};
    below.map.depth++;
    session_tell(session,
                 shortf("Depth %d%s Above: %d of %d creatures, %d of %d treasures.",
                        below.map.depth, is_new_depth ? ", your best!" : ".", tally->creatures,
                        most->creatures, tally->treasure, most->treasure)
                     .text,
                 now);
    session_play(session, below, now);
}

void session_give_best(Session *session, int64_t ticks, Time now)
{
    const Run *run = session->run;
    Profile *profile = session->profile;
    Result *result = &session->result;
    result->best_before = ticks;
    result->ends_episode = ends_episode(session);
    if (run->map.kind == MAP_FLOOR && !game_is_dead(&run->game, RUN_PLAYER) &&
        session_traits(session)->goes_on)
        descend(session, result->counts && ticks == 0, now);
    if (!result->counts || run->map.kind == MAP_FLOOR)
        return;
    if (run->map.kind == MAP_DAILY)
        session->boast = result->boast = daily_share_text(profile->progress, run->map.day);
    /* A best time from release 1.0.0 has no run, so the ghost is the best of those that have. */
    const Recording *ghost = shelf_find(&profile->ghosts, run->name);
    if (run->recording.ticks == result->ticks && (!ghost || result->ticks < ghost->ticks))
        session->out_of_memory |= !shelf_put(&profile->ghosts, run->name, &run->recording);
}
