/* A session's dealings with files: maps loaded, and times and runs stored. */
#include "config.h"

#include "app/files.h"

#include "app/screenshot.h"
#include "cub3d/base/numbers.h"
#include "cub3d/store/folder_state.h"
#include "cub3d/term/clock.h"

#define LOCK_PERIOD (50 * MILLISECOND)
#define LOCK_PATIENCE SECOND /* on the way out */

/* So that the folder will be known if it moves. */
static void note_folder(const Files *files)
{
    const Folder *folder = files->named->folder;
    if (folder)
        folder_state_note(folder->path.text, &folder->campaign);
}

static void find_places(Files *files)
{
    const Folder *folder = files->named->folder;
    ProfileFiles *stored = &files->stored;
    stored->folder = paths_state_file("");
    stored->runs =
        folder ? folder_state_find(folder->path.text, &folder->campaign) : stored->folder;
    note_folder(files);
}

bool files_open(Files *files, const Options *options, Loader *named, Run *first)
{
    bool has_room = true;
    *files = (Files){.named = named, .next_save = NEVER};
    if (options->mode == MODE_WATCH)
        files->watch =
            (Watch){named, .start = options_has(options, OPTION_POSE) ? &options->pose : NULL};
    if (options->mode != MODE_KIOSK)
        find_places(files);
    const FilePath *runs = &files->stored.runs;
    progress_file_open(&files->progress,
                       runs->text[0] ? paths_concat(runs->text, "/progress") : *runs);
    Profile *profile = &files->profile;
    profile->progress = &files->progress.progress;
    profile->today = clock_today();
    settings_set_defaults(&profile->chosen);
    profile_files_read(&files->stored, profile);
    profile->settings = options->settings;
    settings_merge(&profile->settings, &profile->chosen);
    /* The first run was loaded before the settings were read. */
    if (!options->replay) {
        named->difficulty = settings_difficulty(&profile->settings);
        has_room = run_set_difficulty(first, named->difficulty);
    }
    profile_files_fetch_ghost(&files->stored, profile, first->name);
    return has_room;
}

void files_keep_run(Files *files, Session *session)
{
    session_keep_run(session);
    profile_files_write(&files->stored, &files->profile);
}

void files_close(Files *files)
{
    ProgressFile *progress = &files->progress;
    const Time deadline = clock_now() + LOCK_PATIENCE;
    while (!progress_file_save(progress, clock_now() >= deadline))
        clock_wait(NULL, 0, clock_now() + LOCK_PERIOD);
    print_diagnostics(&progress->faults, progress->path.text);
    progress_file_close(progress);
    note_folder(files);
    if (files->named->folder)
        print_each(&files->named->folder->reasons);
    print_each(&files->stored.troubles);
    print_each(&files->screenshots);
    profile_files_free(&files->stored);
    buffer_free(&files->screenshots);
    shelf_free(&files->profile.paused);
    shelf_free(&files->profile.ghosts);
}

static int64_t lesser_time(int64_t a, int64_t b)
{
    return a > 0 && b > 0 ? min_int64(a, b) : max_int64(a, b);
}

/* Earlier releases read some files into other tiles, and kept their times under those. */
static int64_t best_in_older_readings(const Files *files, const Run *run)
{
    Loader loader = {.strictness = STRICTNESS_LENIENT, .data_dir = files->named->data_dir};
    int64_t best = 0;
    while (run->map.kind == MAP_FILE && ++loader.reading < READING_COUNT) {
        Run *old = loader_load(&loader, run->map);
        if (old && old->recording.fingerprint != run->recording.fingerprint &&
            pose_equals(old->recording.start, run->recording.start))
            best = lesser_time(best, progress_best(&files->progress.progress, old->name.text));
        run_destroy(old);
    }
    loader_free(&loader);
    return best;
}

void files_store_finish(Files *files, Session *session, Time now)
{
    Finish finish;
    if (!session_take_finish(session, &finish))
        return;
    progress_file_refresh(&files->progress);
    const int64_t best = lesser_time(progress_best(&files->progress.progress, finish.map),
                                     best_in_older_readings(files, session->run));
    if (finish.ticks > 0)
        progress_file_add(&files->progress, &finish);
    profile_files_fetch_ghost(&files->stored, &files->profile, session->run->name);
    session_give_best(session, best, now);
    files->next_save = 0;
    files->has_alerted = false;
}

