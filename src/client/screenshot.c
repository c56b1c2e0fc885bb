/* A view as a PNG file. */
#include "config.h"

#include "cub3d/client/screenshot.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/file.h"
#include "cub3d/base/numbers.h"
#include "cub3d/store/replace.h"
#include "cub3d/term/clock.h"

enum {
    LONGER_SIDE = 1280 /* in pixels, at most, unless the viewport itself has more */
};

void screenshot_encode(const View *view, Size size, Buffer *png)
{
    Image image = {0};
    Renderer *renderer = renderer_create(SHADING_FULL);
    const bool ok = renderer && image_resize(&image, size.cols, 2 * size.rows);
    if (ok)
        view_render(renderer, view, (Supersample){1, 1}, &image);
    renderer_destroy(renderer);
    png->failed |= !ok || !png_encode(&image, png);
    image_free(&image);
}

/* Writes the home folder as ~, so that the path fits the status line. */
static void append_short_path(Buffer *out, const char *path)
{
    const char *home = getenv("HOME");
    const size_t length = home ? strlen(home) : 0;
    const bool is_at_home = length > 1 && strncmp(path, home, length) == 0 && path[length] == '/';
    buffer_printf(out, "%s%s", is_at_home ? "~" : "", path + (is_at_home ? length : 0));
}

bool screenshot_save(const View *view, Rect viewport, const char *folder, Buffer *news)
{
    const Size shown = viewport.cols > 0 ? (Size){viewport.cols, viewport.rows} : (Size){80, 24};
    const int scale = max_int(1, LONGER_SIDE / max_int(shown.cols, 2 * shown.rows));
    char stamp[32];
    clock_stamp(stamp, sizeof stamp);
    const FilePath path = replace_free_name(paths_concat(folder, stamp).text, ".png");
    Buffer png = {0};
    screenshot_encode(view, (Size){shown.cols * scale, shown.rows * scale}, &png);
    const bool is_saved = file_make_parents(path.text) && replace_file(path.text, &png);
    if (is_saved)
        buffer_append_text(news, "Saved ");
    else
        buffer_printf(news, "Cannot save a screenshot: %s: ", strerror(errno));
    append_short_path(news, path.text);
    buffer_free(&png);
    return is_saved;
}
