/* Two accounts in a database, and two runs on the day's descent. */
#ifndef TESTS_SERVER_DB_DESCENTS_FIXTURE_H
#define TESTS_SERVER_DB_DESCENTS_FIXTURE_H

#include "server/db/wanderer.h"
#include "server/test_assets.h"

enum {
    TODAY = 20000,
    A_WHILE = 2 * TICKS_PER_SECOND,
};

extern DbStorage ada, bob;
extern Match *run, *other;

void start(void);

void stop(void);

/* Names the checksum that is stored, as a client that means to replace the save would. */
WriteStatus write_save(DbStorage *storage, WriteKind kind, const char *name, Span text);

WriteStatus save(DbStorage *storage, const char *name, const Match *match);

const History *history_of(DbStorage *storage);

/* Accounts from 100 on, whose tries on that day score 1, 2 and so on. */
void add_crowd(Day day, int count);

/* From quota_cases.c. */
void quota_add_cases(TCase *tests);

#endif
