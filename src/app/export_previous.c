/* What an earlier --export left in a folder: the images that a new one may replace. */
#include "config.h"

#include "app/export_previous.h"

#include "cub3d/base/file.h"
#include "cub3d/client/folder.h"

/* Under lenient rules, so that a map with a fault keeps its images too. */
static void add_images_of(const char *map, PathSet *set)
{
    Buffer text = {0};
    Diagnostics faults = {0};
    NamedImages images = {0};
    if (file_read(map, SCENE_MAX_BYTES, &text) == FILE_OK)
        scene_list_images((Span){buffer_text(&text), text.length}, map,
                          &(LoadOptions){.strictness = STRICTNESS_LENIENT}, &faults, &images);
    for (int i = 0; i < images.count; i++)
        if (images.items[i].file)
            path_set_add(set, images.items[i].file);
    set->paths.failed |= text.failed;
    named_images_free(&images);
    diagnostics_free(&faults);
    buffer_free(&text);
}

void previous_export_add(PreviousExport *previous, const char *copy)
{
    if (path_set_add(&previous->maps, copy))
        add_images_of(copy, &previous->images);
}

bool previous_export_finish(PreviousExport *previous, const char *folder)
{
    MapList maps = {0};
    Diagnostics faults = {0};
    /* If the other maps cannot be listed, any image may be one of theirs. */
    if (previous->images.paths.length > 0 && !folder_list(folder, &maps, &faults))
        path_set_free(&previous->images);
    for (int i = 0; i < maps.count; i++)
        if (!path_set_has(&previous->maps, maps.paths[i]))
            add_images_of(maps.paths[i], &previous->others_images);
    diagnostics_free(&faults);
    map_list_free(&maps);
    return !previous->maps.paths.failed && !previous->images.paths.failed &&
           !previous->others_images.paths.failed;
}

bool previous_export_owns(const PreviousExport *previous, const char *path)
{
    return path_set_has(&previous->images, path) && !path_set_has(&previous->others_images, path);
}

void previous_export_free(PreviousExport *previous)
{
    path_set_free(&previous->maps);
    path_set_free(&previous->images);
    path_set_free(&previous->others_images);
}
