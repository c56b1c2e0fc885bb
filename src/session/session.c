/* The menu, play and results in turn. */
#include "config.h"

#include "cub3d/session/session.h"

#include <stdio.h>

#include "cub3d/base/file.h"

/* A recording holds one run, and a watched map is the only one. */
static const struct {
    bool has_menu;
    bool goes_on;    /* to another run after the exit */
    bool sets_times; /* that count as best ones */
} MODES[] = {
    [MODE_PLAY] = {true, true, true},     [MODE_KIOSK] = {true, true, true},
    [MODE_RECORD] = {false, false, true}, [MODE_REPLAY] = {false, false, false},
    [MODE_WATCH] = {false, true, false},
};

static bool has_menu(const Session *session)
{
    return MODES[session->settings.mode].has_menu;
}

void session_alert(Session *session, const char *file_name, const Diagnostic *fault)
{
    buffer_clear(&session->alert);
    if (fault)
        buffer_printf(&session->alert, "%s:%d:%d: %s: %s", file_base_name(file_name), fault->line,
                      fault->column, fault->severity == SEVERITY_ERROR ? "error" : "warning",
                      buffer_text(&fault->message));
}

static void replace_run(Session *session, Run **place, Run *run)
{
    run_destroy(*place);
    *place = run;
    if (run)
        run->serial = ++session->runs_given;
}

static void drop_preview(Session *session)
{
    replace_run(session, &session->preview, NULL);
    session->has_previewed = false;
}

void session_wake(Session *session, Time now)
{
    controls_release(&session->ticker.controls);
    ticker_restart(&session->ticker, now);
}

static void enter_phase(Session *session, Phase phase, Time now)
{
    session->phase = phase;
    session->help = session->whole_map = false;
    session_wake(session, now);
}

static void open_menu(Session *session, bool can_resume, Time now)
{
    session->menu = menu_create(session->progress, can_resume, &session->random);
    enter_phase(session, PHASE_MENU, now);
}

/* Keys that follow are already the game's, though the map has yet to be loaded. */
static void play(Session *session, MapId map, Time now)
{
    session->has_next = true;
    session->next = map;
    session->chosen_in = session->phase;
    enter_phase(session, PHASE_PLAY, now);
}

static void resume(Session *session, Time now)
{
    drop_preview(session);
    buffer_clear(&session->alert);
    enter_phase(session, PHASE_PLAY, now);
}

void session_start(Session *session, const SessionSettings *settings, SessionStart start, Time now)
{
    *session = (Session){
        .settings = *settings,
        .progress = start.progress,
        .random = {start.seed},
        .ticker = {.record = settings->mode == MODE_RECORD ? start.recording : NULL,
                   .replay = settings->mode == MODE_REPLAY ? start.recording : NULL},
        .run = start.run,
        .minimap = settings->minimap,
    };
    if (has_menu(session) && start.run->map.kind == MAP_LEVEL && !start.run->is_placed)
        open_menu(session, false, now);
    else
        enter_phase(session, PHASE_PLAY, now);
}

void session_end(Session *session)
{
    run_destroy(session->run);
    run_destroy(session->preview);
    buffer_free(&session->alert);
}

static bool previews_choice(const Session *session)
{
    return session->has_previewed && map_id_equals(session->previewed, menu_choice(&session->menu));
}

bool session_wants_map(const Session *session, MapId *map)
{
    *map = session->has_next ? session->next : menu_choice(&session->menu);
    return session->has_next || (session->phase == PHASE_MENU && !menu_resumes(&session->menu) &&
                                 !previews_choice(session));
}

void session_give_map(Session *session, Run *run, Time now)
{
    if (!session->has_next) {
        replace_run(session, &session->preview, run);
        session->has_previewed = true;
        session->previewed = menu_choice(&session->menu);
        return;
    }
    session->has_next = false;
    if (run) {
        replace_run(session, &session->run, run);
        ticker_restart(&session->ticker, now);
    } else if (session->phase == PHASE_PLAY) {
        enter_phase(session, session->chosen_in, now);
    }
}

void session_give_edit(Session *session, Run *run, Time now)
{
    if (!game_is_over(&session->run->game))
        game_carry_on(&run->game, &session->run->game);
    replace_run(session, &session->run, run);
    if (session->phase == PHASE_RESULT)
        enter_phase(session, PHASE_PLAY, now);
}

