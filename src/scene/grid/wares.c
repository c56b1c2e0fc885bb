/* Lists a map's relics and priced pick-ups. */
#include "config.h"

#include "scene/grid/wares.h"

void wares_list(Scene *scene, const SymbolCounts *counts, Reporter *reporter, const MapRows *rows)
{
    bool has_any = false;
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        has_any |= counts->uses[i] > 0 && tile_type_is_ware(&scene->legend[i]);
    for (Point tile = {0, 0}; has_any && tile.y < scene->height; tile.y++) {
        for (tile.x = 0; tile.x < scene->width; tile.x++) {
            if (!tile_type_is_ware(scene_type_at(scene, tile)))
                continue;
            if (scene->ware_count == SCENE_MAX_WARES) {
                report(reporter, FAULT_FATAL, rows_place(rows, tile),
                       "the map is past the limit of %d relics and priced pick-ups",
                       SCENE_MAX_WARES);
                return;
            }
            scene->wares[scene->ware_count++] = tile;
        }
    }
}
