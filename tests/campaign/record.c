/* Plays a level and stores the recording of the run, unless the level has one already. */
#include "config.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "autopilot.h"
#include "combat_bot.h"
#include "cub3d/base/file.h"
#include "cub3d/campaign/campaign.h"
#include "cub3d/cli/print.h"
#include "cub3d/client/loader.h"
#include "cub3d/game/recording_text.h"
#include "solo_match.h"
#include "support/must.h"

static bool still_holds(Match *match, const char *path)
{
    Buffer text = {0};
    Recording recording = {0};
    Playhead playhead = {.recording = &recording};
    Diagnostics faults = {0};
    const bool holds =
        file_read(path, RECORDING_MAX_BYTES, &text) == FILE_OK &&
        recording_parse((Span){text.data, text.length}, &recording, &faults) &&
        map_matches(match->map, &recording) &&
        match_start(match, match->map, match_config_recorded(match->map, &recording)) &&
        match_replay(match, &playhead, INT64_MAX, INT64_MAX) && game_is_over(&match->game) &&
        match->game.ticks == recording.ticks;
    diagnostics_free(&faults);
    recording_free(&recording);
    buffer_free(&text);
    return holds;
}

static bool record(Match *match, const char *path)
{
    const bool finished = match->game.has_creatures
                              ? combat_bot_play(match, COMBAT_BOT_EXPERT, 0)
                              : autopilot_play(&match->game, &match->recording);
    Buffer text = {0};
    recording_format(&match->recording, &text);
    const bool stored = finished && print_to_file(path, &text) == STATUS_SUCCESS;
    buffer_free(&text);
    return stored;
}

/* Replacing a run that fails would hide that players' runs fail too. */
static bool check_or_record(Match *match, const char *path)
{
    if (access(path, F_OK) != 0)
        return record(match, path);
    if (still_holds(match, path))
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
    Loader loader;
    loader_init(&loader, argv[1], STRICTNESS_DEFAULT);
    Map *map = loader_load(&loader, (MapId){.kind = MAP_LEVEL, .level = level});
    Match *match = map ? solo_match_start(map, DIFFICULTY_NORMAL) : NULL;
    const bool recorded = match && check_or_record(match, buffer_text(&path));
    if (!recorded) {
        print_diagnostics(&loader.faults, loader.name.text);
        fprintf(stderr, "%s: no run was recorded\n", argv[2]);
    }
    match_destroy(match);
    loader_free(&loader);
    buffer_free(&path);
    return recorded ? EXIT_SUCCESS : EXIT_FAILURE;
}
