/* Between the document and its file: opening, saving, outside changes and recovery. */
#include "config.h"

#include "ui/editor/file_sync.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/edit/recovery.h"
#include "cub3d/ui/question.h"
#include "ui/editor/faults.h"
#include "ui/editor/live_scene.h"

#define POLL_INTERVAL SECOND
/* The recovery file is written this long after an edit, and at least this often under a stream. */
#define RECOVERY_DELAY (500 * MILLISECOND)
#define RECOVERY_INTERVAL (3 * SECOND)

enum {
    MAX_RECOVERY_TRIES = 16 /* since a file that cannot be removed is found again */
};

static const char NEW_MAP[] = "NO textures/castle/wall.png\n"
                              "SO textures/castle/wall.png\n"
                              "WE textures/castle/side.png\n"
                              "EA textures/castle/side.png\n"
                              "F textures/castle/floor.png\n"
                              "C 96,176,248\n"
                              "CT textures/castle/beams.png\n"
                              "SKY textures/castle/sky.png\n"
                              "\n"
                              "1111111\n"
                              "1000001\n"
                              "1E00001\n"
                              "1000001\n"
                              "1111111\n";

static const char *map_name_of(const Editor *editor)
{
    return file_base_name(editor->files->path);
}

/* A new map that has not been touched is nothing to lose. */
static void compare(Editor *editor)
{
    FileSync *sync = &editor->sync;
    sync->is_modified = sync->exists
                            ? !document_equals(&editor->document, buffer_span(&sync->saved))
                            : editor->document.steps_done > 0 || sync->saved.length > 0;
    sync->revision = editor->document.revision;
    editor->serial++;
}

/* Takes `text` over, as what the file holds and what the work is based on. */
static void adopt(Editor *editor, Buffer text, bool exists)
{
    FileSync *sync = &editor->sync;
    buffer_free(&sync->saved);
    sync->saved = text;
    sync->base = recovery_hash(buffer_span(&text));
    sync->exists = exists;
    sync->is_outdated = false;
    sync->recovery_due = 0;
    compare(editor);
}

static const char *replace_text(Editor *editor, Span text)
{
    tools_cancel(&editor->tools);
    return tools_finish(&editor->tools, document_replace(&editor->document, text));
}

/* False if the next recovery file is worth a try, since this one had nothing to bring back. */
static bool try_recovery(Editor *editor)
{
    Ui *ui = editor->screen.ui;
    EditorFiles *files = editor->files;
    Buffer file = {0};
    Recovery recovery;
    const FileStatus status = files->read(files, EDITED_RECOVERY, &file);
    const bool is_valid = status == FILE_OK && recovery_parse(buffer_span(&file), &recovery);
    const bool is_new = is_valid && !document_equals(&editor->document, recovery.text);
    const bool is_back = is_new && !replace_text(editor, recovery.text);
    if (is_back) {
        editor->sync.is_outdated = recovery.base != editor->sync.base;
        editor->sync.base = recovery.base;
        editor->sync.is_recovered = true;
        ui_tell_until_key(ui,
                          files->has_more_recovery(files)
                              ? "Unsaved work is back; save, and reopen for another editor's"
                          : editor->sync.is_outdated
                              ? "Unsaved work is back, but the file has changed since; U shows it"
                              : "Unsaved work is back; U goes back to the file");
    } else if (is_valid && !is_new) {
        files->drop_recovery(files, false);
    } else if (status != FILE_MISSING) {
        files->drop_recovery(files, true);
        ui_tell_until_key(ui, "A recovery file for this map cannot be read, and was set aside");
    }
    buffer_free(&file);
    return is_back || status == FILE_MISSING || editor->document.failed;
}

static void recover(Editor *editor)
{
    for (int i = 0; i < MAX_RECOVERY_TRIES && !try_recovery(editor); i++)
        continue;
    compare(editor);
}

static void on_empty_answer(void *context, int answer, Time now)
{
    Editor *editor = context;
    if (answer == 0)
        editor_finish(editor, replace_text(editor, span_of(NEW_MAP)), now);
}

