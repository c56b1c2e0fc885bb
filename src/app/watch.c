/* --watch: a map that is loaded again whenever it, or one of its images, is saved. */
#include "config.h"

#include "app/watch.h"

#include "cub3d/base/file.h"
#include "cub3d/scene/locate.h"

#define LOOK_PERIOD (100 * MILLISECOND)

Run *watch_stand_in(MapId map)
{
    Diagnostics unheard = {0};
    Scene *scene = scene_load_text(span_of("111\n1N1\n111\n"),
                                   &(LoadOptions){.strictness = STRICTNESS_LENIENT}, &unheard);
    diagnostics_free(&unheard);
    return scene ? run_create(map, scene, DIFFICULTY_EXPLORE) : NULL;
}

/* Looking files up by name follows an editor's rename, a link and a network file system alike. */
static uint64_t stamp_with_images(uint64_t map_stamp, const Loader *loader)
{
    uint64_t stamp = map_stamp;
    for (const char *path = NULL; (path = buffer_next_string(&loader->paths_tried, path));)
        stamp = hash_add(stamp, (int64_t)paths_stamp(path));
    return stamp;
}

static Run *load_draft(const Loader *loader, MapId map)
{
    Loader lenient = {.strictness = STRICTNESS_LENIENT, .data_dir = loader->data_dir};
    Run *draft = loader_load(&lenient, map);
    loader_free(&lenient);
    return draft;
}

/* Shows what the loader last found. */
static void show_faults(const Loader *loader, Session *session)
{
    const Diagnostics *faults = &loader->faults;
    const Diagnostic *error = diagnostics_first_error(faults);
    if (error)
        session_give_draft(session, load_draft(loader, session->run->map));
    session_alert(session, loader->name.text,
                  error || faults->count == 0 ? error : &faults->items[0]);
    Buffer text = {0};
    Point tiles[2 * DIAGNOSTICS_CAP];
    if (faults->count > 0)
        file_read(loader->name.text, SCENE_MAX_BYTES, &text);
    locate_faults(span_of(buffer_text(&text)), faults, tiles);
    session_give_faults(session, faults, tiles);
    buffer_free(&text);
}

static void load_save(Watch *watch, Session *session, Time now)
{
    Run *run = loader_load(watch->loader, session->run->map);
    if (!run)
        return;
    if (session->phase == PHASE_WAIT && watch->start &&
        game_can_start_at(run->scene, watch->start->position))
        session->out_of_memory |= !run_place(run, *watch->start);
    session_give_edit(session, run, now);
}

/* Whether a file has changed since it was loaded, and has then kept still for a look. */
static bool has_new_save(Watch *watch)
{
    const uint64_t stamp = stamp_with_images(paths_stamp(watch->loader->name.text), watch->loader);
    const bool has_settled = stamp == watch->last_seen;
    watch->last_seen = stamp;
    return has_settled && stamp != watch->loaded;
}

Time watch_serve(Watch *watch, Session *session, Time now)
{
    if (now < watch->next_look)
        return watch->next_look;
    watch->next_look = now + LOOK_PERIOD;
    if (watch->has_begun && !has_new_save(watch))
        return watch->next_look;
    if (watch->has_begun)
        load_save(watch, session, now);
    watch->has_begun = true;
    watch->loaded = stamp_with_images(watch->loader->stamp, watch->loader);
    show_faults(watch->loader, session);
    return watch->next_look;
}
