/* Every option, in one table that the command line, the config file and --help all read. */
#include "config.h"

#include "cub3d/cli/options.h"

#include "cli/values.h"
#include "cub3d/base/numbers.h"
#include "cub3d/render/view.h"

enum {
    DEFAULT_FPS = 60,
    MAX_FPS = 240,
    MIN_TEST_WAIT_MS = 10,
    MAX_TEST_WAIT_MS = 60000,
    DEFAULT_IDLE_SECONDS = 300,
    MAX_DEPTH = 999,
    MAX_IDLE_SECONDS = 24 * 60 * 60,
};

#define COLOR_CHOICES "auto|truecolor|256|16|none"
#define GLYPH_CHOICES "auto|lower|upper|blocks|space|ascii"
#define DIFFICULTY_CHOICES "explore|easy|normal|hard"
#define PAINTER_CHOICES "auto|curses|stream"

static const OptionSpec SPECS[OPTION_COUNT] = {
    [OPTION_LEVEL] = {"level", "NAME", "play a level, as 3 or harbor", "Playing", false},
    [OPTION_DAILY] = {"daily", NULL, "play today's maze, the same for everyone", NULL, false},
    [OPTION_ENDLESS] = {"endless", NULL, "play the descent; with --daily, today's", NULL, false},
    [OPTION_DEPTH] = {"depth", "N", "practise the descent from that floor", NULL, false},
    [OPTION_MAZE] = {"maze", "WxH", "play a new maze of that many cells", NULL, false},
    [OPTION_SEED] = {"seed", "N", "pick the maze or descent; the same anywhere", NULL, false},
    [OPTION_DIFFICULTY] = {"difficulty", "NAME", DIFFICULTY_CHOICES, NULL, true},
    [OPTION_POSE] = {"pose", "X,Y,DEGREES", "start there; 0 degrees is east, 90 south", NULL,
                     false},
    [OPTION_FOV] = {"fov", "DEGREES", "field of view, 20 to 150 (62)", NULL, true},
    [OPTION_TURN_SPEED] = {"turn-speed", "PERCENT", "of held keys and the mouse, 25 to 300 (100)",
                           NULL, true},
    [OPTION_NO_MINIMAP] = {"no-minimap", NULL, "start with the minimap hidden", NULL, true},
    [OPTION_NO_MOUSE] = {"no-mouse", NULL, "leave the mouse to the terminal", NULL, true},
    [OPTION_NO_SOUND] = {"no-sound", NULL, "play no sound", NULL, true},
    [OPTION_NO_GHOST] = {"no-ghost", NULL, "do not race your best run", NULL, true},
    [OPTION_BIND] = {"bind", "KEY=ACTION", "rebind a key, as in up=minimap", NULL, true},
    [OPTION_RECORD] = {"record", "FILE", "store the run", NULL, false},
    [OPTION_REPLAY] = {"replay", "FILE", "play a stored run back", NULL, false},
    [OPTION_CAST] = {"cast", "FILE", "write that replay for asciinema and exit", NULL, false},

    [OPTION_CHECK] = {"check", NULL, "validate each MAP, or all below a FOLDER", "Maps", false},
    [OPTION_STRICT] = {"strict", NULL, "hold maps to the 42 school's rule book", NULL, false},
    [OPTION_LENIENT] = {"lenient", NULL, "play a broken map anyway, with warnings", NULL, true},
    [OPTION_EDIT] = {"edit", NULL, "open MAP in the level editor, or start it", NULL, false},
    [OPTION_WATCH] = {"watch", NULL, "reload when the map or a texture is saved", NULL, false},
    [OPTION_ART] = {"art", NULL, "show the pictures and creatures that maps can name", NULL, false},
    [OPTION_GENERATE] = {"generate", "WxH", "print a new maze as a .cub file", NULL, false},
    [OPTION_EXPORT] = {"export", "DIR", "copy each MAP and its art there, to share", NULL, false},
    [OPTION_UPDATE] = {"update", NULL, "let --export replace its earlier copies", NULL, false},
    [OPTION_IMAGES_FROM] = {"images-from", "DIR", "let --export copy images from there too", NULL,
                            false},
    [OPTION_SCREENSHOT] = {"screenshot", "FILE.png", "write the view as an image and exit", NULL,
                           false},
    [OPTION_PRINT] = {"print", NULL, "write one frame as text and exit", NULL, false},
    [OPTION_SIZE] = {"size", "COLSxROWS", "the size for --screenshot, --print and --cast", NULL,
                     false},

    [OPTION_TEST_MAPS] = {"test-maps", "DIR", "write good and bad maps there, with textures",
                          "Testing your own cub3D", false},
    [OPTION_TEST_PARSER] = {"test-parser", "PROGRAM", "run it on those maps, and judge each answer",
                            NULL, false},
    [OPTION_TEST_WAIT] = {"test-wait", "MS", "how long its window stays open (1000)", NULL, false},
    [OPTION_VALGRIND] = {"valgrind", NULL, "also look for leaks and memory errors", NULL, false},
    [OPTION_NO_SHADING] = {"no-shading", NULL, "draw textures in their own colours, to compare",
                           NULL, false},

    [OPTION_COLOR] = {"color", "MODE", COLOR_CHOICES, "Terminal and link", true},
    [OPTION_GLYPHS] = {"glyphs", "SET", GLYPH_CHOICES, NULL, true},
    [OPTION_PAINTER] = {"painter", "NAME", PAINTER_CHOICES, NULL, true},
    [OPTION_FPS] = {"fps", "N", "frames a second at most, 1 to 240 (60)", NULL, true},
    [OPTION_BANDWIDTH] = {"bandwidth", "RATE", "bits a second at most, as in 256k or 20M", NULL,
                          true},
    [OPTION_STATS] = {"stats", NULL, "show the link's figures on the status line", NULL, true},
    [OPTION_KIOSK] = {"kiosk", "[SECONDS]", "serve a stranger; end when idle that long (300)", NULL,
                      false},

    [OPTION_NO_CONFIG] = {"no-config", NULL, "do not read the config file", "Other", false},
    [OPTION_HELP] = {"help", NULL, "print this help and exit", NULL, false},
    [OPTION_VERSION] = {"version", NULL, "print the version and exit", NULL, false},
};

