/* The level editor's screens, and the interface through which they reach files. */
#ifndef CUB3D_UI_EDITOR_H
#define CUB3D_UI_EDITOR_H

#include "cub3d/base/file.h"
#include "cub3d/ui/screen.h"

typedef enum {
    EDITED_MAP,
    /* This editor's copy of its unsaved text. A read takes over one that an ended editor left. */
    EDITED_RECOVERY,
    EDITED_CAMPAIGN, /* of the map's folder */
} EditedFile;

/* Nothing that it changes is seen outside the job: only the bytes that it returns. */
typedef Span JobWork(void *context);

/* An implementation is a struct that begins with this. A list's strings each end in a NUL. */
typedef struct EditorFiles EditorFiles;
struct EditorFiles {
    /* Makes that the map, which need not exist. On failure, here and below, `error` says why. */
    bool (*choose)(EditorFiles *files, const char *name);
    FileStatus (*read)(EditorFiles *files, EditedFile file, Buffer *contents);
    /* Whole or not at all. */
    bool (*write)(EditorFiles *files, EditedFile file, const Buffer *contents);
    /* Deletes this editor's recovery file, or else sets it aside under another name. */
    void (*drop_recovery)(EditorFiles *files, bool keeps_copy);
    /* Whether some other editor has ended with unsaved work on the map. */
    bool (*has_more_recovery)(EditorFiles *files);
    /* Changes whenever the map's file does. */
    uint64_t (*stamp)(EditorFiles *files);

    /* Loads the text as if it were the map's file. Lenient rules may use images read earlier. */
    Scene *(*load)(EditorFiles *files, Span text, bool is_lenient, Diagnostics *faults);
    /* Has every image read again. No scene from a lenient load may be left. */
    void (*forget_images)(EditorFiles *files);
    void (*list_maps)(EditorFiles *files, Buffer *names); /* in the working directory */
    void (*list_pictures)(EditorFiles *files, Buffer *own, Buffer *bundled);
    /* By its path in a map; for a creature's sheet, the first frame. NULL if it cannot be read. */
    const Texture *(*picture)(EditorFiles *files, const char *path);

    /* Runs the work apart from the screens, in place of any earlier job. */
    void (*start_job)(EditorFiles *files, JobWork *work, void *context);
    /* False while the job runs. The result is cut short if it failed, and lasts until the next. */
    bool (*poll_job)(EditorFiles *files, Span *result);
    void (*cancel_job)(EditorFiles *files);

    const char *path;    /* of the map; absolute */
    bool has_left_links; /* the last save left the old version under other hard links */
    Buffer error;
};

/* Opens the map that has been chosen. False if it cannot be edited, and `error` then says why. */
bool editor_open(Ui *ui, EditorFiles *files, Time now);

/* Asks which map to edit, and opens it. */
void editor_pick_map(Ui *ui, EditorFiles *files);

#endif
