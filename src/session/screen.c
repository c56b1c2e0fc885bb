/* What a session shows, and when that will change. */
#include "config.h"

#include "cub3d/session/session.h"

#include <stdio.h>

#include "cub3d/base/file.h"
#include "cub3d/base/numbers.h"
#include "cub3d/game/ticks.h"
#include "cub3d/session/wording.h"
#include "session/phases.h"

#define ENDING_TURN (24 * SECOND) /* once round, after which the picture rests */

enum {
    LESSON_TICKS = 4 * TICKS_PER_SECOND, /* of walking, or of a replay */
};

static bool is_backdrop(const Session *session)
{
    return session->phase == PHASE_MENU || session->phase == PHASE_ENDING ||
           session->phase == PHASE_WAIT;
}

static const Run *shown_run(const Session *session)
{
    if (session->phase == PHASE_WAIT && session->draft)
        return session->draft;
    const bool is_current = session->phase == PHASE_MENU && menu_way(&session->menu).is_current;
    return is_backdrop(session) && !is_current && session->preview ? session->preview
                                                                   : session->run;
}

static bool shows_ghost(const Session *session)
{
    return settings_is_on(&session->profile->settings, SETTING_GHOST) &&
           run_has_running_ghost(shown_run(session));
}

static Steering steering_of(const Session *session)
{
    return (Steering){session->ticker.controls.has_releases,
                      session->abilities.mouse &&
                          settings_is_on(&session->profile->settings, SETTING_MOUSE)};
}

bool session_is_busy(const Session *session, Time now)
{
    const Run *run = session->run;
    const bool is_lively =
        run->scene->is_animated && run->lively_left > 0 && !session->ticker.is_paused;
    if (controls_has_deferred_press(&session->ticker.controls))
        return true;
    if (session->phase == PHASE_ENDING)
        return now < session->entered + ENDING_TURN;
    return session->phase == PHASE_PLAY &&
           (is_lively || run->roster.is_shared || shows_ghost(session) ||
            ticker_is_busy(&session->ticker, &run->game, now));
}

Time session_next_change(const Session *session, Time now)
{
    if (session_is_busy(session, now))
        return now + SECOND / TICKS_PER_SECOND / 2;
    const Time news_ends = now < session->news_until ? session->news_until : NEVER;
    if (session->phase != PHASE_PLAY || !session_is_timed(session))
        return news_ends;
    const int64_t to_next_second =
        TICKS_PER_SECOND - run_player(session->run)->ticks % TICKS_PER_SECOND;
    return min_int64(news_ends, min_int64(ticker_time_after(&session->ticker, to_next_second),
                                          session->last_input + AWAY_AFTER));
}

void session_view(const Session *session, Time now, View *view)
{
    const Run *run = shown_run(session);
    const Fixed share =
        session->phase == PHASE_PLAY ? ticker_share(&session->ticker, now) : FIXED_ONE;
    run_view(run, RUN_PLAYER, session->profile->settings.values[SETTING_FOV], share, view);
    if (shows_ghost(session))
        run_view_ghosts(run, share, view);
    view->held = is_backdrop(session) ? NULL : view->held;
    if (session->phase == PHASE_ENDING && run == session->preview) {
        const Time turned = min_int64(now - session->entered, ENDING_TURN);
        view->camera.pose = session_ending(session)->pose;
        view->camera.pose.heading =
            angle_wrap(view->camera.pose.heading + (Angle)(ANGLE_FULL * turned / ENDING_TURN));
    }
}

static Panel help_for(const Session *session)
{
    const Bindings *bindings = &session->profile->settings.bindings;
    const bool is_replay = session_is_replay(session);
    bool is_offered[ACTION_COUNT];
    for (Action action = 0; action < ACTION_COUNT; action++)
        is_offered[action] = !is_replay || action > ACTION_AUTO_WALK;
    is_offered[ACTION_FIRE] &= game_has_combat(&shown_run(session)->game);
    is_offered[ACTION_MENU] = session_traits(session)->has_menu;
    is_offered[ACTION_RETRY] = session_traits(session)->goes_on;
    Panel panel = wording_help(bindings, steering_of(session), is_offered);
    panel_note(&panel,
               is_replay ? wording_replay_keys(bindings).text : wording_goal(shown_run(session)));
    return panel;
}

static const char *goal_in_menu(const Session *session)
{
    const bool is_loaded = session->preview || menu_way(&session->menu).is_current;
    return is_loaded ? wording_goal(shown_run(session)) : "";
}

/* Until the first move, which starts the clock. */
static bool tells_story(const Session *session)
{
    return session->phase == PHASE_PLAY && !session->run->is_story_told && !session->whole_map &&
           !session_is_replay(session);
}

