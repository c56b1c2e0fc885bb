/* The command line: reading it, and describing it. */
#include "config.h"

#include "cub3d/cli/command_line.h"

#include <getopt.h>

#include "cub3d/base/numbers.h"

enum {
    FIRST_CODE = 256, /* getopt's value for option 0, clear of the characters that it returns */
    HELP_COLUMN = 27,
};

#define BIT(name) (UINT64_C(1) << OPTION_##name)
#define STILLS (BIT(SCREENSHOT) | BIT(PRINT))
#define NAMED (BIT(LEVEL) | BIT(DAILY) | BIT(ENDLESS) | BIT(MAZE))
#define FILES (BIT(RECORD) | BIT(REPLAY) | BIT(WATCH) | BIT(EDIT))
#define HARMLESS (BIT(STRICT) | BIT(NO_CONFIG)) /* to the tests of a cub3D, which imply both */

static const struct {
    OptionId id;
    uint64_t excludes;
    uint64_t needs_one_of;
    const char *needed;
} COMBINATIONS[] = {
    {OPTION_CHECK, STILLS | FILES | NAMED | BIT(GENERATE) | BIT(KIOSK), 0, NULL},
    {OPTION_EXPORT, STILLS | FILES | BIT(MAZE) | BIT(CHECK) | BIT(KIOSK), 0, NULL},
    {OPTION_ART,
     BIT(SCREENSHOT) | FILES | NAMED | BIT(CHECK) | BIT(GENERATE) | BIT(EXPORT) | BIT(KIOSK), 0,
     NULL},
    {OPTION_GENERATE, STILLS | FILES | NAMED | BIT(KIOSK), 0, NULL},
    {OPTION_KIOSK, STILLS | FILES, 0, NULL},
    {OPTION_WATCH, STILLS | BIT(RECORD) | BIT(REPLAY) | NAMED, 0, NULL},
    {OPTION_EDIT, STILLS | (FILES & ~BIT(EDIT)) | NAMED | BIT(POSE), 0, NULL},
    {OPTION_RECORD, STILLS | BIT(REPLAY), 0, NULL},
    {OPTION_REPLAY, BIT(POSE), 0, NULL},
    {OPTION_STRICT, BIT(LENIENT), 0, NULL},
    {OPTION_ENDLESS, BIT(LEVEL) | BIT(MAZE), 0, NULL},
    {OPTION_DEPTH, 0, BIT(ENDLESS), "--endless"},
    {OPTION_LEVEL, BIT(DAILY) | BIT(MAZE), 0, NULL},
    {OPTION_DAILY, BIT(MAZE) | BIT(SEED), 0, NULL},
    {OPTION_TEST_MAPS, ~BIT(TEST_MAPS) & ~HARMLESS, 0, NULL},
    {OPTION_TEST_PARSER, ~(BIT(TEST_PARSER) | BIT(TEST_WAIT) | BIT(VALGRIND)) & ~HARMLESS, 0, NULL},
    {OPTION_TEST_WAIT, 0, BIT(TEST_PARSER), "--test-parser"},
    {OPTION_VALGRIND, 0, BIT(TEST_PARSER), "--test-parser"},
    {OPTION_CAST, STILLS | BIT(NO_SHADING), BIT(REPLAY), "--replay"},
    {OPTION_UPDATE, 0, BIT(EXPORT), "--export"},
    {OPTION_IMAGES_FROM, 0, BIT(EXPORT), "--export"},
    {OPTION_SIZE, 0, STILLS | BIT(CAST), "--screenshot, --print or --cast"},
    {OPTION_SEED, 0, BIT(MAZE) | BIT(GENERATE) | BIT(ENDLESS), "--endless, --maze or --generate"},
};

static ExitStatus check_operands(int count, uint64_t given)
{
    if (count == 0 && (given & (BIT(CHECK) | BIT(WATCH))))
        return print_usage_error("--%s needs a map", given & BIT(CHECK) ? "check" : "watch");
    if (count != 1 && (given & BIT(EDIT)))
        return print_usage_error("--edit needs one map, which may be a new one");
    if (count == 0 && (given & BIT(EXPORT)) &&
        !(given & (BIT(GENERATE) | BIT(LEVEL) | BIT(ENDLESS))))
        return print_usage_error(
            "--export needs a map after its folder, --level, --endless or --generate");
    if (count > 0 && (given & (NAMED | BIT(GENERATE) | BIT(KIOSK))))
        return print_usage_error(
            "no map may be named with --level, --daily, --endless, --maze, --generate or --kiosk");
    if (count > 0 && (given & BIT(TEST_MAPS)))
        return print_usage_error("--test-maps takes a folder, and no map");
    if (count > 1 && !(given & (BIT(TEST_PARSER) | BIT(CHECK) | BIT(EXPORT) | BIT(ART))))
        return print_usage_error("only one map or folder can be played; --check takes many");
    return STATUS_SUCCESS;
}