static const char *what_follows(const Session *session)
{
    const MapId *map = &session->run->map;
    if (!MODES[session->settings.mode].goes_on)
        return NULL;
    if (map->kind == MAP_LEVEL)
        return map->level + 1 < campaign_count() ? campaign_level(map->level + 1)->title : "menu";
    return map->kind == MAP_MAZE ? "another maze" : "play again";
}

static void go_on(Session *session, Time now)
{
    MapId map = session->run->map;
    if (map.kind == MAP_MAZE)
        map = map_id_new_maze(map.maze, &session->random);
    if (map.kind == MAP_LEVEL && ++map.level == campaign_count())
        open_menu(session, false, now);
    else
        play(session, map, now);
}

static void finish(Session *session, Time now)
{
    const Run *run = session->run;
    const int64_t ticks = run_player(run)->ticks;
    const bool counts = MODES[session->settings.mode].sets_times && !run->is_placed;
    Finish *finish = &session->finish;
    *finish = (Finish){.is_level = run->map.kind == MAP_LEVEL, .ticks = counts ? ticks : 0};
    /* Any other map is known by its layout and start, wherever its file is. */
    if (finish->is_level)
        snprintf(finish->map, sizeof finish->map, "%s", campaign_level(run->map.level)->id);
    else
        progress_name_map(finish, game_fingerprint(run->scene), run->scene->start);
    session->has_finish = true;
    session->result = (Result){
        .ticks = ticks,
        .counts = counts,
        .explored = game_explored(&run->game, RUN_PLAYER),
        .next = what_follows(session),
    };
    enter_phase(session, PHASE_RESULT, now);
}

bool session_take_finish(Session *session, Finish *finish)
{
    const bool has_finish = session->has_finish;
    *finish = session->finish;
    session->has_finish = false;
    return has_finish;
}

void session_give_best(Session *session, int64_t ticks)
{
    session->result.best_before = ticks;
}

static void choose_from_menu(Session *session, Time now)
{
    if (menu_resumes(&session->menu)) {
        resume(session, now);
        return;
    }
    play(session, menu_choice(&session->menu), now);
    if (previews_choice(session) && session->preview) {
        Run *chosen = session->preview;
        session->preview = NULL;
        session_give_map(session, chosen, now);
        buffer_clear(&session->alert);
    }
    drop_preview(session);
}

/* False if the menu has no use for the key. */
static bool move_in_menu(Session *session, const KeyEvent *key, Action action)
{
    const bool up = key->key == KEY_UP || (action == ACTION_FORWARD && key->key != KEY_DOWN);
    const bool down = key->key == KEY_DOWN || action == ACTION_BACK;
    if (up || down)
        menu_move(&session->menu, up ? -1 : 1);
    else if (action != ACTION_NONE || !menu_select_level(&session->menu, key_digit(key) - 1))
        return false;
    return true;
}

/* Closes whatever lies over the game; with nothing to close, `or_quit` decides. */
static void back_out(Session *session, bool or_quit, Time now)
{
    if (session->help) {
        session->help = false;
    } else if (session->whole_map) {
        session->whole_map = false;
    } else if (session->phase == PHASE_MENU && session->menu.can_resume) {
        resume(session, now);
    } else {
        session->is_over = or_quit;
    }
}

static void act(Session *session, const KeyEvent *key, Action action, Time now)
{
    const bool chooses = key->key == KEY_ENTER || action == ACTION_USE;
    if (session->phase == PHASE_MENU && !session->help && chooses)
        choose_from_menu(session, now);
    else if (session->phase == PHASE_RESULT && key->key == KEY_ENTER && session->result.next)
        go_on(session, now);
    else if (action == ACTION_QUIT)
        back_out(session, true, now);
    else if (action == ACTION_HELP)
        session->help = !session->help;
    else if (action == ACTION_MINIMAP && session->phase != PHASE_MENU)
        session->minimap = !session->minimap;
    else if (action == ACTION_WHOLE_MAP && session->phase == PHASE_PLAY)
        session->whole_map = !session->whole_map;
    else if (action == ACTION_GLYPHS)
        session->other_glyphs = !session->other_glyphs;
    else if (action == ACTION_MENU && session->phase == PHASE_MENU)
        back_out(session, false, now);
    else if (action == ACTION_MENU && has_menu(session))
        open_menu(session, session->phase == PHASE_PLAY, now);
}

