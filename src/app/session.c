/* A sitting: the menu, play and results in turn. It is told of events and of time. */
#include "config.h"

#include "cub3d/app/session.h"

#include <inttypes.h>
#include <stdio.h>

#include "cub3d/app/campaign.h"
#include "cub3d/base/file.h"

bool session_has_menu(const Session *session)
{
    const Options *options = session->launch->options;
    return !options->record && !options->replay && !options_has(options, OPTION_WATCH);
}

static void show_fault(Session *session, const char *file_name, const Diagnostic *fault)
{
    buffer_clear(&session->alert);
    if (fault)
        buffer_printf(&session->alert, "%s:%d:%d: %s: %s", file_base_name(file_name), fault->line,
                      fault->column, fault->severity == SEVERITY_ERROR ? "error" : "warning",
                      buffer_text(&fault->message));
    session->changed = true;
}

/* NULL, with the cause on the status line, if it cannot be loaded. */
static Stage *load(Session *session, Source source)
{
    const Launch *launch = session->launch;
    const LoadOptions loading = {.rules = launch->options->rules, .data_dir = launch->data_dir};
    Diagnostics faults = {0};
    Stage *stage = stage_load(source, loading, &faults);
    show_fault(session, source_file_name(&source, launch->data_dir).text,
               diagnostics_first_error(&faults));
    diagnostics_free(&faults);
    return stage;
}

static void set_preview(Session *session, Stage *stage)
{
    stage_destroy(session->preview);
    session->preview = stage;
}

static void enter_phase(Session *session, Phase phase, Time now)
{
    session->phase = phase;
    session->help = false;
    session->changed = true;
    ticker_restart(&session->ticker, now);
}

static void update_preview(Session *session)
{
    const Menu *menu = &session->menu;
    set_preview(session, menu_resumes(menu) ? NULL : load(session, menu_choice(menu)));
}

static void open_menu(Session *session, bool can_resume, Time now)
{
    session->menu = menu_create(&session->progress, can_resume);
    update_preview(session);
    enter_phase(session, PHASE_MENU, now);
}

static void play(Session *session, Stage *stage, Time now)
{
    if (!stage)
        return;
    stage_destroy(session->launch->stage);
    session->launch->stage = stage;
    session->counts_for_progress = !options_has(session->launch->options, OPTION_WATCH);
    enter_phase(session, PHASE_PLAY, now);
}

static void show_progress_fault(Session *session)
{
    const Progress *progress = &session->progress;
    if (progress->faults.count > 0)
        show_fault(session, progress->path.text, &progress->faults.items[0]);
}

void session_start(Session *session, Launch *launch, Time now)
{
    const Options *options = launch->options;
    const bool has_pose = options_has(options, OPTION_POSE);
    *session = (Session){
        .launch = launch,
        .ticker = {.record = options->record ? &launch->recording : NULL,
                   .replay = options->replay ? &launch->recording : NULL},
        .minimap = !options_has(options, OPTION_NO_MINIMAP),
        .counts_for_progress = !has_pose && !options->replay && !options_has(options, OPTION_WATCH),
    };
    const bool is_kiosk = options_has(options, OPTION_KIOSK);
    progress_open(&session->progress, is_kiosk ? (FilePath){""} : paths_progress_file());
    enter_phase(session, PHASE_PLAY, now);
    if (launch->stage->source.kind == SOURCE_LEVEL && !has_pose && session_has_menu(session)) {
        open_menu(session, false, now);
        show_progress_fault(session);
    }
}

void session_end(Session *session)
{
    say_diagnostics(&session->progress.faults, session->progress.path.text);
    progress_close(&session->progress);
    set_preview(session, NULL);
    buffer_free(&session->alert);
}

static const char *what_follows(const Session *session)
{
    const Options *options = session->launch->options;
    const Source *source = &session->launch->stage->source;
    if (options->record || options->replay)
        return NULL;
    if (source->kind == SOURCE_LEVEL)
        return source->level + 1 < campaign_count() ? campaign_level(source->level + 1)->title
                                                    : "menu";
    return source->kind == SOURCE_MAZE ? "another maze" : "play again";
}

static void go_on(Session *session, Time now)
{
    Source source = session->launch->stage->source;
    if (source.kind == SOURCE_MAZE)
        source = source_new_maze(source.maze);
    if (source.kind == SOURCE_LEVEL && ++source.level == campaign_count())
        open_menu(session, false, now);
    else
        play(session, load(session, source), now);
}

static void finish(Session *session, Time now)
{
    const Stage *stage = session->launch->stage;
    const bool is_level = stage->source.kind == SOURCE_LEVEL;
    /* Any other map is known by its layout, wherever its file is. */
    char layout[32];
    snprintf(layout, sizeof layout, "map-%016" PRIx64, game_fingerprint(stage->scene));
    const char *map = is_level ? campaign_level(stage->source.level)->id : layout;

    session->result = (Result){
        .ticks = stage->game.ticks,
        .best_before = progress_best(&session->progress, map),
        .counts = session->counts_for_progress,
        .explored = game_explored(&stage->game),
        .next = what_follows(session),
    };
    if (session->counts_for_progress)
        progress_finish(&session->progress, map, is_level, stage->game.ticks);
    show_progress_fault(session);
    enter_phase(session, PHASE_RESULT, now);
}