_Static_assert(OPTION_COUNT <= 64, "sets of options are 64 bits wide");

const OptionSpec *options_spec(OptionId id)
{
    return &SPECS[id];
}

void options_set_defaults(Options *options)
{
    *options = (Options){
        .idle_seconds = DEFAULT_IDLE_SECONDS,
        .minimap = true,
        .look = {.colors = CHOICE_AUTO, .glyphs = CHOICE_AUTO},
        .display = {.fps = DEFAULT_FPS, .largest = {GRID_MAX_COLS, GRID_MAX_ROWS}},
    };
    settings_set_defaults(&options->settings);
}

/* `meanings` has one entry for each of the choices. */
static bool read_meaning(const char *value, const char *choices, const int *meanings, int *meaning,
                         Buffer *expected)
{
    int index = 0;
    if (!values_read_choice(value, choices, &index, expected))
        return false;
    *meaning = meanings[index];
    return true;
}

static bool apply_to_display(Options *options, OptionId id, const char *value, Buffer *expected)
{
    static const int colors[] = {CHOICE_AUTO, COLORS_TRUE, COLORS_256, COLORS_16, COLORS_NONE};
    static const int glyphs[] = {CHOICE_AUTO,   GLYPHS_LOWER, GLYPHS_UPPER,
                                 GLYPHS_BLOCKS, GLYPHS_SPACE, GLYPHS_ASCII};
    static const int painters[] = {PAINTER_AUTO, PAINTER_CURSES, PAINTER_STREAM};
    int painter = PAINTER_AUTO;
    switch (id) {
    case OPTION_COLOR:
        return read_meaning(value, COLOR_CHOICES, colors, &options->look.colors, expected);
    case OPTION_GLYPHS:
        if (!read_meaning(value, GLYPH_CHOICES, glyphs, &options->look.glyphs, expected))
            return false;
        settings_set(&options->settings, SETTING_GLYPHS, options->look.glyphs == GLYPHS_BLOCKS,
                     options->source);
        return true;
    case OPTION_PAINTER:
        if (!read_meaning(value, PAINTER_CHOICES, painters, &painter, expected))
            return false;
        options->display.painter = (Painter)painter;
        return true;
    case OPTION_FPS:
        return values_read_integer(value, 1, MAX_FPS, &options->display.fps, expected);
    case OPTION_BANDWIDTH:
        return values_read_rate(value, &options->display.rate_limit, expected);
    case OPTION_NO_SHADING:
        options->look.is_unshaded = true;
        return true;
    case OPTION_STATS:
        options->display.shows_stats = true;
        return true;
    default:
        return true;
    }
}

