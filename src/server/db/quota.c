/* How much an account may store, and whether another may be made. */
#include "config.h"

#include "server/db/quota.h"

#define MIB (INT64_C(1) << 20)

typedef struct {
    int64_t new_account, old_account;
} Allowance;

/* No recording gets the last eighth, which is left for settings, histories, nicknames and bans. */
static bool read_allowance(Db *db, Allowance *allowance)
{
    int64_t pages = 0;
    int64_t free_pages = 0;
    int64_t most = 1;
    const bool ok = db_query_number(db, "PRAGMA page_count", (DbValues){0}, &pages) &&
                    db_query_number(db, "PRAGMA freelist_count", (DbValues){0}, &free_pages) &&
                    db_query_number(db, "PRAGMA max_page_count", (DbValues){0}, &most);
    const int64_t eighths = (pages - free_pages) * 8 / most;
    *allowance = eighths < 4   ? (Allowance){128 * MIB, 128 * MIB}
                 : eighths < 6 ? (Allowance){4 * MIB, 32 * MIB}
                 : eighths < 7 ? (Allowance){0, 8 * MIB}
                               : (Allowance){0, 0};
    return ok;
}

bool quota_read_used(Db *db, AccountId account, int64_t *bytes)
{
    return db_query_number(
        db,
        "SELECT (SELECT total(bytes) FROM saves WHERE account = :account)"
        " + (SELECT total(length(recording)) FROM times WHERE account = :account)"
        " + (SELECT total(length(recording)) FROM kept_runs WHERE account = :account)"
        " + (SELECT total(length(recording)) FROM tries JOIN try_recordings ON try = id"
        " WHERE account = :account)",
        (DbValues){.account = account}, bytes);
}

bool quota_read_allowed(Db *db, AccountId account, int64_t *bytes)
{
    Allowance allowance = {0};
    int64_t age = 0;
    const bool ok =
        read_allowance(db, &allowance) &&
        db_query_number(db, "SELECT " DB_TODAY " - created FROM accounts WHERE id = :account",
                        (DbValues){.account = account}, &age);
    *bytes = age < QUOTA_NEW_DAYS ? allowance.new_account : allowance.old_account;
    return ok;
}

bool quota_admits_account(Db *db, bool *is_admitted)
{
    Allowance allowance = {0};
    int64_t made = 0;
    const bool ok = read_allowance(db, &allowance) &&
                    db_query_number(db, "SELECT count(*) FROM accounts WHERE created = " DB_TODAY,
                                    (DbValues){0}, &made);
    *is_admitted = allowance.new_account > 0 && made < QUOTA_ACCOUNTS_PER_DAY;
    return ok;
}
