/* The limits for a visitor on a public host. The options that name files are refused elsewhere. */
#include "config.h"

#include "cub3d/app/kiosk.h"

#include <sys/resource.h>

#include "cub3d/base/numbers.h"

enum {
    MAX_FPS = 30,
    MAX_COLS = 200,
    MAX_ROWS = 60,
};

bool kiosk_restrict(Options *options)
{
    options->fps = min_int(options->fps, MAX_FPS);
    options->largest = (Size){MAX_COLS, MAX_ROWS};
    if (options->painter == PAINTER_AUTO)
        options->painter = PAINTER_STREAM;
    const struct rlimit none = {0, 0};
    return setrlimit(RLIMIT_CORE, &none) == 0;
}
