/* The game on the player's own machine, but for its terminal. */
#include "config.h"

#include "app/local_game.h"

#include "app/watch.h"
#include "cub3d/store/folder_state.h"
#include "cub3d/term/clock.h"
#include "cub3d/ui/replay_screen.h"
#include "cub3d/ui/solo_screen.h"

/* A recording holds one run, and a watched map is the only one. */
static const SoloOptions SOLO_OPTIONS[] = {
    [LAUNCH_PLAY] = {.has_menu = true,
                     .allows_next_run = true,
                     .sets_times = true,
                     .opens_files = true},
    [LAUNCH_KIOSK] = {.has_menu = true, .allows_next_run = true, .sets_times = true},
    [LAUNCH_RECORD] = {.sets_times = true},
    [LAUNCH_WATCH] = {.allows_next_run = true},
};

/* Leniently, since the options that it was opened with are not known. */
static bool folder_still_matches(void *loader, const char *path, Span manifest)
{
    Diagnostics faults = {0};
    Folder *folder = folder_open(
        path,
        (LoadOptions){.strictness = STRICTNESS_LENIENT, .data_dir = ((Loader *)loader)->data_dir},
        &faults);
    const bool matches = folder && folder_state_match(manifest, &folder->campaign) > 0;
    folder_close(folder);
    diagnostics_free(&faults);
    return matches;
}

static FolderQuery folder_query(LocalGame *game)
{
    const Folder *folder = game->loader.folder;
    return (FolderQuery){folder->path.text, &folder->campaign, folder_still_matches, &game->loader};
}

/* Records the folder's maps, so that its progress can be found after it moves. */
static void note_folder(LocalGame *game)
{
    if (game->loader.folder && local_game_uses_files(game))
        folder_state_note(&game->files.folder, folder_query(game));
}

static Storage *open_storage(LocalGame *game, const Options *options)
{
    const FilePath home = paths_state_file("");
    memory_storage_init(&game->memory);
    if (options->launch == LAUNCH_KIOSK || !home.text[0])
        return &game->memory.base;
    file_storage_init(&game->files, paths_state_file("/settings"),
                      game->loader.folder ? folder_state_find(folder_query(game)) : home);
    return &game->files.base;
}

static void open_solo(LocalGame *game, const Options *options, Startup *startup, Time now)
{
    SoloStart start = {.options = SOLO_OPTIONS[options->launch], .start = &startup->start};
    start.options.recording = options->record ? &game->recorded : NULL;
    start.opens_menu = start.options.has_menu && startup_opens_menu(startup, options);
    start.map = startup_take_map(startup);
    game->solo = solo_screen_open(&game->ui, start, now);
    if (game->solo && options->launch == LAUNCH_WATCH)
        watch_screen_open(game->solo, &startup->loader,
                          options_has(options, OPTION_POSE) ? &options->pose : NULL,
                          &game->has_loaded);
}

static void start_editor(void *context)
{
    LocalGame *game = context;
    editor_pick_map(&game->ui, &game->editor_files.base);
}

static void open_editor(LocalGame *game, const char *name, Time now)
{
    EditorFiles *files = &game->editor_files.base;
    game->has_loaded = files->choose(files, name) && editor_open(&game->ui, files, now);
}

void local_game_open(LocalGame *game, const Options *options, Startup *startup, UiCaps caps,
                     Time now)
{
    *game = (LocalGame){.has_loaded = true};
    loader_init(&game->loader, startup->loader.data_dir, options->strictness);
    game->loader.folder = startup->loader.folder;
    profile_open(&game->profile, open_storage(game, options), &options->settings);
    note_folder(game);
    caps.has_screenshots = local_game_uses_files(game);
    ui_init(&game->ui, &game->profile, &game->loader.base, caps, clock_seed());
    game->ui.today = clock_today();
    game->ui.has_minimap = options->minimap;
    edit_files_init(&game->editor_files, startup->loader.data_dir, options->strictness);
    if (options->launch == LAUNCH_PLAY)
        game->ui.editor = (EditorLauncher){start_editor, game};
    if (options->launch == LAUNCH_EDIT)
        open_editor(game, options->maps[0], now);
    else if (options->replay)
        replay_screen_open(&game->ui, startup_take_map(startup), &startup->replay, true, now);
    else
        open_solo(game, options, startup, now);
    const int left_out = game->loader.folder ? game->loader.folder->left_out : 0;
    if (left_out > 0)
        ui_tell(&game->ui,
                shortf("%d broken map%s left out; the reason is shown when you quit", left_out,
                       left_out == 1 ? " is" : "s are")
                    .text,
                now);
}

void local_game_close(LocalGame *game)
{
    ui_free(&game->ui);
    edit_files_print_farewell(&game->editor_files);
    edit_files_free(&game->editor_files);
    note_folder(game);
    print_diagnostics(&game->files.progress_faults,
                      file_storage_path(&game->files, (StorageKey){.kind = STORED_PROGRESS}).text);
    print_diagnostics(&game->files.history_faults,
                      file_storage_path(&game->files, (StorageKey){.kind = STORED_HISTORY}).text);
    if (game->loader.folder)
        print_each(&game->loader.folder->reasons);
    print_each(&game->files.warnings);
    profile_close(&game->profile);
    file_storage_free(&game->files);
    memory_storage_free(&game->memory);
    loader_free(&game->loader);
    recording_free(&game->recorded);
}
