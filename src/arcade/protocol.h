/* What the arcade's processes say to each other. The receiver cleans every name again. */
#ifndef CUB3D_ARCADE_PROTOCOL_H
#define CUB3D_ARCADE_PROTOCOL_H

#include "arcade/fare.h"
#include "cub3d/input/action.h"
#include "cub3d/input/event.h"
#include "cub3d/session/snapshot.h"

enum {
    NAME_LENGTH = 16, /* as a visitor gives it */
    CENSUS_LISTED = 200,
    BOARD_PLACES = 10,
};

/* A nickname or the name of a room. */
typedef struct {
    char text[NICKNAME_SIZE];
} Name;

/* Only letters, digits and _.- are left, so that no name can look like another, or like a mark of
 * the arcade's. */
Name name_clean(const char *text);

/* A name from another process, which may have the arcade's own marks. */
Name name_recheck(Name name);

/* In any case. */
bool name_equals(Name a, Name b);

typedef enum {
    ERRAND_LOBBY,
    ERRAND_ROOM,
    ERRAND_DAILY,
    ERRAND_WATCH,
    ERRAND_WHO, /* from here on, none needs a terminal */
    ERRAND_TOP,
} ErrandKind;

/* What the command given to ssh asks for. */
typedef struct {
    ErrandKind kind;
    Name name;
} Errand;

bool errand_parse(const char *command, Errand *errand);

/* A key's SHA256 fingerprint; empty for a guest. */
typedef struct {
    char text[64];
} Fingerprint;

enum {
    VARIABLE_COUNT = 6,
    VARIABLE_SIZE = 48,
};

/* The only ones that are let in. TERM is the first. */
extern const char *const VARIABLES[VARIABLE_COUNT];

/* Whether it can be the value of one: a plain word, and so never a path. */
bool variable_is_plain(const char *value);

/* From an ssh process to the hall, with the visitor's terminal. */
typedef struct {
    Name user;
    Fingerprint key; /* for a certificate, that of the key inside it */
    /* The hash of the whole certificate, by which release 1.1.0 keyed its account and any ban.
     * Empty unless the client logged in with a certificate. */
    Fingerprint certificate;
    Errand errand;
    char values[VARIABLE_COUNT][VARIABLE_SIZE];
} Arrival;

/* From the hall to the clerk, with the clerk's end of a wire to the visitor; and back, with the
 * nickname. */
typedef struct {
    int64_t ticket;
    Name name;
    Fingerprint key;
    bool is_passing; /* only to read: the name may be whatever ssh sends by default */
} Enrolment;

typedef struct {
    Name room; /* empty for any open one with that fare */
    Fare fare; /* of a room that has to be made */
} Entry;

/* A key or the mouse, for the controls of a seat. */
typedef struct {
    Event event;
    Action action;
    Rect viewport;
    Time at;
    Time round_trip;
    int turn_speed;
} Input;

typedef struct {
    Name name;
    char place[40];
    bool is_playing;
    bool is_in_open_room; /* where a choice in the lobby would lead to them */
} Presence;

/* Followed by a Presence for each of the first CENSUS_LISTED. */
typedef struct {
    int count;
    Name held_room; /* where the receiver has a seat waiting */
} Census;

/* Followed by a Snapshot. */
typedef struct {
    MapId map; /* as house_name_map gives it */
    Difficulty difficulty;
    Contest contest;
    int serial; /* differs for each run from one sender */
    Time sent;
    Name room, player;
    ShortString banner;
    int auto_walk; /* as controls_auto_walk gives it */
    bool is_over;
    bool is_following; /* the snapshot is another player's */
    bool may_choose;   /* the room's fare */
} Picture;

typedef struct {
    ShortString title;
    int count;
    struct {
        Name name;
        int64_t ticks;
    } places[BOARD_PLACES];
} Board;

/* Each with its head, and its body. */
typedef enum {
    /* A visitor to the hall */
    SAY_LOBBY,
    SAY_ALONE,  /* a ShortString for what is being played */
    SAY_ENTER,  /* an Entry */
    SAY_CHOOSE, /* an Order, for the room */
    SAY_WATCH,  /* a Name, which may be empty for anyone */
    SAY_INPUT,  /* an Input */
    /* The hall to a visitor */
    SAY_CENSUS,
    SAY_WATCHED, /* a bool: whether to send pictures */
    SAY_SORRY,   /* a ShortString; the visitor is back in the lobby */
    /* Either way */
    SAY_PICTURE,
    /* A visitor to the clerk */
    SAY_FINISH,      /* no head; a recording */
    SAY_WANT_GHOSTS, /* a MapName */
    SAY_WANT_BOARDS,
    /* The clerk to a visitor, or to the hall */
    SAY_WELCOME, /* an Enrolment, whose name is empty if the key is banned; the progress */
    SAY_GHOST,   /* a MapName; the visitor's own recording */
    SAY_RIVAL,   /* the same, of someone else */
    SAY_BOARDS,  /* no head; an array of Board */
    SAY_NEWS,    /* a ShortString */
    /* Either way */
    SAY_SETTINGS, /* no head; their text */
    SAY_PAUSED,   /* a MapName; its recording, or nothing to remove it */
} Saying;

#endif
