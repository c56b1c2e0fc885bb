/* A validated map with its textures. Nothing in it changes during play. */
#include "config.h"

#include "cub3d/scene/scene.h"

#include <stdlib.h>

void scene_destroy(Scene *scene)
{
    if (!scene)
        return;
    for (int i = 0; i < scene->texture_count; i++)
        texture_destroy(scene->textures[i]);
    free(scene->cells);
    free(scene);
}
