/* The editor's state, which its screen and its menus share. Places are the document's tiles. */
#ifndef CUB3D_UI_EDITOR_STATE_H
#define CUB3D_UI_EDITOR_STATE_H

#include "cub3d/edit/catalog.h"
#include "cub3d/edit/tools.h"
#include "cub3d/ui/editor.h"

enum {
    TILE_COLS = 2, /* on the grid */
    MAX_BUTTONS = 40,
    KEY_SAVE_BUTTON = 's' & 0x1f,
};

/* How the document stands to its file, and to the recovery file. */
typedef struct {
    Buffer saved;  /* the file as it was last read or written */
    uint64_t base; /* the hash of the version that the work is based on */
    uint64_t stamp;
    bool exists;
    bool is_modified;
    bool is_outdated; /* the file has changed under unsaved work */
    bool quits_when_saved;
    bool is_recovered; /* the first step brought unsaved work back, and no save has followed */
    bool is_discarded; /* the author has left without saving */
    bool has_warned;   /* that the recovery file cannot be written */
    uint64_t revision; /* of the document, when it was last compared */
    Time next_poll;
    Time recovery_due;    /* NEVER while the recovery file is up to date */
    Time recovery_latest; /* further edits do not put it off past this */
} FileSync;

/* The scene that the picture shows: an excerpt of the document, as lenient rules repair it. */
typedef struct {
    Map *map; /* NULL until one loads */
    World world;
    Point origin; /* the scene's first tile */
    Point center;
    uint64_t revision;
} LiveScene;

typedef struct {
    char message[HUD_TEXT_SIZE], hint[HUD_TEXT_SIZE];
    bool is_error, has_tile;
    Point tile;
    int line; /* from 0; negative for the file as a whole */
} MapFault;

typedef struct {
    MapFault items[2 * DIAGNOSTICS_CAP]; /* errors first */
    int count;
    int errors, warnings; /* with those that are not listed */
    uint64_t revision;
    Time due;     /* to check, or to look at the job; NEVER while they are up to date */
    bool has_job; /* that is checking this revision */
} MapFaults;

/* A word on a bar, which a click turns into its key. */
typedef struct {
    Rect area;
    Key key;
} BarButton;

/* Where things fell on the screen in the last frame. */
typedef struct {
    Rect grid, view;
    Point corner;    /* the tile at the grid's top left */
    Size placed_for; /* the grid's size in tiles, when that was chosen */
    BarButton buttons[MAX_BUTTONS];
    int button_count;
} EditorLayout;

typedef struct {
    Screen screen;
    EditorFiles *files;
    Document document;
    Tools tools;
    FileSync sync;
    LiveScene live;
    MapFaults faults;

    Pose camera;
    bool is_aiming; /* the keys walk the camera, and the cursor is what it aims at */
    int reach;      /* of the aim, in tiles */
    Lamp last_lamp;
    Group palette_group; /* of the last choice */

    EditorLayout layout;
    bool is_mouse_led; /* the mouse moved the cursor last, so the grid keeps no margin for it */
    bool is_dragging;  /* a button went down on the grid */
    Point pan_from;    /* where the middle button last was */
    bool shows_keys;   /* the status line is free for them */
    uint64_t serial;   /* changes with all that the panes show */
} Editor;

static inline double editor_fov(const Editor *editor)
{
    return editor->screen.ui->profile->settings.values[SETTING_FOV];
}

/* Ends an action's step, and tells the author if it was refused. */
static inline void editor_finish(Editor *editor, const char *refusal, Time now)
{
    editor->serial++;
    if (editor->tools.state != TOOLS_PAINTING && editor->tools.state != TOOLS_ERASING)
        tools_finish(&editor->tools, NULL);
    if (refusal)
        ui_tell(editor->screen.ui, refusal, now);
}

#endif
