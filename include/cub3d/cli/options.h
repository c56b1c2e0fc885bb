/* Every option, in one table that the command line, the config file and --help all read. */
#ifndef CUB3D_CLI_OPTIONS_H
#define CUB3D_CLI_OPTIONS_H

#include "cub3d/base/buffer.h"
#include "cub3d/render/canvas.h"
#include "cub3d/scene/load.h"
#include "cub3d/store/settings.h"
#include "cub3d/term/display.h"

/* In the order of --help. */
typedef enum {
    OPTION_LEVEL,
    OPTION_DAILY,
    OPTION_ENDLESS,
    OPTION_DEPTH,
    OPTION_MAZE,
    OPTION_SEED,
    OPTION_DIFFICULTY,
    OPTION_POSE,
    OPTION_FOV,
    OPTION_TURN_SPEED,
    OPTION_NO_MINIMAP,
    OPTION_NO_MOUSE,
    OPTION_NO_SOUND,
    OPTION_NO_GHOST,
    OPTION_BIND,
    OPTION_RECORD,
    OPTION_REPLAY,
    OPTION_CAST,
    OPTION_CHECK,
    OPTION_STRICT,
    OPTION_LENIENT,
    OPTION_EDIT,
    OPTION_WATCH,
    OPTION_ART,
    OPTION_GENERATE,
    OPTION_EXPORT,
    OPTION_UPDATE,
    OPTION_IMAGES_FROM,
    OPTION_SCREENSHOT,
    OPTION_PRINT,
    OPTION_SIZE,
    OPTION_TEST_MAPS,
    OPTION_TEST_PARSER,
    OPTION_TEST_WAIT,
    OPTION_VALGRIND,
    OPTION_NO_SHADING,
    OPTION_COLOR,
    OPTION_GLYPHS,
    OPTION_PAINTER,
    OPTION_FPS,
    OPTION_BANDWIDTH,
    OPTION_STATS,
    OPTION_KIOSK,
    OPTION_NO_CONFIG,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} OptionId;

typedef struct {
    const char *name;
    const char *value; /* as --help names it; NULL if there is none, and in [] if it is optional */
    const char *help;
    const char *heading; /* of the group that starts here, or NULL */
    bool in_config;      /* it may be set in the config file */
} OptionSpec;

enum {
    OPTIONS_MAX_IMAGE_FOLDERS = 16
};

/* What the program was started for. */
typedef enum {
    LAUNCH_PLAY,
    LAUNCH_KIOSK,
    LAUNCH_RECORD,
    LAUNCH_REPLAY,
    LAUNCH_WATCH,
    LAUNCH_EDIT,
} Launch;

/* Only `app` reads this. Each layer below gets its own settings from it. */
typedef struct {
    uint64_t given;    /* a bit for each OptionId */
    char *const *maps; /* the operands: maps and folders, or words for --art or --test-parser */
    int map_count;
    const char *screenshot, *record, *replay, *cast, *export_folder;
    const char *image_folders[OPTIONS_MAX_IMAGE_FOLDERS]; /* of --images-from */
    int image_folder_count;
    int level, depth;
    const char *test_folder, *tested_program;
    int test_wait_ms;
    Strictness strictness;
    Size maze, size;
    uint64_t seed;
    Pose pose;
    int idle_seconds; /* without input, after which a kiosk ends */
    Launch launch;
    bool minimap;
    Settings settings;
    Source source; /* of the options that are being applied */
    LookChoice look;
    DisplaySettings display;
} Options;

const OptionSpec *options_spec(OptionId id);
void options_set_defaults(Options *options);

/*
 * `value` is NULL where there is none, and outlives the options if it names a file. On a bad value,
 * appends what would have been right to `expected` and returns false.
 */
bool options_apply(Options *options, OptionId id, const char *value, Buffer *expected);

static inline bool options_has(const Options *options, OptionId id)
{
    return options->given & UINT64_C(1) << id;
}

#endif
