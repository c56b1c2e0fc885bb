/*
 * The menu, play and results in turn. A session reads no file and no clock: it is told of events
 * and of time, it says which map it wants loaded, and it leaves what is to be stored in a profile.
 */
#ifndef CUB3D_SESSION_SESSION_H
#define CUB3D_SESSION_SESSION_H

#include "cub3d/render/frame.h"
#include "cub3d/session/menu.h"
#include "cub3d/session/result.h"
#include "cub3d/session/ticker.h"

/* What the program was started for. */
typedef enum {
    MODE_PLAY,
    MODE_KIOSK,
    MODE_RECORD,
    MODE_REPLAY,
    MODE_CAST,
    MODE_WATCH,
} Mode;

/* The recording and the profile outlive the session. */
typedef struct {
    Mode mode;
    Run *run;                /* becomes the session's */
    const Recording *replay; /* or NULL */
    Profile *profile;
    Abilities abilities;
    uint64_t seed;   /* for new mazes */
    bool opens_menu; /* where the mode has one */
    bool waits;      /* for a watched map, for which the run only stands in */
    bool minimap;
} SessionStart;

typedef enum {
    PHASE_MENU,
    PHASE_PLAY,
    PHASE_AWAY, /* paused, for want of any key */
    PHASE_RESULT,
    PHASE_ENDING,
    PHASE_WAIT, /* for a watched map that has yet to load */
} Phase;

typedef struct {
    Mode mode;
    Phase phase;
    Profile *profile;
    Random random;
    Time entered; /* that phase */
    Time last_input;
    Ticker ticker;

    Run *run;
    int64_t kept_ticks; /* the run's, when it was last put on the shelf */
    int runs_given;
    Phase chosen_in; /* where to go back to if `next` cannot be loaded */
    Choice next;

    Menu menu;
    Choice previewed;
    Run *preview; /* what came of loading that; NULL if it failed */

    FaultList fault_list; /* of a watched map's last save */
    int fault_lists_given;
    Run *draft; /* that save as lenient rules mend it, if it is broken and they can */
    bool is_save_broken;

    Result result;
    ShortString boast; /* of the last daily maze finished, to print on the way out */
    Buffer alert, news;
    Time news_until;

    Abilities abilities;
    bool has_next; /* it was chosen, and will take the run's place once it is loaded */
    bool has_previewed;
    bool has_finish; /* not yet taken */
    bool minimap, whole_map, help;
    bool wants_screenshot;
    bool is_over, out_of_memory;
} Session;

void session_start(Session *session, SessionStart start, Time now);
void session_end(Session *session);

/* Puts an unfinished run on the profile's shelf. The session does so whenever it leaves one. */
void session_keep_run(Session *session);

/* After a time in which no event could arrive: that time does not count, and no key is held. */
void session_wake(Session *session, Time now);

/* Brings the game up to now. */
void session_advance(Session *session, Time now);

/* `layout` is that of the last frame. */
void session_handle(Session *session, const Event *event, const Layout *layout, Time now);

/* Whether the picture may change with no further input. */
bool session_is_busy(const Session *session, Time now);

/* When anything that is shown may next change with no further input. */
Time session_next_change(const Session *session, Time now);

/* What to show. */
void session_view(const Session *session, Time now, View *view);
void session_hud(const Session *session, Time now, Hud *hud);

/* Puts a fault in a file on the status line, or with NULL clears it. */
void session_alert(Session *session, const char *file_name, const Diagnostic *fault);

/* Puts news there for a few seconds. */
void session_tell(Session *session, const char *news, Time now);

/*
 * What to load, if anything. Ask once all waiting input is handled, since a later key often makes
 * an earlier choice needless. Put the map's ghost on the shelf, and answer at once with the run, or
 * with NULL if it cannot be loaded.
 */
bool session_wants_map(const Session *session, Choice *choice);
void session_give_map(Session *session, Run *run, Time now);

/* A watched map was saved, and loads: the game carries on in this run of it. */
void session_give_edit(Session *session, Run *run, Time now);

/* It does not load, so the game stays as it is. `draft` becomes the session's, and may be NULL. */
void session_give_draft(Session *session, Run *draft);

/* After either, or at the start: the faults of that save, and the tile of each. */
void session_give_faults(Session *session, const Diagnostics *faults, const Point *tiles);

/*
 * Gives each finish once; add it to the progress if its ticks are not 0. Another game may have set
 * a time meanwhile, so then renew the map's ghost, and answer with the best from before this one.
 */
bool session_take_finish(Session *session, Finish *finish);
void session_give_best(Session *session, int64_t ticks, Time now);

#endif
