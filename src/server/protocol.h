/*
 * The messages between a client process, the game server and the database server. They are structs
 * as they lie in memory. The two servers trust nothing that a client process sends.
 */
#ifndef CUB3D_SERVER_PROTOCOL_H
#define CUB3D_SERVER_PROTOCOL_H

#include "cub3d/match/match.h"
#include "cub3d/store/storage.h"
#include "server/assets.h"
#include "server/boards.h"
#include "server/chat.h"
#include "server/connect_info.h"

enum {
    PLAYER_LIST_MAX = 200,
    ACCOUNT_MAX_KEYS = 8,
    MAX_RECORDING_BYTES = 32 << 20, /* five hours or more of steering with the mouse */
    MAX_GAME_MESSAGE = 256 << 10,
    MAX_DB_MESSAGE = MAX_RECORDING_BYTES + (64 << 10),
};

#define SNAPSHOT_INTERVAL (SECOND / 30)
#define LINK_CODE_TIME (300 * SECOND)

/* A comment gives the struct that a message starts with, and after a semicolon any body. */
typedef enum {
    /* A client process to the game server */
    MSG_LOBBY,  /* the visitor has come to the lobby */
    MSG_SOLO,   /* a ShortString: the map that they play alone; in a daily try, an int: its depth */
    MSG_JOIN,   /* a JoinRequest */
    MSG_CHOOSE, /* a ModeChoice, for their room */
    MSG_CHOOSE_MAP, /* a HostMapChoice, likewise */
    MSG_WATCH,      /* a Name: of a player or a room, or empty for anyone */
    MSG_INPUT,      /* a PlayerInput, whose lag is the link's round trip */
    MSG_SAY,        /* a ShortString, for the others in the lobby or the room */
    MSG_CALL,       /* a Call, for the room */
    /* The game server to a client process */
    MSG_PLAYER_LIST, /* a PlayerList; a ListedPlayer for each of the first PLAYER_LIST_MAX */
    MSG_WATCHERS,    /* an int: how many can see the visitor's game */
    MSG_REJECT,      /* a ShortString: why the visitor is back in the lobby */
    MSG_CHAT,        /* a ChatLine, which its speaker gets too */
    MSG_TOO_FAST,    /* a ShortString: the line that was not sent, or empty for a call */
    /* Either way, since a solo game runs in its player's process */
    MSG_SNAPSHOT, /* a SnapshotHeader; the bytes of remote_state_encode */

    /* A client process to the database server. Each but MSG_WRITE is answered by a MSG_REPLY. */
    MSG_READ,          /* a StorageKey */
    MSG_LIST_SAVES,    /* the reply has a ListedSave and its header for each */
    MSG_LEADERBOARDS,  /* a BoardGroup; the reply has an array of Leaderboard */
    MSG_LIST_KEYS,     /* the reply has a Fingerprint for each of the account's */
    MSG_MAKE_CODE,     /* the reply's text is a code that links another key to the account */
    MSG_WITHDRAW_CODE, /* the code is no longer shown */
    MSG_TRY_CODE,      /* a ShortString; the reply has a LinkPreview, and nothing changes */
    MSG_LINK,          /* a ShortString: the code of the account that this key is to join */
    MSG_UNLINK,        /* a Fingerprint */
    MSG_SET_NICKNAME,  /* a Name */
    MSG_WRITE,         /* a Write; its text */
    MSG_READ_RUN,      /* a RunRef; the reply has its recording */
    MSG_MEMORIALS,     /* a DailyFloor; the reply has an array of Memorial */
    MSG_FEED, /* an int: how many at most; the reply has an array of FeedItem, the newest first */
    MSG_TAKE_DEFEATS, /* the reply has an array of Defeat, which are then forgotten */
    /* The database server to a client process */
    MSG_REPLY,          /* a Reply; what was asked for */
    MSG_WRITTEN,        /* a WriteResult */
    MSG_BOARDS_CHANGED, /* or the feed has */
    /* The database server to both of the others */
    MSG_WELCOME, /* a Welcome: at the login, and whenever the nickname or the keys change */
    /* The game server to the database server */
    MSG_TAG_RESULT, /* a TagResult */
} MsgType;

/* From the game server to the database server, with its end of a channel to the client process. */
typedef struct {
    int64_t client_id;
    Name user;
    Fingerprint key, certificate;
    bool is_read_only; /* for a text command, which makes no account and takes no nickname */
} Login;

/* The database server's answer to a Login. */
typedef struct {
    int64_t client_id;
    int64_t account; /* 0 if there is none */
    int key_count;   /* of the account */
    Fingerprint key;
    Name nickname;    /* as others see it, with any tilde; empty if the key is banned */
    ShortString note; /* why the nickname is not the one that was asked for */
} Welcome;

/* What linking a key would do. */
typedef struct {
    Name nickname; /* that the key would have; may be empty */
    int64_t account;
    int times, saves; /* that the key would bring */
} LinkPreview;

typedef struct {
    Name room;       /* empty for any public one with that mode */
    GameModeId mode; /* of a room that has to be made */
} JoinRequest;

typedef struct {
    GameModeId mode;
    int variant;
} ModeChoice;

typedef struct {
    int level;       /* among the host's maps */
    int tag_variant; /* if the map is one for tag */
} HostMapChoice;

typedef struct {
    PlayerId speaker;
    bool is_own; /* the receiver is the speaker */
    int slot;    /* NO_SLOT in the lobby */
    ShortString text;
    bool has_marker;
    Point marker;
    MapRef map; /* that the marker is on */
} ChatLine;

typedef struct {
    Name name;
    ShortString activity;
    bool can_be_watched;
    bool is_in_public_room;
    GameModeId mode; /* of that room */
    int try_depth;   /* in their try at today's descent, or 0 */
} ListedPlayer;

typedef struct {
    int count;      /* of all the others who are here */
    Name held_room; /* where a slot is held for the receiver */
} PlayerList;

typedef struct {
    MapRef map;
    Time sent;
    Name player;  /* whose snapshot it is */
    Name room;    /* empty for a watcher */
    Name chooser; /* who may change the room's mode; empty in a public one */
    bool may_choose : 1;
    bool is_alone : 1; /* but for bots */
} SnapshotHeader;

typedef struct {
    bool ok;
    ShortString text; /* why not, for the visitor */
} Reply;

typedef struct {
    WriteStatus status;
    ShortString text; /* for the player; may be empty */
} WriteResult;

typedef struct {
    SaveInfo info;
    size_t header_length;
} ListedSave;

#endif
