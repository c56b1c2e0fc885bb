/* cub3d-tui: a first-person raycaster for the terminal. */
#include "config.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "app/art_list.h"
#include "app/batch.h"
#include "app/cast.h"
#include "app/check.h"
#include "app/export.h"
#include "app/play.h"
#include "app/tester/test_folder.h"
#include "app/tester/test_parser.h"
#include "cub3d/base/text.h"
#include "cub3d/cli/command_line.h"
#include "cub3d/cli/config_file.h"
#include "cub3d/term/signals.h"

static ExitStatus print_about(const Options *options)
{
    Buffer text = {0};
    if (options_has(options, OPTION_HELP))
        command_line_help(&text);
    else
        buffer_append_text(&text, PACKAGE_STRING "\nFree software under the MIT licence.\n");
    return print_output(&text);
}

/* Flags beat the environment, which beats the config file; so they are read again, last. */
static ExitStatus add_config_options(Options *options, int argc, char **argv)
{
    const FilePath path =
        options_has(options, OPTION_NO_CONFIG) ? (FilePath){""} : paths_config_file();
    Diagnostics faults = {0};
    options_set_defaults(options);
    config_file_read(path.text, options, &faults);
    if (print_diagnostics(&faults, path.text) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    if (print_color_is_unwanted())
        options->look.colors = COLORS_NONE;
    return command_line_parse(options, argc, argv);
}

/* For --screenshot, --print, and --replay with no terminal: plays any recording at once. */
static ExitStatus show_ending(const Options *options, Startup *startup)
{
    Match *match = match_create_solo();
    if (!match)
        return print_out_of_memory();
    MatchConfig config =
        options->replay ? match_config_recorded(startup->map, &startup->replay)
                        : match_config_solo(startup->map, settings_difficulty(&options->settings));
    config.start = startup->start;
    const bool ok =
        match_start(match, startup_take_map(startup), config) &&
        match_replay(match, &(Playhead){.recording = &startup->replay}, INT64_MAX, INT64_MAX);
    const ExitStatus status = match->floor_error.text[0]
                                  ? print_error("%s", match->floor_error.text)
                              : !ok                       ? print_out_of_memory()
                              : startup_is_still(options) ? batch_still(options, match)
                                                          : batch_ending(match);
    match_destroy(match);
    return status;
}

static ExitStatus show(const Options *options, const char *data_dir)
{
    Startup startup;
    int fatal_signal = 0;
    ExitStatus status = startup_load(&startup, options, data_dir);
    if (status == STATUS_SUCCESS && options->cast)
        status = cast_write(options, &startup);
    else if (status == STATUS_SUCCESS &&
             (startup_is_still(options) || (options->replay && !terminal_is_present())))
        status = show_ending(options, &startup);
    else if (status == STATUS_SUCCESS)
        status = play(options, &startup, &fatal_signal);
    /* A map's warnings wait until the screen is the shell's again. */
    print_diagnostics(&startup.loader.faults, startup.loader.name.text);
    startup_free(&startup);
    if (fatal_signal)
        signals_die_of(fatal_signal);
    return status;
}

static ExitStatus dispatch(int argc, char **argv)
{
    Options options;
    options_set_defaults(&options);
    if (command_line_parse(&options, argc, argv) != STATUS_SUCCESS)
        return STATUS_USAGE;
    if (options_has(&options, OPTION_HELP) || options_has(&options, OPTION_VERSION))
        return print_about(&options);

    const FilePath data_dir = paths_data_dir("/proc/self/exe", argv[0]);
    if (options.test_folder)
        return test_folder_export(options.test_folder, data_dir.text);
    if (options.tested_program)
        return test_parser(&options, data_dir.text);
    if (options.export_folder)
        return export_maps(&options, data_dir.text);
    if (options_has(&options, OPTION_GENERATE))
        return batch_generate(&options);
    if (options_has(&options, OPTION_CHECK))
        return check_maps(&options, data_dir.text);
    if (add_config_options(&options, argc, argv) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    if (options_has(&options, OPTION_ART))
        return art_list_print(&options, data_dir.text);
    if (options.launch == LAUNCH_KIOSK && setrlimit(RLIMIT_CORE, &(const struct rlimit){0, 0}) != 0)
        return print_error("cannot turn core dumps off");
    return show(&options, data_dir.text);
}

int main(int argc, char **argv)
{
    /* ssh often brings a locale that is not installed. Whether the terminal has UTF-8 is probed. */
    text_use_utf8();
    /* A write past ulimit -f then fails like any other, and can be undone. */
    signal(SIGXFSZ, SIG_IGN);
    return (int)dispatch(argc, argv);
}
