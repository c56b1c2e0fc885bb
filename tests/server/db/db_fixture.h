/* A real database server on the scratch folder's arcade.db, and clients for it. */
#ifndef TESTS_SERVER_DB_DB_FIXTURE_H
#define TESTS_SERVER_DB_DB_FIXTURE_H

#include "cub3d/store/profile.h"
#include "server/client/db_storage.h"
#include "server/db/accounts.h"
#include "support/suite.h"

/* The date for this process and the server, which follows it if it starts after the first call. */
void db_fixture_set_today(Day day);

/* Its standard error goes to the file "log". */
void db_fixture_start(void);

/* Every client must have closed. */
void db_fixture_stop(void);

/* While it is paused, requests pile up unread. */
void db_fixture_pause(bool is_paused);

void db_fixture_fill_disk(bool is_full);

/* Where the game server would read each Welcome. */
Channel *db_fixture_welcomes(void);

/* The fingerprint is "SHA256:" and `key`, or empty for a guest if `key` is. */
Login login_of(const char *user, const char *key);

void db_fixture_connect(DbStorage *storage, Login login);

/* Logs in and out again. */
Welcome db_fixture_visit(Login login);

/* Waits for the result of the write that is under way. */
WriteStatus db_fixture_wait(DbStorage *storage);

WriteStatus db_fixture_write(DbStorage *storage, Write write, Span text);

/* Makes every write that is due at `now`, and waits for each. */
void db_fixture_sync(Profile *profile, Time now);

/* These two use a connection of their own. The first gives the last row's first column, or 0. */
int64_t db_fixture_query(const char *sql);
bool db_fixture_moderate(AdminAction action, const char *target);

#endif