static void act_late(Session *session, Key next, Time now)
{
    KeyEvent press;
    if (controls_take_late_press(&session->ticker.controls, next, now, &press))
        act(session, &press, bindings_action(&session->settings.bindings, &press), now);
}

static void handle_key(Session *session, const KeyEvent *key, Time now)
{
    act_late(session, key->key, now);
    bindings_learn_layout(&session->settings.bindings, key);
    const Action action = bindings_action(&session->settings.bindings, key);
    const bool fresh = controls_key(&session->ticker.controls, key, action, now);
    const bool is_for_menu =
        session->phase == PHASE_MENU && key->phase != KEY_RELEASED && !session->help;
    if (is_for_menu && move_in_menu(session, key, action))
        return;
    if (fresh)
        act(session, key, action, now);
}

void session_advance(Session *session, Time now)
{
    if (session->phase == PHASE_PLAY && !session->has_next) {
        session->out_of_memory |= !ticker_advance(&session->ticker, session->run, now);
        session->is_over |= ticker_record_is_full(&session->ticker);
        if (game_is_over(&session->run->game))
            finish(session, now);
    }
    act_late(session, KEY_NONE, now);
}

void session_handle(Session *session, const Event *event, Rect viewport, Time now)
{
    Controls *controls = &session->ticker.controls;
    if (event->kind == EVENT_KEY)
        handle_key(session, &event->key, now);
    else if (event->kind == EVENT_MOUSE && session->settings.mouse)
        pointer_move(&controls->pointer, event->mouse, viewport, now);
    else if (event->kind == EVENT_FOCUS_LOST)
        controls_release(controls);
}

bool session_is_busy(const Session *session, Time now)
{
    const Run *run = session->run;
    const bool is_lively = run->scene->is_animated && run->lively_left > 0;
    return controls_hold_a_press(&session->ticker.controls) ||
           (session->phase == PHASE_PLAY &&
            (is_lively || ticker_is_busy(&session->ticker, &run->game, now)));
}

static const Run *shown_run(const Session *session)
{
    const bool previews = session->phase == PHASE_MENU && !menu_resumes(&session->menu);
    return previews && session->preview ? session->preview : session->run;
}

void session_view(const Session *session, Time now, View *view)
{
    const Fixed share =
        session->phase == PHASE_PLAY ? ticker_share(&session->ticker, now) : FIXED_ONE;
    run_view(shown_run(session), RUN_PLAYER, session->settings.fov, share, view);
}

static Phrase hint_for(const Session *session)
{
    if (session->phase != PHASE_PLAY || session->help || session->whole_map)
        return (Phrase){""};
    if (ticker_replay_is_over(&session->ticker))
        return (Phrase){"End of the replay"};
    return wording_hint(session->run, &session->settings.bindings);
}

static Panel panel_for(const Session *session)
{
    if (session->help)
        return wording_help(&session->settings.bindings, session->settings.mouse,
                            has_menu(session));
    if (session->phase == PHASE_MENU)
        return menu_panel(&session->menu, session->progress);
    if (session->phase == PHASE_RESULT)
        return wording_result(session->run, session->result);
    return (Panel){.count = 0};
}

void session_hud(const Session *session, Hud *hud)
{
    const bool in_menu = session->phase == PHASE_MENU;
    const Phrase reminder = wording_key_reminder(&session->settings.bindings, in_menu,
                                                 in_menu && session->menu.can_resume);
    run_hud(shown_run(session), RUN_PLAYER, hud);
    hud->has_player = !in_menu;
    hud->has_minimap = session->minimap && !in_menu;
    hud->has_whole_map = session->whole_map;
    hud->panel = panel_for(session);
    snprintf(hud->reminder, sizeof hud->reminder, "%s", reminder.text);
    snprintf(hud->hint, sizeof hud->hint, "%s", hint_for(session).text);
    snprintf(hud->alert, sizeof hud->alert, "%s", buffer_text(&session->alert));
}
