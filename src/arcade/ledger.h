/* What the arcade keeps, in SQLite: accounts, their times and their files. */
#ifndef CUB3D_ARCADE_LEDGER_H
#define CUB3D_ARCADE_LEDGER_H

#include <sqlite3.h>

#include "arcade/protocol.h"

enum {
    LEDGER_VERSION = 1,
    LEDGER_MAX_PAUSED = 8, /* runs for each account; the oldest give way */
};

/* Any function that returns false has left the reason here. */
typedef struct {
    sqlite3 *database;
    ShortString fault;
} Ledger;

/* 0 is a guest's, and has nothing. */
typedef int64_t AccountId;

typedef struct {
    AccountId id;
    Name nickname; /* empty if the one asked for is another's */
    bool is_banned;
} Account;

/* Close it either way. */
bool ledger_open(Ledger *ledger, const char *path);
void ledger_close(Ledger *ledger);

/* An unknown key has the account 0. */
bool ledger_find(Ledger *ledger, Fingerprint key, Account *account);

/* Makes the key's account if need be, and gives it the nickname unless another has that. */
bool ledger_enrol(Ledger *ledger, Fingerprint key, Name nickname, Account *account);

/* Once it has returned true, the time is on the disk. `place` counts from 1, for the account's
 * best. */
bool ledger_add_time(Ledger *ledger, AccountId account, MapName map, int64_t ticks, Span recording,
                     int *place);

/* As the text of a progress file. */
bool ledger_read_progress(Ledger *ledger, AccountId account, Buffer *text);

bool ledger_read_board(Ledger *ledger, MapName map, Board *board);

/* An empty name is that of the settings, and any other a paused run's. An empty body removes it. */
bool ledger_put_file(Ledger *ledger, AccountId account, MapName name, Span body);

typedef void LedgerReader(void *context, MapName name, Span body);

/* The oldest first. */
bool ledger_read_files(Ledger *ledger, AccountId account, LedgerReader *reader, void *context);

/* The account's own best run on a map, or else the three best of others. */
bool ledger_read_runs(Ledger *ledger, AccountId account, MapName map, bool own,
                      LedgerReader *reader, void *context);

typedef enum {
    VERDICT_REMOVE, /* the nickname, with its times and files */
    VERDICT_BAN,    /* the key; its times leave the boards */
    VERDICT_PARDON,
} Verdict;

/* `whom` is a nickname or a fingerprint. */
bool ledger_judge(Ledger *ledger, Verdict verdict, const char *whom);

#endif
