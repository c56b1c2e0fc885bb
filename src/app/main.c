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

static ExitStatus show_run(const Options *options, Loader *loader, Recording *recording,
                           int *fatal_signal)
{
    Run *run = startup_load(loader, options, recording);
    if (!run)
        return STATUS_FAILURE;
    if (options->cast)
        return cast_write(options, run, recording);
    const bool is_still = options->screenshot || options_has(options, OPTION_PRINT);
    if (!is_still && (!options->replay || terminal_is_present()))
        return play(options, loader, run, options->replay ? recording : NULL, fatal_signal);
    recording_play(recording, &run->game);
    const ExitStatus status = is_still ? batch_still(options, run) : batch_ending(run);
    run_destroy(run);
    return status;
}

static ExitStatus show(const Options *options, const char *data_dir)
{
    Loader loader = {.strictness = options->strictness, .data_dir = data_dir};
    Recording recording = {0};
    int fatal_signal = 0;
    const ExitStatus status = show_run(options, &loader, &recording, &fatal_signal);
    /* A map's warnings wait until the screen is the shell's again. */
    print_diagnostics(&loader.faults, loader.name.text);
    folder_close(loader.folder);
    loader_free(&loader);
    recording_free(&recording);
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
    if (options.mode == MODE_KIOSK) {
        options_restrict_kiosk(&options);
        if (setrlimit(RLIMIT_CORE, &(const struct rlimit){0, 0}) != 0)
            return print_error("cannot turn core dumps off");
    }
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
