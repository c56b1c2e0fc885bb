/* --watch: an overlay that loads the map again whenever it, or one of its images, is saved. */
#include "config.h"

#include "app/watch.h"

#include <stdio.h>

#include "cub3d/base/file.h"
#include "cub3d/scene/locate.h"
#include "cub3d/ui/messages.h"

#define POLL_INTERVAL (100 * MILLISECOND)

typedef struct {
    Screen screen;
    SoloGame *game;
    Loader *loader;
    const Pose *start;
    bool *has_loaded;

    Time next_poll;
    uint64_t loaded_stamp, polled_stamp; /* of the map and its images */

    /* Of the last save: */
    bool is_broken;
    Match *draft; /* on a broken one as lenient rules repair it, if they can */
    FaultList faults;
    int fault_serial;
    Buffer alert;
} WatchScreen;

/* Stands over the WatchScreen until the map first loads. */
typedef struct {
    Screen screen;
    WatchScreen *watch;
} WaitingScreen;

static MapId watched_map(const WatchScreen *watch)
{
    return solo_match(watch->game)->map->id;
}

/* Looking files up by name follows an editor's rename, a link and a network file system alike. */
static uint64_t stamp_with_images(uint64_t map_stamp, const Loader *loader)
{
    uint64_t stamp = map_stamp;
    for (const char *path = NULL; (path = buffer_next_string(&loader->paths_tried, path));)
        stamp = hash_add(stamp, (int64_t)paths_stamp(path));
    return stamp;
}

static void load_draft(WatchScreen *watch)
{
    Ui *ui = watch->screen.ui;
    Map *map = ui->maps->load(ui->maps, (MapRequest){.id = watched_map(watch), .is_lenient = true});
    watch->draft = map ? match_create_solo() : NULL;
    if (!watch->draft)
        map_destroy(map);
    else
        ui->out_of_memory |=
            !match_start(watch->draft, map, match_config_solo(map, DIFFICULTY_EXPLORE));
}

static void list_fault(FaultList *list, const Diagnostic *diagnostic, Point tile)
{
    ListedFault *fault = &list->faults[list->count++];
    const Span hint = diagnostic_first_hint(diagnostic);
    fault->tile = tile;
    fault->is_error = diagnostic->severity == SEVERITY_ERROR;
    snprintf(fault->text, sizeof fault->text, "%d:%d: %s: %s%s%.*s", diagnostic->line,
             diagnostic->column, fault->is_error ? "error" : "warning",
             buffer_text(&diagnostic->message), hint.length > 0 ? "; " : "", (int)hint.length,
             hint.start);
}

/* Errors come first. */
static void list_faults(WatchScreen *watch)
{
    static const Severity order[] = {SEVERITY_ERROR, SEVERITY_WARNING};
    const Diagnostics *faults = &watch->loader->faults;
    Buffer text = {0};
    Point tiles[2 * DIAGNOSTICS_CAP];
    if (faults->count > 0)
        file_read(watch->loader->name.text, SCENE_MAX_BYTES, &text);
    locate_faults(span_of(buffer_text(&text)), faults, tiles);
    buffer_free(&text);
    watch->fault_serial++;
    watch->faults.count = 0;
    for (int turn = 0; turn < COUNT_OF(order); turn++)
        for (int i = 0; i < faults->count && watch->faults.count < FAULT_LIST_SIZE; i++)
            if (faults->items[i].severity == order[turn])
                list_fault(&watch->faults, &faults->items[i], tiles[i]);
}

/* Takes in what the loader last found. */
static void note_load(WatchScreen *watch)
{
    const Loader *loader = watch->loader;
    const Diagnostic *error = diagnostics_first_error(&loader->faults);
    watch->loaded_stamp = stamp_with_images(loader->stamp, loader);
    watch->is_broken = error != NULL;
    match_destroy(watch->draft);
    watch->draft = NULL;
    if (error)
        load_draft(watch);
    buffer_clear(&watch->alert);
    buffer_clear(&watch->screen.ui->alert);
    if (loader->faults.count > 0)
        diagnostic_summarize(error ? error : &loader->faults.items[0],
                             file_base_name(loader->name.text), &watch->alert);
    list_faults(watch);
}

