/* libFuzzer: any bytes as each file that a player has, and what the game then makes of it. */
#include "config.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/base/text.h"
#include "cub3d/cli/config_file.h"
#include "cub3d/store/file_storage.h"
#include "cub3d/ui/solo_screen.h"
#include "cub3d/ui/ui.h"
#include "fuzz/fuzz.h"
#include "support/tree.h"

enum {
    TODAY = 20000,
    MOST_RESUME_OPTIONS = 3, /* that one save and one progress file can give */
};

static void expect_same(Buffer *first, Buffer *second)
{
    assert(first->length == second->length &&
           memcmp(first->data, second->data, first->length) == 0);
    buffer_free(first);
    buffer_free(second);
}

static void read_progress(Span text, Progress *progress)
{
    Diagnostics faults = {0};
    Progress again = {0};
    Buffer first = {0};
    Buffer second = {0};
    progress_parse(text, progress, &faults);
    diagnostics_free(&faults);
    progress_format(progress, &first);
    assert(!progress_parse((Span){first.data, first.length}, &again, &faults));
    progress_format(&again, &second);
    expect_same(&first, &second);
    const int64_t other = progress_best(&again, "2-garden");
    progress_add(&again, &(Finish){{"1-gatehouse"}, true, 1000});
    const int64_t best = progress_best(&again, "1-gatehouse");
    assert(best > 0 && best <= 1000 && progress_best(&again, "2-garden") == other);
    progress_free(&again);
}

/* Whatever was taken from it can be stored, and means the same when it is read back. */
static void read_settings(Span text)
{
    Settings settings;
    Buffer first = {0};
    Buffer second = {0};
    settings_set_defaults(&settings);
    settings_parse(text, &settings);
    settings_format(&settings, &first);
    settings_set_defaults(&settings);
    assert(settings_parse((Span){first.data, first.length}, &settings) == SETTINGS_OK);
    settings_format(&settings, &second);
    expect_same(&first, &second);
}

static void read_config(const char *path, Options *options)
{
    Diagnostics faults = {0};
    Buffer shown = {0};
    options_set_defaults(options);
    config_file_read(path, options, &faults);
    diagnostics_format(&faults, "config", false, &shown);
    for (size_t i = 0; i < shown.length; i++)
        assert(shown.data[i] == '\n' || (unsigned char)shown.data[i] >= ' ');
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        assert(options->settings.values[id] >= settings_spec(id)->low &&
               options->settings.values[id] <= settings_spec(id)->high);
    buffer_free(&shown);
    diagnostics_free(&faults);
}

/* Every map is the same small one, so that no input has to wait for a large one to load. */
static Map *load_small_map(MapLoader *loader, MapRequest request)
{
    (void)loader;
    static Scene *scene;
    Diagnostics faults = {0};
    if (!scene)
        scene = scene_load_text(span_of("11111\n1E0>1\n11111\n"),
                                &(LoadOptions){.strictness = STRICTNESS_LENIENT}, &faults);
    diagnostics_free(&faults);
    return map_create(request.id, scene_borrow(scene));
}

/* Returns the title of the menu that is then shown. */
static const char *press(Ui *ui, Key key)
{
    static ScreenOutput output;
    ui_update(ui, 0);
    ui_handle(ui, &(Event){.kind = EVENT_KEY, .key = {.key = key, .phase = KEY_PRESSED}},
              &(Layout){0}, 0);
    ui_after_input(ui, 0);
    ui_draw(ui, &output, 0);
    assert(output.hud.panel.selected >= 0 && output.hud.panel.selected < output.hud.panel.count);
    return output.hud.panel.title;
}

static const char *selected_line(Ui *ui)
{
    static ScreenOutput output;
    ui_draw(ui, &output, 0);
    return output.hud.panel.lines[output.hud.panel.selected].first;
}

/* The main menu shows the times and the saved runs, and the other two the settings and the keys. */
static void show_menus(Profile *profile)
{
    MapLoader loader = {.load = load_small_map};
    Ui ui;
    ui_init(&ui, profile, &loader, (UiCaps){.has_mouse = true, .has_finer_blocks = true}, 1);
    ui.today = TODAY;
    const SoloStart start = {{.has_menu = true, .allows_next_run = true, .opens_files = true},
                             load_small_map(&loader, (MapRequest){.id.kind = MAP_LEVEL}),
                             .opens_menu = true};
    assert(solo_screen_open(&ui, start, 0));
    for (int i = 0; i < MOST_RESUME_OPTIONS; i++)
        press(&ui, KEY_RIGHT);
    while (strcmp(selected_line(&ui), "Settings...") != 0)
        press(&ui, KEY_UP);
    assert(strcmp(press(&ui, KEY_ENTER), "Settings") == 0);
    press(&ui, KEY_UP);
    press(&ui, KEY_UP);
    assert(strcmp(press(&ui, KEY_ENTER), "Keys") == 0);
    ui_free(&ui);
    buffer_free(&loader.error);
}

static bool is_false_start(Span text)
{
    Recording recording = {0};
    Diagnostics faults = {0};
    const bool is_short =
        recording_parse(text, &recording, &faults) && run_is_false_start(&recording);
    diagnostics_free(&faults);
    recording_free(&recording);
    return is_short;
}

/* A file stays as it was or is set aside whole. Only a save of a few seconds may be deleted. */
static void expect_kept(const char *path, Span text)
{
    const FilePath kept = paths_concat(path, access(path, F_OK) == 0 ? "" : ".damaged");
    if (access(kept.text, F_OK) != 0 && strstr(path, "/paused/") && is_false_start(text))
        return;
    Buffer stored = {0};
    assert(file_read(kept.text, text.length, &stored) == FILE_OK && stored.length == text.length &&
           memcmp(buffer_text(&stored), text.start, text.length) == 0);
    assert(unlink(kept.text) == 0);
    buffer_free(&stored);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const files[] = {
        "stored.state/settings", "stored.state/progress", "stored.state/history",
        "stored.state/paused/1-gatehouse.rec", "stored.state/ghosts/1-gatehouse.rec"};
    const Span text = {(const char *)data, size};
    text_use_utf8();
    /* A run that was interrupted leaves files that would be taken for this one's. */
    static bool has_begun;
    if (!has_begun)
        tree_remove("stored.state");
    has_begun = true;
    for (int i = 0; i < COUNT_OF(files); i++)
        fuzz_write_file(files[i], text);
    Options options;
    Progress progress = {0};
    read_config(files[0], &options);
    read_progress(text, &progress);
    progress_free(&progress);
    read_settings(text);

    static Profile profile;
    FileStorage storage;
    Recording ghost = {0};
    file_storage_init(&storage, paths_concat(files[0], ""), (FilePath){"stored.state"});
    profile_open(&profile, &storage.base, &options.settings);
    profile.settings_retry_at = NEVER; /* writing would wait for the disk */
    profile_read_ghost(&profile, (StorageKey){STORED_GHOST, {"1-gatehouse"}, 0}, &ghost);
    recording_free(&ghost);
    show_menus(&profile);
    profile_close(&profile);
    file_storage_free(&storage);
    for (int i = 0; i < COUNT_OF(files); i++)
        expect_kept(files[i], text);
    return 0;
}