static bool apply_to_settings(Options *options, OptionId id, const char *value, Buffer *expected)
{
    Settings *settings = &options->settings;
    double fov = 0;
    int number = 0;
    switch (id) {
    case OPTION_FOV:
        if (!values_read_decimal(value, VIEW_MIN_FOV, VIEW_MAX_FOV, &fov, expected))
            return false;
        settings_set(settings, SETTING_FOV, fov, options->source);
        return true;
    case OPTION_TURN_SPEED:
        if (!values_read_integer(value, TURN_SPEED_MIN, TURN_SPEED_MAX, &number, expected))
            return false;
        settings_set(settings, SETTING_TURN_SPEED, number, options->source);
        return true;
    case OPTION_DIFFICULTY:
        if (!values_read_choice(value, DIFFICULTY_CHOICES, &number, expected))
            return false;
        settings_set(settings, SETTING_DIFFICULTY, number, options->source);
        return true;
    case OPTION_NO_MOUSE:
    case OPTION_NO_GHOST:
        settings_set(settings, id == OPTION_NO_MOUSE ? SETTING_MOUSE : SETTING_GHOST, 0,
                     options->source);
        return true;
    case OPTION_NO_SOUND:
        settings_set(settings, SETTING_SOUND, 0, options->source);
        return true;
    case OPTION_BIND:
        return values_read_binding(value, &settings->bindings, options->source, expected);
    case OPTION_NO_MINIMAP:
        options->minimap = false;
        return true;
    default:
        return apply_to_display(options, id, value, expected);
    }
}

static bool apply_to_launch(Options *options, OptionId id, const char *value, Buffer *expected)
{
    switch (id) {
    case OPTION_CAST:
        options->cast = value;
        return true;
    case OPTION_RECORD:
        options->launch = LAUNCH_RECORD;
        options->record = value;
        return true;
    case OPTION_REPLAY:
        options->launch = LAUNCH_REPLAY;
        options->replay = value;
        return true;
    case OPTION_TEST_MAPS:
        options->test_folder = value;
        return true;
    case OPTION_TEST_PARSER:
        options->tested_program = value;
        return true;
    case OPTION_TEST_WAIT:
        return values_read_integer(value, MIN_TEST_WAIT_MS, MAX_TEST_WAIT_MS,
                                   &options->test_wait_ms, expected);
    case OPTION_WATCH:
    case OPTION_EDIT:
        options->launch = id == OPTION_EDIT ? LAUNCH_EDIT : LAUNCH_WATCH;
        return true;
    case OPTION_KIOSK:
        options->launch = LAUNCH_KIOSK;
        return !value ||
               values_read_integer(value, 1, MAX_IDLE_SECONDS, &options->idle_seconds, expected);
    default:
        return apply_to_settings(options, id, value, expected);
    }
}

static bool add_image_folder(Options *options, const char *folder, Buffer *expected)
{
    if (options->image_folder_count == OPTIONS_MAX_IMAGE_FOLDERS) {
        buffer_printf(expected, "%d folders at most", OPTIONS_MAX_IMAGE_FOLDERS);
        return false;
    }
    options->image_folders[options->image_folder_count++] = folder;
    return true;
}

bool options_apply(Options *options, OptionId id, const char *value, Buffer *expected)
{
    options->given |= UINT64_C(1) << id;
    switch (id) {
    case OPTION_MAZE:
    case OPTION_GENERATE:
        return values_read_maze_size(value, &options->maze, expected);
    case OPTION_SIZE:
        return values_read_size(value, (Size){1, 1}, (Size){GRID_MAX_COLS, GRID_MAX_ROWS},
                                &options->size, expected);
    case OPTION_LEVEL:
        return values_read_level(value, &options->level, expected);
    case OPTION_DEPTH:
        return values_read_integer(value, 1, MAX_DEPTH, &options->depth, expected);
    case OPTION_SEED:
        return values_read_seed(value, &options->seed, expected);
    case OPTION_POSE:
        return values_read_pose(value, &options->pose, expected);
    case OPTION_STRICT:
    case OPTION_LENIENT:
        options->strictness = id == OPTION_STRICT ? STRICTNESS_STRICT : STRICTNESS_LENIENT;
        return true;
    case OPTION_SCREENSHOT:
        options->screenshot = value;
        return true;
    case OPTION_EXPORT:
        options->export_folder = value;
        return true;
    case OPTION_IMAGES_FROM:
        return add_image_folder(options, value, expected);
    default:
        return apply_to_launch(options, id, value, expected);
    }
}