/* A save that does not load leaves the game as it is. */
static void load_save(WatchScreen *watch, Time now)
{
    SoloGame *game = watch->game;
    Map *map = loader_load(watch->loader, watched_map(watch));
    if (!map)
        return;
    MatchConfig config = match_config_solo(map, settings_difficulty(&game->ui->profile->settings));
    if (!*watch->has_loaded && watch->start &&
        game_can_start_at(map->scene, watch->start->position))
        config.start = *watch->start;
    if (screen_is_paused(&watch->screen) && !game->play->shows_whole_map)
        screen_close_above(&watch->screen);
    if (*watch->has_loaded && solo_match(game)->phase != MATCH_OVER)
        solo_game_migrate(game, map, config, now);
    else
        solo_game_start(game, map, config, now);
    *watch->has_loaded = true;
}

/* A save is loaded once its files have kept still for one poll. */
static Time after_input(Screen *screen, Time now)
{
    WatchScreen *watch = (WatchScreen *)screen;
    if (now < watch->next_poll)
        return watch->next_poll;
    const uint64_t stamp = stamp_with_images(paths_stamp(watch->loader->name.text), watch->loader);
    if (stamp == watch->polled_stamp && stamp != watch->loaded_stamp) {
        load_save(watch, now);
        note_load(watch);
    }
    watch->polled_stamp = stamp;
    return watch->next_poll = now + POLL_INTERVAL;
}

static void draw_faults(const WatchScreen *watch, const World *world, Hud *hud)
{
    hud->minimap.fault_list = &watch->faults;
    hud->minimap.faulty_world = world;
    hud->minimap.fault_list_serial = watch->fault_serial;
    /* The list below the whole map says it all. */
    if (hud->minimap.is_whole)
        SET_TEXT(hud->banners.hint, world ? "" : "The map will show here once it has some rows");
    else
        SET_TEXT(hud->status.alert, buffer_text(&watch->alert));
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    (void)now;
    const WatchScreen *watch = (WatchScreen *)screen;
    const Match *match = solo_match(watch->game);
    Hud *hud = &output->hud;
    const ShortString list =
        message_key(ui_bindings(screen->ui), ACTION_WHOLE_MAP, " lists the faults.");
    draw_faults(watch, &(watch->draft ? watch->draft : match)->game.world, hud);
    if (hud->minimap.is_whole || screen_is_paused(screen))
        return;
    if (watch->is_broken)
        SET_TEXT(hud->banners.hint, shortf("This is the last good save. %s", list.text).text);
    else if (watch->faults.count > 0 && match->game.ticks == 0)
        SET_TEXT(hud->banners.hint, list.text);
}

static void destroy(Screen *screen)
{
    WatchScreen *watch = (WatchScreen *)screen;
    match_destroy(watch->draft);
    buffer_free(&watch->alert);
}

static bool handle_waiting(Screen *screen, const UiInput *input)
{
    if (input_is(input, ACTION_QUIT))
        screen_close(&((WaitingScreen *)screen)->watch->game->play->screen);
    return input_is(input, ACTION_QUIT);
}

static void draw_waiting(Screen *screen, ScreenOutput *output, Time now)
{
    (void)now;
    const WatchScreen *watch = ((WaitingScreen *)screen)->watch;
    ClientState *state = &watch->game->connection.base.state;
    Hud *hud = &output->hud;
    client_state_capture(state, watch->draft ? watch->draft : solo_match(watch->game), SOLO_PLAYER,
                         FIXED_ONE);
    play_screen_draw_backdrop(screen->ui, state, output);
    output->is_offered[ACTION_MENU] = false;
    hud->minimap.is_whole = true;
    draw_faults(watch, watch->draft ? state->world : NULL, hud);
    snprintf(hud->status.name, sizeof hud->status.name, "Waiting for a good save of %s",
             file_base_name(watched_map(watch).path));
    SET_TEXT(hud->status.reminder, message_reminder(ui_bindings(screen->ui), false).text);
}

void watch_screen_open(SoloGame *game, Loader *loader, const Pose *start, bool *has_loaded)
{
    static const ScreenType type = {
        .level = SCREEN_OVERLAY, .after_input = after_input, .draw = draw, .destroy = destroy};
    static const ScreenType waiting_type = {
        .level = SCREEN_OPAQUE, .handle = handle_waiting, .draw = draw_waiting};
    WatchScreen *watch = screen_push(game->ui, &type, sizeof *watch);
    if (!watch)
        return;
    game->top = &watch->screen;
    watch->game = game;
    watch->loader = loader;
    watch->start = start;
    watch->has_loaded = has_loaded;
    *has_loaded = loader->faults.errors == 0;
    note_load(watch);
    WaitingScreen *waiting =
        *has_loaded ? NULL : screen_push(game->ui, &waiting_type, sizeof *waiting);
    if (waiting)
        waiting->watch = watch;
}
