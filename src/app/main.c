/* cub3d-tui: a first-person raycaster for the terminal. */
#include "config.h"

#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

#include "cub3d/app/batch.h"
#include "cub3d/app/command_line.h"
#include "cub3d/app/config_file.h"
#include "cub3d/app/kiosk.h"
#include "cub3d/app/play.h"
#include "cub3d/term/signals.h"

static ExitStatus print_about(const Options *options)
{
    Buffer text = {0};
    if (options_has(options, OPTION_HELP))
        command_line_help(&text);
    else
        buffer_append_text(&text, PACKAGE_STRING "\nFree software under the MIT licence.\n");
    return say_output(&text);
}

/* Flags beat the environment, which beats the config file; so they are read again, last. */
static ExitStatus add_lasting_options(Options *options, int argc, char **argv)
{
    const FilePath path =
        options_has(options, OPTION_NO_CONFIG) ? (FilePath){""} : paths_config_file();
    Diagnostics faults = {0};
    options_set_defaults(options);
    config_file_read(path.text, options, &faults);
    if (say_diagnostics(&faults, path.text) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    if (say_color_is_unwanted())
        options->colors = COLORS_NONE;
    return command_line_parse(options, argc, argv);
}

static ExitStatus show(const Options *options, const char *data_dir)
{
    Launch launch;
    int fatal_signal = 0;
    ExitStatus status = launch_open(&launch, options, data_dir);
    if (status == STATUS_SUCCESS) {
        if (options->screenshot || options_has(options, OPTION_PRINT))
            status = batch_still(&launch);
        else if (options->replay && !(isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)))
            status = batch_replay(&launch);
        else
            status = play_run(&launch, &fatal_signal);
    }
    launch_close(&launch);
    if (fatal_signal)
        signals_die_of(fatal_signal);
    return status;
}

static ExitStatus run(int argc, char **argv)
{
    Options options;
    options_set_defaults(&options);
    if (command_line_parse(&options, argc, argv) != STATUS_SUCCESS)
        return STATUS_USAGE;
    if (options_has(&options, OPTION_HELP) || options_has(&options, OPTION_VERSION))
        return print_about(&options);
    if (options_has(&options, OPTION_GENERATE))
        return batch_generate(&options);

    const FilePath data_dir = paths_data_dir(argv[0]);
    if (options_has(&options, OPTION_CHECK))
        return batch_check(&options, data_dir.text);
    if (add_lasting_options(&options, argc, argv) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    if (options_has(&options, OPTION_KIOSK) && !kiosk_restrict(&options))
        return say_failure("cannot turn core dumps off");
    return show(&options, data_dir.text);
}

int main(int argc, char **argv)
{
    /* ssh often brings a locale that is not installed. Whether the terminal has UTF-8 is probed. */
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "");
    return (int)run(argc, argv);
}