bool sync_open(Editor *editor, Time now)
{
    EditorFiles *files = editor->files;
    Buffer text = {0};
    editor->sync.stamp = files->stamp(files);
    const FileStatus status = files->read(files, EDITED_MAP, &text);
    const char *refusal =
        document_init(&editor->document, status == FILE_OK ? buffer_span(&text) : span_of(NEW_MAP));
    adopt(editor, text, status == FILE_OK);
    editor->sync.recovery_due = NEVER;
    editor->sync.next_poll = now + POLL_INTERVAL;
    if (refusal)
        buffer_set_text(&files->error, refusal);
    if (refusal || (status != FILE_OK && status != FILE_MISSING))
        return false;
    recover(editor);
    if (editor->document.line_count == 0)
        question_ask(editor->screen.ui, &(Question){.title = "The file is empty",
                                                    .answers = {"Start with a room", "Leave it so"},
                                                    .on_answer = on_empty_answer,
                                                    .context = editor});
    return true;
}

static bool write_recovery(Editor *editor)
{
    Buffer text = {0};
    Buffer file = {0};
    document_format(&editor->document, &text);
    recovery_format((Recovery){editor->sync.base, buffer_span(&text)}, editor->files->path, &file);
    file.failed |= text.failed;
    const bool ok = editor->files->write(editor->files, EDITED_RECOVERY, &file);
    buffer_free(&text);
    buffer_free(&file);
    return ok;
}

static void tell_error(Editor *editor, const char *what)
{
    Buffer news = {0};
    buffer_printf(&news, "%s: %s", what, buffer_text(&editor->files->error));
    ui_tell_until_key(editor->screen.ui, buffer_text(&news));
    buffer_free(&news);
}

static void note_edits(Editor *editor, Time now)
{
    FileSync *sync = &editor->sync;
    if (sync->revision == editor->document.revision)
        return;
    compare(editor);
    if (sync->recovery_due == NEVER)
        sync->recovery_latest = now + RECOVERY_INTERVAL;
    sync->recovery_due = min_int64(now + RECOVERY_DELAY, sync->recovery_latest);
}

/* The author may have undone it only to look at the file. */
static bool has_undone_recovery(const Editor *editor)
{
    return editor->sync.is_recovered && editor->document.steps_done == 0;
}

void sync_flush(Editor *editor, Time now)
{
    FileSync *sync = &editor->sync;
    note_edits(editor, now);
    if (sync->recovery_due == NEVER || editor->document.failed)
        return;
    sync->recovery_due = NEVER;
    if (has_undone_recovery(editor) && !sync->is_discarded)
        return;
    if (!sync->is_modified || sync->is_discarded) {
        editor->files->drop_recovery(editor->files, false);
    } else if (!write_recovery(editor)) {
        sync->recovery_due = sync->recovery_latest = now + RECOVERY_INTERVAL;
        if (!sync->has_warned)
            tell_error(editor, "Save often, since unsaved work cannot be kept");
        sync->has_warned = true;
    }
}

/* Takes `text` over. */
static void take_outside_version(Editor *editor, Buffer text, Time now)
{
    const char *refusal = document_equals(&editor->document, buffer_span(&text))
                              ? NULL
                              : replace_text(editor, buffer_span(&text));
    if (refusal) {
        editor->sync.is_outdated = true;
        ui_tell(editor->screen.ui, shortf("The file has changed, and %s", refusal).text, now);
        buffer_free(&text);
        return;
    }
    adopt(editor, text, true);
    ui_tell(editor->screen.ui, "The file was changed outside, and is shown; U goes back", now);
}

static void poll_file(Editor *editor, Time now)
{
    FileSync *sync = &editor->sync;
    const uint64_t stamp = editor->files->stamp(editor->files);
    if (stamp == sync->stamp)
        return;
    Buffer text = {0};
    const FileStatus status = editor->files->read(editor->files, EDITED_MAP, &text);
    const bool has_changed = status == FILE_OK && recovery_hash(buffer_span(&text)) != sync->base;
    sync->stamp = stamp;
    if (has_changed &&
        (!sync->is_modified || document_equals(&editor->document, buffer_span(&text)))) {
        take_outside_version(editor, text, now);
        return;
    }
    if (status == FILE_OK) {
        buffer_free(&sync->saved);
        sync->saved = text;
    } else {
        buffer_free(&text);
    }
    sync->exists = status != FILE_MISSING;
    sync->is_outdated = has_changed;
    const bool was_modified = sync->is_modified;
    compare(editor);
    if (sync->is_modified != was_modified)
        sync->recovery_due = now;
    if (has_changed)
        ui_tell(editor->screen.ui, "The file was changed outside; saving will ask which to keep",
                now);
}

Time sync_update(Editor *editor, Time now)
{
    FileSync *sync = &editor->sync;
    note_edits(editor, now);
    /* A menu over the editor may hold a line's number. */
    const bool polls = !editor->screen.above;
    if (polls && now >= sync->next_poll) {
        poll_file(editor, now);
        sync->next_poll = now + POLL_INTERVAL;
    }
    if (now >= sync->recovery_due)
        sync_flush(editor, now);
    return min_int64(sync->recovery_due, polls ? sync->next_poll : NEVER);
}