static Panel panel_for(const Session *session)
{
    Panel panel = {.title = "Paused", .selected = PANEL_NO_SELECTION};
    if (session->help)
        return help_for(session);
    if (session->phase == PHASE_MENU)
        return menu_panel(&session->menu, goal_in_menu(session));
    if (session->phase == PHASE_ENDING)
        return result_ending(session->run, session->profile);
    if (session->phase == PHASE_RESULT && session->run->roster.is_shared)
        return roster_standings(&session->run->roster, &session->run->game);
    if (session->phase == PHASE_RESULT)
        return result_panel(&session->result, session->run, session->profile,
                            session_what_follows(session), session_traits(session)->goes_on);
    if (session->phase == PHASE_AWAY)
        panel_add(&panel, "Any key goes on", "");
    if (tells_story(session)) {
        SET_TEXT(panel.title, buffer_text(&session->run->title));
        panel_note(&panel, session->run->scene->caption.story);
    }
    return panel;
}

static ShortString reminder_for(const Session *session)
{
    const ShortString usual =
        wording_key_reminder(&session->profile->settings.bindings, session->abilities.lobby);
    if (!session_traits(session)->has_keys)
        return shortf(PACKAGE);
    if (session->phase == PHASE_MENU)
        return menu_reminder(&session->menu);
    if (session->phase == PHASE_RESULT && session_what_follows(session))
        return shortf(
            "Enter next  %s",
            wording_key_and(&session->profile->settings.bindings, ACTION_RETRY, " again").text);
    return session->phase == PHASE_ENDING ? shortf("Enter menu  %s", usual.text) : usual;
}

static void describe_replay(const Session *session, Hud *hud)
{
    const Ticker *ticker = &session->ticker;
    ShortString pace = shortf("%s", ticker->is_paused ? "  paused" : "");
    if (ticker->rate != TICKS_PER_SECOND)
        pace = shortf("  %gx%s", ticker->rate / (double)TICKS_PER_SECOND, pace.text);
    SET_TEXT(hud->banners.badge,
             shortf("Replay %s / %s%s", ticks_as_clock(ticker->replay.ticks).text,
                    ticks_as_clock(ticker->replay.recording->ticks).text, pace.text)
                 .text);
    if (session->phase != PHASE_PLAY || session->help)
        return;
    if (ticker_replay_is_over(ticker))
        SET_TEXT(hud->banners.hint, "End of the replay");
    else if (session_traits(session)->has_keys &&
             (ticker->is_paused || ticker->replay.ticks < LESSON_TICKS))
        SET_TEXT(hud->banners.hint, wording_replay_keys(&session->profile->settings.bindings).text);
}

/* What is worth saying as a run begins, at the top of the view. */
static void describe_start(const Session *session, Hud *hud)
{
    const Run *run = session->run;
    const Profile *profile = session->profile;
    const Bindings *bindings = &profile->settings.bindings;
    const Recording *paused = shelf_find(&profile->paused, run->name);
    const char *tip = run->scene->caption.tip;
    const ShortString menu = wording_key_and(bindings, ACTION_MENU, " leads back to it");
    if (run->game.ticks == 0 && paused && !run->ghost && session_traits(session)->has_menu &&
        menu.text[0]) {
        SET_TEXT(hud->banners.notice[0],
                 shortf("You left a run here at %s", ticks_as_clock(paused->ticks).text).text);
        SET_TEXT(hud->banners.notice[1], menu.text);
    } else if (run->game.ticks == 0 && run->ghost &&
               settings_is_on(&profile->settings, SETTING_GHOST)) {
        SET_TEXT(
            hud->banners.notice[0],
            shortf("Your ghost took %s", ticks_as_duration(run->ghost->recording.ticks).text).text);
        SET_TEXT(hud->banners.notice[1], "It sets off when you do");
    } else if (game_has_combat(&run->game) && run->map.kind != MAP_ARENA &&
               run->walked_ticks < LESSON_TICKS && run->map.depth <= 1 && !run->ghost) {
        SET_TEXT(hud->banners.notice[0], wording_how_to_throw(bindings, steering_of(session)).text);
        SET_TEXT(hud->banners.notice[1], tip[0] ? tip : wording_how_to_move(bindings).text);
    } else if (tip[0] && run->walked_ticks < LESSON_TICKS && !run->ghost) {
        SET_TEXT(hud->banners.notice[0], wording_how_to_move(bindings).text);
        SET_TEXT(hud->banners.notice[1], tip);
    } else if (run->walked_ticks < LESSON_TICKS && run->map.kind != MAP_FILE &&
               !game_has_combat(&run->game) &&
               (progress_is_empty(profile->progress) ||
                (map_id_equals(run->map, (MapId){0}) && !run->ghost))) {
        SET_TEXT(hud->banners.notice[0], wording_how_to_move(bindings).text);
        SET_TEXT(hud->banners.notice[1], wording_best_way(bindings, steering_of(session)).text);
    }
}