static ExitStatus check_combination(const Options *options, uint64_t given)
{
    for (int i = 0; i < COUNT_OF(COMBINATIONS); i++) {
        if (!(given >> COMBINATIONS[i].id & 1))
            continue;
        const char *name = options_spec(COMBINATIONS[i].id)->name;
        if (COMBINATIONS[i].needed && !(given & COMBINATIONS[i].needs_one_of))
            return print_usage_error("--%s needs %s", name, COMBINATIONS[i].needed);
        for (OptionId other = 0; other < OPTION_COUNT; other++)
            if ((given & COMBINATIONS[i].excludes) >> other & 1)
                return print_usage_error("--%s cannot go with --%s", name,
                                         options_spec(other)->name);
    }
    return check_operands(options->map_count, given);
}

/* Refuses to write over a map: "--screenshot mine.cub" is an easy mistake. */
static ExitStatus check_output(OptionId id, const char *path)
{
    if ((id == OPTION_SCREENSHOT || id == OPTION_RECORD || id == OPTION_CAST) &&
        scene_is_map_name(path))
        return print_usage_error("--%s would overwrite the map %s; name a file to write first",
                                 options_spec(id)->name, path);
    if (id == OPTION_TEST_MAPS && !path[0])
        return print_usage_error("--test-maps needs a folder");
    if (id == OPTION_EXPORT && (scene_is_map_name(path) || !path[0]))
        return print_usage_error("--export takes a folder first, and then the maps");
    return STATUS_SUCCESS;
}

static int argument_kind(const OptionSpec *spec)
{
    if (!spec->value)
        return no_argument;
    return spec->value[0] == '[' ? optional_argument : required_argument;
}

static ExitStatus report_bad_option(int code, const char *argument)
{
    if (code == ':')
        return print_usage_error("%s needs a value", argument);
    if (optopt >= FIRST_CODE)
        return print_usage_error("--%s takes no value",
                                 options_spec((OptionId)(optopt - FIRST_CODE))->name);
    if (optopt != 0)
        return print_usage_error("unknown option -%c", optopt);
    return print_usage_error("unknown or ambiguous option %s", argument);
}

static ExitStatus apply(Options *options, OptionId id, const char *value)
{
    Buffer expected = {0};
    ExitStatus status = STATUS_SUCCESS;
    if (!options_apply(options, id, value, &expected))
        status = print_usage_error("bad value '%s' for --%s: expected %s", value,
                                   options_spec(id)->name, buffer_text(&expected));
    buffer_free(&expected);
    return status;
}

ExitStatus command_line_parse(Options *options, int argc, char **argv)
{
    struct option table[OPTION_COUNT + 1] = {{0}};
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const OptionSpec *spec = options_spec(id);
        table[id] = (struct option){spec->name, argument_kind(spec), NULL, FIRST_CODE + (int)id};
    }

    uint64_t given = 0; /* on the command line, not in the config file */
    options->source = SOURCE_FLAG;
    optind = 0; /* start afresh */
    for (int code = 0; (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (code != 'h' && code < FIRST_CODE)
            return report_bad_option(code, argv[optind - 1]);
        const OptionId id = code == 'h' ? OPTION_HELP : (OptionId)(code - FIRST_CODE);
        given |= UINT64_C(1) << id;
        if (check_output(id, optarg) != STATUS_SUCCESS ||
            apply(options, id, optarg) != STATUS_SUCCESS)
            return STATUS_USAGE;
    }
    options->maps = argv + optind;
    options->map_count = argc - optind;
    return given & (BIT(HELP) | BIT(VERSION)) ? STATUS_SUCCESS : check_combination(options, given);
}

void command_line_help(Buffer *out)
{
    buffer_append_text(
        out, "Usage: " PACKAGE " [OPTION]... [MAP.cub|FOLDER]\n"
             "  or:  " PACKAGE " --edit MAP.cub\n"
             "  or:  " PACKAGE " --check [--strict|--lenient] MAP.cub|FOLDER...\n"
             "  or:  " PACKAGE " --export=DIR [--update] MAP.cub|FOLDER...\n"
             "  or:  " PACKAGE " --art [WORD]...\n"
             "  or:  " PACKAGE " --test-parser=PROGRAM [--valgrind] [WORD]...\n"
             "Play a cub3D map, or a folder of them, in the terminal.\n"
             "With neither, open the menu: the descent, levels, tag, mazes and the editor.\n");
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const OptionSpec *spec = options_spec(id);
        if (spec->heading)
            buffer_printf(out, "\n%s:\n", spec->heading);
        const size_t start = out->length;
        buffer_printf(out, "  --%s", spec->name);
        if (argument_kind(spec) == optional_argument)
            buffer_printf(out, "[=%s", spec->value + 1);
        else if (spec->value)
            buffer_printf(out, "=%s", spec->value);
        buffer_printf(out, "%*s%s\n", HELP_COLUMN - (int)(out->length - start), "", spec->help);
    }
    buffer_append_text(
        out, "\nW A S D and the arrows move, Space opens a door, ? lists the keys, Esc quits.\n"
             "Exit status: 0 success, 1 failure, 2 usage.\n"
             "See " PACKAGE "(6), " PACKAGE "-guide(7) and cub(5).\n");
}