/* A broken save leaves the last good scene in play. */
static void reload(Session *session, Time now)
{
    Launch *launch = session->launch;
    const bool reloaded = launch_reload(launch);
    const Diagnostics *faults = &launch->warnings;
    const Diagnostic *first_warning = faults->count > 0 ? &faults->items[0] : NULL;
    show_fault(session, launch->map_name.text,
               reloaded ? first_warning : diagnostics_first_error(faults));
    if (reloaded && session->phase == PHASE_RESULT)
        enter_phase(session, PHASE_PLAY, now);
}

void session_advance(Session *session, Time now)
{
    Launch *launch = session->launch;
    if (options_has(launch->options, OPTION_WATCH) &&
        watch_is_due(&session->watch, launch->stage->source.path, &launch->paths_tried, now))
        reload(session, now);
    if (session->phase != PHASE_PLAY)
        return;

    Game *game = &launch->stage->game;
    const bool doors_moved = game->world.sliding_count > 0;
    const bool replay_was_over = ticker_replay_is_over(&session->ticker);
    session->out_of_memory |= !ticker_advance(&session->ticker, game, now);
    session->changed |= doors_moved || game->world.sliding_count > 0 ||
                        replay_was_over != ticker_replay_is_over(&session->ticker);
    if (game->finished)
        finish(session, now);
}

static void choose_from_menu(Session *session, Time now)
{
    if (menu_resumes(&session->menu)) {
        enter_phase(session, PHASE_PLAY, now);
        return;
    }
    Stage *chosen = session->preview;
    session->preview = NULL;
    if (chosen)
        buffer_clear(&session->alert);
    play(session, chosen, now);
}

/* False if the menu has no use for the key. */
static bool handle_menu_key(Session *session, const KeyEvent *key, Action action, Time now)
{
    const bool up = key->key == KEY_UP || (action == ACTION_FORWARD && key->key != KEY_DOWN);
    const bool down = key->key == KEY_DOWN || action == ACTION_BACK;
    if (key->key == KEY_ENTER || action == ACTION_USE) {
        choose_from_menu(session, now);
        return true;
    }
    if (up || down)
        menu_move(&session->menu, up ? -1 : 1);
    else if (action != ACTION_NONE || !menu_select_level(&session->menu, key->key - '1'))
        return false;
    update_preview(session);
    session->changed = true;
    return true;
}

/* Closes whatever lies over the game; with nothing to close, `or_quit` decides. */
static void back_out(Session *session, bool or_quit, Time now)
{
    if (session->help) {
        session->help = false;
    } else if (session->phase == PHASE_MENU && session->menu.can_resume) {
        set_preview(session, NULL);
        buffer_clear(&session->alert);
        enter_phase(session, PHASE_PLAY, now);
    } else {
        session->is_over = or_quit;
    }
}

static void act(Session *session, const KeyEvent *key, Action action, Time now)
{
    if (session->phase == PHASE_RESULT && key->key == KEY_ENTER && session->result.next)
        go_on(session, now);
    else if (action == ACTION_QUIT)
        back_out(session, true, now);
    else if (action == ACTION_HELP)
        session->help = !session->help;
    else if (action == ACTION_MINIMAP && session->phase != PHASE_MENU)
        session->minimap = !session->minimap;
    else if (action == ACTION_MENU && session->phase == PHASE_MENU)
        back_out(session, false, now);
    else if (action == ACTION_MENU && session_has_menu(session))
        open_menu(session, session->phase == PHASE_PLAY, now);
    else
        return;
    session->changed = true;
}

static void handle_key(Session *session, const KeyEvent *key, Time now)
{
    const Action action = bindings_action(&session->launch->options->bindings, key);
    const bool fresh = controls_key(&session->ticker.controls, key, action, now);
    const bool is_for_menu =
        session->phase == PHASE_MENU && key->phase != KEY_RELEASED && !session->help;
    if (is_for_menu && handle_menu_key(session, key, action, now))
        return;
    if (fresh)
        act(session, key, action, now);
}

void session_handle(Session *session, const Event *event, Rect view, Time now)
{
    Controls *controls = &session->ticker.controls;
    if (event->kind == EVENT_KEY)
        handle_key(session, &event->key, now);
    else if (event->kind == EVENT_MOUSE && !options_has(session->launch->options, OPTION_NO_MOUSE))
        pointer_move(&controls->pointer, event->mouse, view, now);
    else if (event->kind == EVENT_FOCUS_LOST)
        controls_release(controls);
}

bool session_is_busy(const Session *session, Time now)
{
    return session->phase == PHASE_PLAY &&
           ticker_is_busy(&session->ticker, &session->launch->stage->game, now);
}

Time session_deadline(const Session *session)
{
    return options_has(session->launch->options, OPTION_WATCH) ? session->watch.next_look : NEVER;
}