static void describe_play(const Session *session, Hud *hud)
{
    const Run *run = session->run;
    const Bindings *bindings = &session->profile->settings.bindings;
    if (run->scene->has_exit)
        SET_TEXT(hud->status.clock, ticks_as_clock(run_player(run)->ticks).text);
    if (session->phase != PHASE_PLAY)
        return;
    const int walk = controls_auto_walk(&session->ticker.controls);
    if (walk != 0) {
        const ShortString stop =
            wording_key_and(bindings, walk > 0 ? ACTION_BACK : ACTION_FORWARD, " stops");
        SET_TEXT(hud->status.reminder, shortf("auto-walk  %s", stop.text).text);
        hud->status.is_reminder_urgent = true;
    }
    if (session->help)
        return;
    if (!session->whole_map && run->map.kind == MAP_ARENA && run->game.ticks < LESSON_TICKS)
        SET_TEXT(hud->banners.hint, wording_how_to_fight(bindings).text);
    else
        SET_TEXT(hud->banners.hint,
                 session->whole_map ? wording_goal(run) : wording_hint(run, bindings).text);
    if (!session->whole_map)
        describe_start(session, hud);
}

/* It takes the place of any other hint. */
static ShortString fault_list_hint(const Session *session, const Hud *hud)
{
    const ShortString list = wording_key_and(&session->profile->settings.bindings, ACTION_WHOLE_MAP,
                                             " lists the faults.");
    if (hud->minimap.is_whole)
        return shortf(
            "%s", hud->minimap.faulty_world ? "" : "The map will show here once it has some rows");
    if (session->phase == PHASE_PLAY && session->is_save_broken)
        return shortf("This is the last good save. %s", list.text);
    if (session->phase == PHASE_PLAY && session->fault_list.count > 0 &&
        session->run->game.ticks == 0)
        return list;
    return shortf("%s", hud->banners.hint);
}

static void describe_fault_list(const Session *session, Hud *hud)
{
    const Run *charted = session->draft ? session->draft : session->run;
    const bool is_waiting = session->phase == PHASE_WAIT;
    hud->minimap.fault_list = &session->fault_list;
    hud->minimap.faulty_world = is_waiting && !session->draft ? NULL : &charted->game.world;
    hud->minimap.fault_list_serial = session->fault_lists_given;
    hud->minimap.is_whole |= is_waiting;
    SET_TEXT(hud->banners.hint, fault_list_hint(session, hud).text);
    if (is_waiting)
        SET_TEXT(
            hud->status.name,
            shortf("Waiting for a good save of %s", file_base_name(session->run->map.path)).text);
    /* The list below the whole map says it all. */
    if (hud->minimap.is_whole)
        hud->status.alert[0] = '\0';
}

static bool compares_glyphs(const Session *session)
{
    if (session->phase != PHASE_MENU || session->help || !session->abilities.finer_blocks)
        return false;
    const Item item = menu_item(&session->menu);
    return item.kind == ITEM_SETTING && item.index == SETTING_GLYPHS;
}

void session_hud(const Session *session, Time now, Hud *hud)
{
    const Run *run = shown_run(session);
    run_hud(run, RUN_PLAYER, hud);
    hud->status.has_player = !is_backdrop(session);
    hud->damage = hud->status.has_player ? hud->damage : (DamageHud){0};
    hud->minimap.has_pane = session->minimap && hud->status.has_player;
    if (!hud->status.has_player)
        hud->labels.scores[0] = hud->labels.feed[0] = hud->labels.sighted = (Label){0};
    hud->minimap.is_whole = session->whole_map;
    hud->compares_glyphs = compares_glyphs(session);
    if (shows_ghost(session))
        run_mark_ghosts(run, hud);
    hud->panel = panel_for(session);
    SET_TEXT(hud->status.reminder, reminder_for(session).text);
    SET_TEXT(hud->status.alert, buffer_text(&session->alert));
    SET_TEXT(hud->status.news, now < session->news_until ? buffer_text(&session->news) : "");
    if (session_is_replay(session))
        describe_replay(session, hud);
    else if (hud->status.has_player)
        describe_play(session, hud);
    if (session->fault_lists_given > 0)
        describe_fault_list(session, hud);
}