/* Under any rules, since the run's fingerprint will tell whether it is the same map. */
static Run *load_paused(Files *files, Loader *loader, const Choice *choice)
{
    const MapName name = choice->paused;
    Shelf *shelf = &files->profile.paused;
    const Recording *paused = shelf_find(shelf, name);
    MapId map = choice->map;
    if (!paused || (map.kind == MAP_FILE && !loader_find_recorded(loader, paused, &map)))
        return NULL;
    loader->strictness = STRICTNESS_LENIENT;
    Run *run = loader_load_recorded(loader, map, paused);
    if (run && run_fits(run, paused) && run_resume(run, paused) && !game_is_over(&run->game))
        return run;
    /* A map that cannot be loaded today may be there again tomorrow. */
    if (run)
        shelf_withdraw(shelf, name, KEPT_REJECTED);
    else
        shelf_forget(shelf, name);
    run_destroy(run);
    return NULL;
}

static void load_wanted(Files *files, Session *session, const Choice *choice, Time now)
{
    Loader loader = {.strictness = files->named->strictness,
                     .data_dir = files->named->data_dir,
                     .difficulty = choice->difficulty,
                     .stock = files->named->stock,
                     .folder = files->named->folder};
    Run *run = choice->paused.text[0] ? load_paused(files, &loader, choice)
                                      : loader_load(&loader, choice->map);
    if (run)
        profile_files_fetch_ghost(&files->stored, &files->profile, run->name);
    session_alert(session, loader.name.text, diagnostics_first_error(&loader.faults));
    if (!run && choice->paused.text[0] && session->alert.length > 0)
        session_tell(session, buffer_text(&session->alert), now);
    session_give_map(session, run, now);
    loader_free(&loader);
}

static void take_screenshot(Files *files, Session *session, Rect viewport, Time now)
{
    session->wants_screenshot = false;
    if (!files->stored.folder.text[0]) {
        session_tell(session, "No screenshot can be saved here", now);
        return;
    }
    View view;
    Buffer news = {0};
    session_view(session, now, &view);
    if (screenshot_save(&view, viewport,
                        paths_concat(files->stored.folder.text, "/screenshots/").text, &news) &&
        !news.failed)
        buffer_append(&files->screenshots, news.data, news.length + 1);
    session_tell(session, buffer_text(&news), now);
    buffer_free(&news);
}

static void store_profile(Files *files, Session *session, Time now)
{
    const ProfileFiles *stored = &files->stored;
    profile_files_write(&files->stored, &files->profile);
    if (files->troubles_told < stored->troubles.length)
        session_tell(session, stored->troubles.data + stored->latest, now);
    files->troubles_told = stored->troubles.length;
}

static void tell_left_out(Files *files, Session *session, Time now)
{
    const int count = files->named->folder ? files->named->folder->left_out : 0;
    if (count > 0 && !files->has_told_left_out)
        session_tell(session,
                     shortf("%d broken map%s left out; the reason is shown when you quit", count,
                            count == 1 ? " is" : "s are")
                         .text,
                     now);
    files->has_told_left_out = true;
}

Time files_serve(Files *files, Session *session, Rect viewport, Time now)
{
    tell_left_out(files, session, now);
    for (Choice choice; session_wants_map(session, &choice);)
        load_wanted(files, session, &choice, now);
    if (session->wants_screenshot)
        take_screenshot(files, session, viewport, now);
    store_profile(files, session, now);
    const Time next_look = files->watch.loader ? watch_serve(&files->watch, session, now) : NEVER;
    ProgressFile *progress = &files->progress;
    if (now >= files->next_save)
        files->next_save = progress_file_save(progress, false) ? NEVER : now + LOCK_PERIOD;
    if (progress->faults.count > 0 && !files->has_alerted && session->phase != PHASE_PLAY) {
        session_alert(session, progress->path.text, &progress->faults.items[0]);
        files->has_alerted = true;
    }
    return min_int64(next_look, files->next_save);
}
