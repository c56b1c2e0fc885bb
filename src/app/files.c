/* A session's dealings with files: maps loaded, times stored, and edits noticed. */
#include "config.h"

#include "app/files.h"

#include <string.h>
#include <sys/stat.h>

#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"

#define LOOK_PERIOD (100 * MILLISECOND)
#define LOCK_PERIOD (50 * MILLISECOND)
#define LOCK_PATIENCE SECOND /* on the way out */

void files_open(Files *files, Mode mode, Loader *named)
{
    *files =
        (Files){.named = named, .next_save = NEVER, .next_look = mode == MODE_WATCH ? 0 : NEVER};
    progress_file_open(&files->progress,
                       mode == MODE_KIOSK ? (FilePath){""} : paths_progress_file());
}

void files_close(Files *files)
{
    ProgressFile *progress = &files->progress;
    const Time deadline = clock_now() + LOCK_PATIENCE;
    while (!progress_file_save(progress, clock_now() >= deadline))
        clock_wait(NULL, 0, clock_now() + LOCK_PERIOD);
    print_diagnostics(&progress->faults, progress->path.text);
    progress_file_close(progress);
}

void files_store_finish(Files *files, Session *session)
{
    Finish finish;
    if (!session_take_finish(session, &finish))
        return;
    progress_file_refresh(&files->progress);
    session_give_best(session, progress_best(&files->progress.progress, finish.map));
    if (finish.ticks > 0)
        progress_file_add(&files->progress, &finish);
    files->next_save = 0;
    files->has_alerted = false;
}

static void load_wanted(Files *files, Session *session, MapId map, Time now)
{
    Loader loader = {.rules = files->named->rules, .data_dir = files->named->data_dir};
    Run *run = loader_load(&loader, map);
    session_alert(session, loader.name.text, diagnostics_first_error(&loader.faults));
    session_give_map(session, run, now);
    loader_free(&loader);
}

static uint64_t add_file(uint64_t digest, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return hash_add(digest, 0);
    digest = hash_add(hash_add(digest, (int64_t)status.st_ino), status.st_size);
#ifdef __APPLE__
    const struct timespec changed = status.st_ctimespec;
#else
    const struct timespec changed = status.st_ctim;
#endif
    return hash_add(hash_add(digest, changed.tv_sec), changed.tv_nsec);
}

/*
 * Whether the map or a texture has changed, and has since kept still. Looking them up by name
 * follows an editor's rename, a symbolic link and a network file system with no special case. The
 * first look always finds a change, so no save can slip in before it.
 */
static bool has_new_edit(Files *files)
{
    const Buffer *textures = &files->named->paths_tried;
    uint64_t digest = add_file(HASH_START, files->named->name.text);
    for (size_t at = 0; at < textures->length; at += strlen(textures->data + at) + 1)
        digest = add_file(digest, textures->data + at);
    const bool has_settled = digest == files->last_seen;
    files->last_seen = digest;
    if (!has_settled || digest == files->loaded)
        return false;
    files->loaded = digest;
    return true;
}

/* A broken save leaves the last good scene in play. */
static void load_edit(Loader *loader, Session *session, Time now)
{
    Run *run = loader_load(loader, session->run->map);
    const Diagnostics *faults = &loader->faults;
    const Diagnostic *first_warning = faults->count > 0 ? &faults->items[0] : NULL;
    session_alert(session, loader->name.text,
                  run ? first_warning : diagnostics_first_error(faults));
    if (run)
        session_give_edit(session, run, now);
}

Time files_serve(Files *files, Session *session, Time now)
{
    for (MapId map; session_wants_map(session, &map);)
        load_wanted(files, session, map, now);
    if (now >= files->next_look) {
        files->next_look = now + LOOK_PERIOD;
        if (has_new_edit(files))
            load_edit(files->named, session, now);
    }
    ProgressFile *progress = &files->progress;
    if (now >= files->next_save)
        files->next_save = progress_file_save(progress, false) ? NEVER : now + LOCK_PERIOD;
    if (progress->faults.count > 0 && !files->has_alerted && session->phase != PHASE_PLAY) {
        session_alert(session, progress->path.text, &progress->faults.items[0]);
        files->has_alerted = true;
    }
    return min_int64(files->next_look, files->next_save);
}
