/*
 * The menu, play and results in turn. A session reads no file and no clock: it is told of events
 * and of time, and it says which map it wants loaded and which finish is to be stored.
 */
#ifndef CUB3D_SESSION_SESSION_H
#define CUB3D_SESSION_SESSION_H

#include "cub3d/session/menu.h"
#include "cub3d/session/ticker.h"
#include "cub3d/session/wording.h"

/* What the program was started for. */
typedef enum {
    MODE_PLAY,
    MODE_KIOSK,
    MODE_RECORD,
    MODE_REPLAY,
    MODE_WATCH,
} Mode;

typedef struct {
    Mode mode;
    Bindings bindings;
    double fov;
    bool minimap; /* at the start */
    bool mouse;
} SessionSettings;

/* What a session starts from. The recording and the progress outlive it. */
typedef struct {
    Run *run;             /* becomes the session's */
    Recording *recording; /* to add to or to replay, as the mode says */
    const Progress *progress;
    uint64_t seed; /* for new mazes */
} SessionStart;

typedef enum {
    PHASE_MENU,
    PHASE_PLAY,
    PHASE_RESULT,
} Phase;

typedef struct {
    SessionSettings settings;
    const Progress *progress;
    Random random;
    Phase phase;
    Ticker ticker;

    Run *run;
    int runs_given;
    bool has_next; /* `next` was chosen, and will take the run's place once it is loaded */
    MapId next;
    Phase chosen_in; /* where to go back to if it cannot be */

    Menu menu;
    bool has_previewed; /* `preview` is what came of loading `previewed`; NULL if that failed */
    MapId previewed;
    Run *preview;

    Result result;
    bool has_finish; /* not yet taken */
    Finish finish;

    Buffer alert;
    bool minimap, whole_map, help;
    bool other_glyphs; /* finer blocks in place of half blocks, or the reverse */
    bool is_over, out_of_memory;
} Session;

void session_start(Session *session, const SessionSettings *settings, SessionStart start, Time now);
void session_end(Session *session);

/* After a time in which no event could arrive: that time does not count, and no key is held. */
void session_wake(Session *session, Time now);

/* Brings the game up to now. */
void session_advance(Session *session, Time now);

/* `viewport` is where the picture is on the screen. */
void session_handle(Session *session, const Event *event, Rect viewport, Time now);

/* Whether the picture may change with no further input. */
bool session_is_busy(const Session *session, Time now);

/* What to show. */
void session_view(const Session *session, Time now, View *view);
void session_hud(const Session *session, Hud *hud);

/* Puts a fault in a file on the status line, or with NULL clears it. */
void session_alert(Session *session, const char *file_name, const Diagnostic *fault);

/*
 * The map to load, if any. Ask once all waiting input is handled, since a later key often makes an
 * earlier choice needless. Answer at once with its run, or with NULL if it cannot be loaded.
 */
bool session_wants_map(const Session *session, MapId *map);
void session_give_map(Session *session, Run *run, Time now);

/* The map in play was edited: the game carries on in this run of it. */
void session_give_edit(Session *session, Run *run, Time now);

/*
 * Gives each finish once; store it if its ticks are not 0. Another game may have set a time since
 * the progress was read, so answer with the best that was stored before this one.
 */
bool session_take_finish(Session *session, Finish *finish);
void session_give_best(Session *session, int64_t ticks);

#endif
