/* Plays a level and stores the recording of the run, unless the level has one already. */
#include "config.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cub3d/client/loader.h"
#include "autopilot.h"
#include "combat_bot.h"
#include "cub3d/base/file.h"
#include "cub3d/campaign/campaign.h"
#include "cub3d/cli/print.h"
#include "support/must.h"
#include "cub3d/game/recording_text.h"

static bool still_holds(Run *run, const char *path)
{
    Buffer text = {0};
    Recording recording = {0};
    Diagnostics faults = {0};
    const bool holds = file_read(path, RECORDING_MAX_BYTES, &text) == FILE_OK &&
                       recording_parse((Span){text.data, text.length}, &recording, &faults) &&
                       run_fits(run, &recording) && run_resume(run, &recording) &&
                       game_is_over(&run->game) && run->game.ticks == recording.ticks;
    diagnostics_free(&faults);
    recording_free(&recording);
    buffer_free(&text);
    return holds;
}

static bool record(Run *run, const char *path)
{
    must(run_restart(run), "a run");
    const bool finished = run->game.has_creatures ? combat_bot_play(run, COMBAT_BOT_EXPERT, 0)
                                                  : autopilot_play(&run->game, &run->recording);
    Buffer text = {0};
    recording_format(&run->recording, &text);
    const bool stored = finished && print_to_file(path, &text) == STATUS_SUCCESS;
    buffer_free(&text);
    return stored;
}

/* Replacing a run that fails would hide that players' runs fail too. */
static bool check_or_record(Run *run, const char *path)
{
    if (access(path, F_OK) != 0)
        return record(run, path);
    if (still_holds(run, path))
        return true;
    fprintf(stderr, "%s does not end at the exit: see tests/released/README\n", path);
    return false;
}

int main(int argc, char **argv)
{
    const int level = argc == 3 ? bundled_find_level(argv[2]) : LEVEL_NONE;
    if (level == LEVEL_NONE) {
        fputs("Usage: record SOURCE_DIR LEVEL\n", stderr);
        return STATUS_USAGE;
    }
    Buffer path = {0};
    buffer_printf(&path, "%s/tests/campaign/%s.rec", argv[1], bundled_level(level)->id);
    Loader loader = {.data_dir = argv[1], .difficulty = DIFFICULTY_NORMAL};
    Run *run = loader_load(&loader, (MapId){.kind = MAP_LEVEL, .level = level});
    const bool recorded = run && check_or_record(run, buffer_text(&path));
    if (!recorded) {
        print_diagnostics(&loader.faults, loader.name.text);
        fprintf(stderr, "%s: no run was recorded\n", argv[2]);
    }
    run_destroy(run);
    loader_free(&loader);
    buffer_free(&path);
    return recorded ? EXIT_SUCCESS : EXIT_FAILURE;
}
