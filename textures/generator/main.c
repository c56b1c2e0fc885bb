/* Writes every picture in the catalog into a folder, as PNG files. */
#include "config.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "catalog.h"
#include "cub3d/base/file.h"
#include "cub3d/image/image.h"
#include "xpm.h"

static bool save(const char *path, const Buffer *contents)
{
    FILE *file = file_make_parents(path) ? fopen(path, "wb") : NULL;
    if (!file)
        return false;
    const bool written = fwrite(contents->data, 1, contents->length, file) == contents->length;
    return fclose(file) == 0 && written;
}

/* Changes the ending of the path from png to xpm. */
static bool save_xpm(Buffer *path, const Image *image)
{
    memcpy(path->data + path->length - strlen("png"), "xpm", sizeof "xpm");
    Buffer xpm = {0};
    const bool saved = xpm_encode(image, &xpm) && save(buffer_text(path), &xpm);
    buffer_free(&xpm);
    return saved;
}

static bool generate(int number, const char *folder)
{
    Image image = {0};
    Buffer path = {0};
    Buffer png = {0};
    buffer_printf(&path, "%s/", folder);
    const bool saved = catalog_draw(number, &image, &path) && png_encode(&image, &png) &&
                       save(buffer_text(&path), &png) &&
                       (!catalog_has_xpm(number) || save_xpm(&path, &image));
    if (!saved)
        perror(buffer_text(&path));
    buffer_free(&png);
    buffer_free(&path);
    image_free(&image);
    return saved;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("Usage: generate FOLDER\n", stderr);
        return 2;
    }
    const int count = catalog_count();
    for (int i = 0; i < count; i++)
        if (!generate(i, argv[1]))
            return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
