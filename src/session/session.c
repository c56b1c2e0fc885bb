/* The menu, play and results in turn. */
#include "config.h"

#include "cub3d/session/session.h"

#include "cub3d/base/file.h"
#include "cub3d/base/numbers.h"
#include "cub3d/game/ticks.h"
#include "cub3d/session/wording.h"
#include "session/phases.h"

enum {
    FALSE_START = 10 * TICKS_PER_SECOND
};

#define NEWS_TIME (6 * SECOND)

static const Size USUAL_MAZE = {33, 25};

/* A recording holds one run, and a watched map is the only one. */
static const ModeTraits MODES[] = {
    [MODE_PLAY] = {.has_menu = true, .goes_on = true, .sets_times = true, .has_keys = true},
    [MODE_KIOSK] = {.has_menu = true, .goes_on = true, .sets_times = true, .has_keys = true},
    [MODE_RECORD] = {.sets_times = true, .has_keys = true},
    [MODE_REPLAY] = {.has_keys = true},
    [MODE_CAST] = {0},
    [MODE_WATCH] = {.goes_on = true, .has_keys = true},
};

const ModeTraits *session_traits(const Session *session)
{
    return &MODES[session->mode];
}

bool session_is_timed(const Session *session)
{
    const Run *run = session->run;
    return run->scene->has_exit && run->game.ticks > 0 && !game_is_over(&run->game) &&
           !session_is_replay(session);
}

bool session_sets_time(const Session *session)
{
    return session_traits(session)->sets_times && !session->run->is_placed &&
           !session->run->roster.is_shared;
}

void session_alert(Session *session, const char *file_name, const Diagnostic *fault)
{
    buffer_clear(&session->alert);
    if (fault)
        buffer_printf(&session->alert, "%s:%d:%d: %s: %s", file_base_name(file_name), fault->line,
                      fault->column, fault->severity == SEVERITY_ERROR ? "error" : "warning",
                      buffer_text(&fault->message));
}

void session_tell(Session *session, const char *news, Time now)
{
    buffer_clear(&session->news);
    buffer_append_text(&session->news, news);
    session->news_until = now + NEWS_TIME;
}

void session_keep_run(Session *session)
{
    const Run *run = session->run;
    /* A deep floor was earned, though nothing has been done on it yet. */
    const bool is_begun = session_is_timed(session) || (run->map.depth > 1 && run->game.ticks == 0);
    if (!session_traits(session)->has_menu || !is_begun ||
        run->recording.ticks == session->kept_ticks)
        return;
    /* A false start, or a nudge of the mouse, should not cost a run that was left here earlier. */
    const Recording *earlier = shelf_find(&session->profile->paused, run->name);
    if (run->is_placed || (earlier && run->map.depth <= 1 &&
                           run->recording.ticks < min_int64(earlier->ticks, FALSE_START)))
        return;
    session->kept_ticks = run->recording.ticks;
    session->out_of_memory |= !shelf_put(&session->profile->paused, run->name, &run->recording);
}

static void call_up_ghost(Session *session)
{
    Run *run = session->run;
    const Recording *best = shelf_find(&session->profile->ghosts, run->name);
    if (!best || !session_sets_time(session))
        return;
    if (run_fits(run, best) && best->ticks > 0 && pose_equals(best->start, run->scene->start))
        session->out_of_memory |= !run_race(run, best);
    else
        shelf_withdraw(&session->profile->ghosts, run->name, KEPT_REJECTED);
}

void session_replace_run(Session *session, Run **place, Run *run)
{
    run_destroy(*place);
    *place = run;
    if (run)
        run->serial = ++session->runs_given;
}

static void drop_preview(Session *session)
{
    session_replace_run(session, &session->preview, NULL);
    session->has_previewed = false;
}

void session_wake(Session *session, Time now)
{
    Controls *controls = &session->ticker.controls;
    controls_release(controls);
    controls->turn_speed = (int)session->profile->settings.values[SETTING_TURN_SPEED];
    ticker_restart(&session->ticker, now);
    session->last_input = now;
}

void session_enter(Session *session, Phase phase, Time now)
{
    session->phase = phase;
    session->entered = now;
    session->help = session->whole_map = false;
    session_wake(session, now);
}

static void show_menu(Session *session, const Run *paused, Time now)
{
    const MapId *map = &session->run->map;
    const MapId maze =
        map_id_new_maze(map->kind == MAP_MAZE ? map->maze : USUAL_MAZE, &session->random);
    drop_preview(session);
    session->menu = (Menu){map_id_campaign(*map), session->profile, session->abilities,
                           .opens_files = session->mode != MODE_KIOSK};
    menu_open(&session->menu, paused, maze);
    session_enter(session, PHASE_MENU, now);
}

void session_open_menu(Session *session, Time now)
{
    session_keep_run(session);
    show_menu(session, game_is_over(&session->run->game) ? NULL : session->run, now);
}

void session_play(Session *session, Choice choice, Time now)
{
    session->has_next = true;
    session->next = choice;
    session->chosen_in = session->phase;
    session_enter(session, PHASE_PLAY, now);
}

void session_resume(Session *session, Time now)
{
    drop_preview(session);
    buffer_clear(&session->alert);
    session_enter(session, PHASE_PLAY, now);
}

