/* From a LoadRequest to a map, and to the recording of the save that it names. */
#include "config.h"

#include "ui/solo/run_loader.h"

static Map *load_with_alert(Ui *ui, MapRequest request, const Recording *recording)
{
    Map *map = recording ? map_load_layout(ui->maps, request, recording->fingerprint)
                         : ui->maps->load(ui->maps, request);
    buffer_set_text(&ui->alert, map ? "" : buffer_text(&ui->maps->error));
    return map;
}

/* The load is lenient, since the fingerprint will tell whether it is the same map. */
static Map *load_saved_map(Ui *ui, const LoadRequest *request, const Recording *recording)
{
    MapRequest wanted = {.id = request->map, .is_lenient = true};
    Buffer path = {0};
    /* Another game may have taken a descent deeper since the menu listed it. */
    const bool is_known = map_id_path(wanted.id) && map_id_path(wanted.id)[0];
    Map *map = is_known || map_find_recorded(recording, &path, &wanted.id)
                   ? load_with_alert(ui, wanted, recording)
                   : NULL;
    buffer_free(&path);
    return map;
}

static bool load_save(Ui *ui, const LoadRequest *request, int64_t max_ticks, LoadedRun *run,
                      Time now)
{
    Saves *saves = &ui->profile->saves;
    const Save *save = saves_find(saves, request->save);
    if (!save || !(save->header.ticks <= max_ticks
                       ? saves_read(saves, ui->profile->storage, request->save, &run->recording)
                       : recording_copy_header(&run->recording, &save->header)))
        return false;
    run->map = load_saved_map(ui, request, &run->recording);
    if (run->map && map_matches(run->map, &run->recording)) {
        run->config = match_config_recorded(run->map, &run->recording);
        return true;
    }
    /* A map that cannot be loaded today may be there again tomorrow. */
    if (!run->map)
        saves_set_state(saves, request->save, SAVE_HIDDEN);
    else if (run_is_false_start(&run->recording))
        saves_set_state(saves, request->save, SAVE_DELETED);
    else
        saves_reject(saves, request->save, "no longer fits its map");
    if (ui->alert.length > 0)
        ui_tell(ui, buffer_text(&ui->alert), now);
    map_destroy(run->map);
    return false;
}

bool run_load(Ui *ui, const LoadRequest *request, int64_t max_ticks, LoadedRun *run, Time now)
{
    *run = (LoadedRun){0};
    if (request->save != SAVE_NONE)
        return load_save(ui, request, max_ticks, run, now);
    run->map = load_with_alert(ui, (MapRequest){.id = request->map}, NULL);
    if (run->map)
        run->config = match_config_solo(run->map, request->difficulty);
    return run->map != NULL;
}
