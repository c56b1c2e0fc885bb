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
#include "cub3d/store/folder_state.h"
#include "cub3d/store/profile_files.h"
#include "fuzz/fuzz.h"

enum {
    TODAY = 20000
};

static void write_file(const char *path, Span text)
{
    FILE *file = fopen(path, "wb");
    assert(file && fwrite(text.start, 1, text.length, file) == text.length && fclose(file) == 0);
}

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
    progress_add(&again, &(Finish){"1-gatehouse", true, 1000});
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

/* The main page shows the times and the saved runs, and the other two the settings and the keys. */
static void show_menu(Profile *profile)
{
    Menu menu = {
        &CAMPAIGN_BUNDLED, profile, {.mouse = true, .finer_blocks = true}, .opens_files = true};
    menu_open(&menu, NULL, map_id_daily(TODAY));
    for (int i = 0; i < menu.way_count; i++, menu_adjust(&menu, 1))
        assert(menu_panel(&menu, "").count == menu.count);
    for (Page page = PAGE_SETTINGS; page <= PAGE_KEYS; page++) {
        while (menu_item(&menu).kind != ITEM_PAGE || menu_item(&menu).index != (int)page)
            menu_move(&menu, -1);
        menu_choose(&menu);
        assert(menu_panel(&menu, "").count == menu.count);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const files[] = {"stored.state/settings", "stored.state/paused/run.rec",
                                        "stored.state/ghosts/run.rec"};
    const Span text = {(const char *)data, size};
    text_use_utf8();
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        assert(file_make_parents(files[i]));
        write_file(files[i], text);
    }
    Options options;
    Progress progress = {0};
    Buffer path = {0};
    read_config(files[0], &options);
    read_progress(text, &progress);
    read_settings(text);
    assert(folder_state_match(text, &CAMPAIGN_BUNDLED, &path) >= 0);

    ProfileFiles stored = {.folder = {"stored.state"}, .runs = {"stored.state"}};
    Profile profile = {.progress = &progress, .settings = options.settings, .today = TODAY};
    profile_files_read(&stored, &profile);
    /* Writing waits for the disk. */
    profile.has_new_choices = false;
    profile_files_fetch_ghost(&stored, &profile, map_name("run"));
    settings_merge(&profile.settings, &profile.chosen);
    show_menu(&profile);

    /* A file that is refused is set aside whole. */
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        assert(unlink(files[i]) == 0 || unlink(paths_concat(files[i], ".damaged").text) == 0);
    shelf_free(&profile.paused);
    shelf_free(&profile.ghosts);
    profile_files_free(&stored);
    progress_free(&progress);
    buffer_free(&path);
    return 0;
}