void session_retry(Session *session, Time now)
{
    session_keep_run(session);
    if (session->run->map.depth > 1) {
        Choice top = {session->run->map, session->run->recording.difficulty, {""}};
        top.map.depth = 1;
        session_play(session, top, now);
        return;
    }
    session->kept_ticks = -1;
    buffer_clear(&session->news);
    session->out_of_memory |= !run_restart(session->run);
    call_up_ghost(session);
    session_enter(session, PHASE_PLAY, now);
}

/* Asking for a level or the daily maze again is what one does after a dropped connection. */
static void begin_named_map(Session *session, Time now)
{
    const Run *run = session->run;
    const Recording *paused = shelf_find(&session->profile->paused, run->name);
    session_enter(session, PHASE_PLAY, now);
    if (!paused || !session_traits(session)->has_menu || run->is_placed ||
        (run->map.kind != MAP_LEVEL && run->map.kind != MAP_DAILY))
        return;
    const ShortString retry =
        wording_key_and(&session->profile->settings.bindings, ACTION_RETRY, " starts again.");
    session_tell(
        session,
        shortf("Carrying on from %s. %s", ticks_as_clock(paused->ticks).text, retry.text).text,
        now);
    session_play(session, (Choice){run->map, paused->difficulty, run->name}, now);
}

void session_start(Session *session, SessionStart start, Time now)
{
    *session = (Session){
        .mode = start.mode,
        .profile = start.profile,
        .abilities = start.abilities,
        .random = {start.seed},
        .ticker = ticker_create(start.replay),
        .run = start.run,
        .minimap = start.minimap,
        .kept_ticks = -1,
    };
    call_up_ghost(session);
    if (start.waits)
        session_enter(session, PHASE_WAIT, now);
    else if (session_traits(session)->has_menu && start.opens_menu)
        show_menu(session, NULL, now);
    else
        begin_named_map(session, now);
}

void session_end(Session *session)
{
    run_destroy(session->run);
    run_destroy(session->preview);
    run_destroy(session->draft);
    buffer_free(&session->alert);
    buffer_free(&session->news);
}

/* What should stand behind a panel, if it is not the run. */
static bool find_backdrop(const Session *session, Choice *choice)
{
    if (session->phase == PHASE_ENDING) {
        *choice = (Choice){.map = map_id_level(map_id_campaign(session->run->map),
                                               session_ending(session)->level)};
        return true;
    }
    if (session->phase != PHASE_MENU)
        return false;
    const Way way = menu_way(&session->menu);
    *choice = way.choice;
    return !way.is_current;
}

static bool has_previewed(const Session *session, const Choice *choice)
{
    return session->has_previewed && choice_equals(&session->previewed, choice);
}

bool session_wants_map(const Session *session, Choice *choice)
{
    *choice = session->next;
    return session->has_next || (find_backdrop(session, choice) && !has_previewed(session, choice));
}

static void give_preview(Session *session, Run *run, Time now)
{
    session_replace_run(session, &session->preview, run);
    session->has_previewed = find_backdrop(session, &session->previewed);
    /* A paused run that cannot be loaded has left the shelf, and must leave the menu. */
    const MapName paused = session->previewed.paused;
    if (!run && paused.text[0] && !shelf_find(&session->profile->paused, paused))
        show_menu(session, menu_pauses(&session->menu) ? session->run : NULL, now);
}

void session_give_map(Session *session, Run *run, Time now)
{
    if (!session->has_next) {
        give_preview(session, run, now);
        return;
    }
    session->has_next = false;
    if (run) {
        session_replace_run(session, &session->run, run);
        session->kept_ticks = -1;
        call_up_ghost(session);
        ticker_restart(&session->ticker, now);
        /* Whoever comes back to a run needs a moment to see where they are. */
        session->ticker.is_paused = run->recording.ticks > 0;
    } else if (session->phase == PHASE_PLAY) {
        session_enter(session, session->chosen_in, now);
    }
}

void session_play_selected(Session *session, Time now)
{
    const Way way = menu_way(&session->menu);
    if (way.is_current) {
        session_resume(session, now);
        return;
    }
    session_play(session, way.choice, now);
    if (has_previewed(session, &way.choice) && session->preview) {
        Run *chosen = session->preview;
        session->preview = NULL;
        session_give_map(session, chosen, now);
        buffer_clear(&session->alert);
    }
    drop_preview(session);
}

static void advance_play(Session *session, Time now)
{
    const Time away = session->last_input + AWAY_AFTER;
    const bool is_timed = session->run->scene->has_exit && !session_is_replay(session);
    Run *run = session->run;
    session->out_of_memory |=
        !ticker_advance(&session->ticker, run, is_timed ? min_int64(now, away) : now);
    session->is_over |= session->mode == MODE_RECORD && recording_is_full(&run->recording);
    if (game_is_over(&run->game)) {
        session_finish(session, now);
    } else if (now >= away && session_is_timed(session)) {
        session_keep_run(session);
        session_enter(session, PHASE_AWAY, now);
    } else if (now >= away && is_timed) {
        session_wake(session, now);
    }
}

void session_advance(Session *session, Time now)
{
    if (session->phase == PHASE_PLAY && !session->has_next)
        advance_play(session, now);
    session_act_late(session, KEY_NONE, now);
}
