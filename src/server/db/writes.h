/* Stores what a client process has written, once it has passed the server's checks. */
#ifndef CUB3D_SERVER_DB_WRITES_H
#define CUB3D_SERVER_DB_WRITES_H

#include "server/db/tries.h"
#include "server/db/verifier.h"

/* One write. Starts as {0} but for the first four fields. */
typedef struct {
    Db *db;
    AccountId account;
    Day today;
    Write write;        /* untrusted */
    Verifier *verifier; /* while its recording is being checked, or NULL */
    bool is_try;
    Day try_day;
    Try stored_try; /* as it was when the verifier was given its text */
    bool has_changed_boards;
} WriteJob;

/*
 * After WRITE_PENDING, the caller runs the verifier to its end, and then calls the other two. A
 * WRITE_FAILED with no text has its reason in the database's error.
 */
WriteResult write_job_start(WriteJob *job, Assets *assets, Span text);
WriteResult write_job_finish(WriteJob *job);
void write_job_free(WriteJob *job);

#endif
