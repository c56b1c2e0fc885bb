/* A match that stands behind a menu or an ending. */
#include "config.h"

#include "ui/solo/preview.h"

#include "ui/solo/run_loader.h"

enum {
    PREVIEW_TICKS = 180 * TICKS_PER_SECOND /* the longest save that is replayed for a preview */
};

static bool preview_shows(const Preview *preview, const LoadRequest *request)
{
    return preview->is_loaded && preview->request.save == request->save &&
           preview->request.difficulty == request->difficulty &&
           map_id_equals(preview->request.map, request->map);
}

void preview_free(Preview *preview)
{
    match_destroy(preview->match);
    *preview = (Preview){0};
}

void preview_load(Preview *preview, Ui *ui, const LoadRequest *request, Time now)
{
    if (preview_shows(preview, request))
        return;
    preview_free(preview);
    *preview = (Preview){.is_loaded = true, .request = *request};
    LoadedRun run;
    if (run_load(ui, request, PREVIEW_TICKS, &run, now)) {
        Match *match = preview->match = match_create_solo();
        if (!match)
            map_destroy(run.map);
        const bool is_replayed =
            match && match_start(match, run.map, run.config) &&
            match_replay(match, &(Playhead){.recording = &run.recording}, INT64_MAX, INT64_MAX);
        /* If a floor cannot be loaded, the preview shows the end of the one above. */
        ui->out_of_memory |= !is_replayed && !(match && match->floor_error.text[0]);
    }
    recording_free(&run.recording);
}

Map *preview_take_map(Preview *preview, const LoadRequest *request)
{
    if (!preview_shows(preview, request) || !preview->match || request->save != SAVE_NONE)
        return NULL;
    Map *map = preview->match->map;
    preview->match->map = NULL;
    preview_free(preview);
    return map;
}
