/* The values that options take. */
#include "config.h"

#include "cli/values.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/campaign/campaign.h"
#include "cub3d/scene/maze.h"
#include "cub3d/scene/scene.h"

bool values_read_choice(const char *text, const char *choices, int *index, Buffer *expected)
{
    const char *choice = choices;
    for (*index = 0; *choice; (*index)++) {
        const size_t length = strcspn(choice, "|");
        if (span_equals((Span){choice, length}, text))
            return true;
        choice += length + (choice[length] == '|');
    }
    buffer_printf(expected, "one of %s", choices);
    return false;
}

static bool read_int(Span text, int low, int high, int *value)
{
    int64_t number = 0;
    const bool valid = span_to_integer(span_trim(text), low, high, &number);
    *value = (int)number;
    return valid;
}

bool values_read_integer(const char *text, int low, int high, int *value, Buffer *expected)
{
    if (read_int(span_of(text), low, high, value))
        return true;
    buffer_printf(expected, "a whole number from %d to %d", low, high);
    return false;
}

/* Takes a number, and then `terminator`, off the front of the text. */
static bool take_decimal(const char **text, char terminator, double low, double high, double *value)
{
    char *end = NULL;
    *value = strtod(*text, &end);
    const bool valid = end != *text && *end == terminator && *value >= low && *value <= high;
    *text = end + (valid && terminator != '\0');
    return valid;
}

bool values_read_decimal(const char *text, int low, int high, double *value, Buffer *expected)
{
    if (take_decimal(&text, '\0', low, high, value))
        return true;
    buffer_printf(expected, "a number from %d to %d", low, high);
    return false;
}

bool values_read_seed(const char *text, uint64_t *seed, Buffer *expected)
{
    if (span_to_unsigned(span_of(text), seed))
        return true;
    buffer_printf(expected, "a whole number from 0 to %" PRIu64, UINT64_MAX);
    return false;
}

bool values_read_level(const char *text, int *level, Buffer *expected)
{
    *level = bundled_find_level(text);
    if (*level != LEVEL_NONE)
        return true;
    for (int i = 0; i < bundled_level_count(); i++)
        buffer_printf(expected, "%s%s", i ? ", " : "the number or the name of one of ",
                      bundled_level(i)->id);
    return false;
}

bool values_read_size(const char *text, Size low, Size high, Size *size, Buffer *expected)
{
    const size_t cross = strcspn(text, "xX");
    if (text[cross] && read_int((Span){text, cross}, low.cols, high.cols, &size->cols) &&
        read_int(span_of(text + cross + 1), low.rows, high.rows, &size->rows))
        return true;
    buffer_printf(expected, "a size from %dx%d to %dx%d", low.cols, low.rows, high.cols, high.rows);
    return false;
}

bool values_read_maze_size(const char *text, Size *size, Buffer *expected)
{
    return values_read_size(text, (Size){MAZE_MIN_SIDE, MAZE_MIN_SIDE},
                            (Size){MAZE_MAX_SIDE, MAZE_MAX_SIDE}, size, expected);
}

bool values_read_pose(const char *text, Pose *pose, Buffer *expected)
{
    const double limit = SCENE_MAX_TILES;
    double x = 0;
    double y = 0;
    double degrees = 0;
    if (take_decimal(&text, ',', -limit, limit, &x) &&
        take_decimal(&text, ',', -limit, limit, &y) &&
        take_decimal(&text, '\0', -limit, limit, &degrees)) {
        *pose = (Pose){{llround(x * FIXED_ONE), llround(y * FIXED_ONE)},
                       angle_wrap((Angle)lround(fmod(degrees, 360) * (double)ANGLE_DEGREE))};
        return true;
    }
    buffer_append_text(expected, "a column, a row and a heading, as in 2.5,1.5,90");
    return false;
}

bool values_read_rate(const char *text, double *rate, Buffer *expected)
{
    static const char prefixes[] = "kmg";
    static const char *const units[] = {"", "bit", "bit/s", "bps"};
    char *end = NULL;
    double bits = strtod(text, &end);
    const char *prefix = *end ? strchr(prefixes, tolower((unsigned char)*end)) : NULL;
    if (prefix) {
        bits *= pow(1000, (double)(prefix - prefixes + 1));
        end++;
    }
    for (int i = 0; i < COUNT_OF(units); i++) {
        if (strcmp(end, units[i]) == 0 && bits >= 8e3 && bits <= 1e12) {
            *rate = bits / 8;
            return true;
        }
    }
    buffer_append_text(expected, "bits a second, 8k or more, as in 256k or 1.5M");
    return false;
}

bool values_read_binding(const char *text, Bindings *bindings, Source source, Buffer *expected)
{
    switch (bindings_bind(bindings, span_of(text), source)) {
    case BIND_OK:
        return true;
    case BIND_NO_EQUALS:
        buffer_append_text(expected, "KEY=ACTION, as in up=minimap");
        break;
    case BIND_UNKNOWN_KEY:
        buffer_append_text(expected, "a key: one character, or a name such as up, space or enter");
        break;
    case BIND_UNKNOWN_ACTION:
        for (Action action = ACTION_NONE; action < ACTION_COUNT; action++)
            buffer_printf(expected, "%s%s", action ? ", " : "an action: ", action_name(action));
        break;
    case BIND_TOO_MANY:
        buffer_printf(expected, "at most %d bound keys", BINDINGS_MAX);
        break;
    }
    return false;
}