static void write_map(Editor *editor, Time now)
{
    Buffer text = {0};
    document_format(&editor->document, &text);
    /* An edit that ran out of memory may have left the document with lines missing. */
    text.failed |= editor->document.failed;
    if (!editor->files->write(editor->files, EDITED_MAP, &text)) {
        tell_error(editor, "Not saved");
        buffer_free(&text);
        editor->sync.quits_when_saved = false;
        return;
    }
    editor->sync.is_recovered = false;
    adopt(editor, text, true);
    sync_flush(editor, now);
    const ShortString faults =
        faults_check_if_quick(editor) ? faults_summary(&editor->faults) : (ShortString){""};
    if (editor->files->has_left_links)
        ui_tell_until_key(editor->screen.ui, "Saved; the file's other hard links keep the old map");
    else
        ui_tell(editor->screen.ui,
                shortf("Saved %s%s%s", map_name_of(editor), faults.text[0] ? ", with " : "",
                       faults.text)
                    .text,
                now);
    if (editor->sync.quits_when_saved)
        screen_close(&editor->screen);
}

static void on_conflict_answer(void *context, int answer, Time now)
{
    Editor *editor = context;
    Buffer text = {0};
    if (answer == 1) {
        write_map(editor, now);
    } else if (answer == 2 && editor->files->read(editor->files, EDITED_MAP, &text) == FILE_OK) {
        take_outside_version(editor, text, now);
    } else if (answer == 2) {
        tell_error(editor, "Cannot read the file");
        buffer_free(&text);
    }
}

/* The file is read again, since a stamp can miss a change. */
static void save(Editor *editor, bool quits, Time now)
{
    Buffer text = {0};
    const FileStatus status = editor->files->read(editor->files, EDITED_MAP, &text);
    const bool is_safe =
        status == FILE_MISSING ||
        (status == FILE_OK && (recovery_hash(buffer_span(&text)) == editor->sync.base ||
                               document_equals(&editor->document, buffer_span(&text))));
    buffer_free(&text);
    editor->sync.quits_when_saved = quits;
    if (is_safe) {
        write_map(editor, now);
        return;
    }
    screen_close_above(&editor->screen);
    question_ask(editor->screen.ui,
                 &(Question){.title = "The file has another version",
                             .note = {"If you take it, U brings yours back."},
                             .answers = {"Do not save yet", "Write mine over it", "Take that one"},
                             .on_answer = on_conflict_answer,
                             .context = editor});
}

void sync_save(Editor *editor, Time now)
{
    save(editor, false, now);
}

const char *sync_save_as(Editor *editor, const char *name, Time now)
{
    EditorFiles *files = editor->files;
    if (strcmp(name, files->path) == 0) {
        save(editor, false, now);
        return NULL;
    }
    if (!files->choose(files, name))
        return buffer_text(&files->error);
    editor->sync.recovery_due = now;
    editor->sync.base = recovery_hash(span_of(""));
    editor->sync.exists = false;
    faults_invalidate(editor, now);
    live_scene_reload(editor);
    compare(editor);
    save(editor, false, now);
    return NULL;
}

static void on_quit_answer(void *context, int answer, Time now)
{
    Editor *editor = context;
    if (answer == 0) {
        save(editor, true, now);
    } else if (answer == 1) {
        editor->sync.is_discarded = true;
        editor->sync.recovery_due = now;
        screen_close(&editor->screen);
    }
}

static void on_recovery_answer(void *context, int answer, Time now)
{
    Editor *editor = context;
    if (answer == 0)
        screen_close(&editor->screen);
    else
        on_quit_answer(editor, answer, now);
}

void sync_quit(Editor *editor)
{
    if (has_undone_recovery(editor)) {
        question_ask(editor->screen.ui, &(Question){.title = "You undid the work that came back",
                                                    .answers = {"Keep it for next time",
                                                                "Throw it away", "Go on editing"},
                                                    .on_answer = on_recovery_answer,
                                                    .context = editor});
        return;
    }
    if (!editor->sync.is_modified) {
        screen_close(&editor->screen);
        return;
    }
    question_ask(editor->screen.ui,
                 &(Question){.title = "Save before leaving?",
                             .answers = {"Save", "Throw the changes away", "Go on editing"},
                             .on_answer = on_quit_answer,
                             .context = editor});
}
