/* The accounts in the database. */
#include "config.h"

#include "server/db/accounts.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "server/db/histories.h"
#include "server/db/quota.h"
#include "server/db/tag_scores.h"
#include "server/db/tries.h"

#define MATCHES_WHOM                                                                               \
    "(id = (SELECT account FROM account_keys WHERE key = :name) OR same_name(nickname, :name))"

static void read_account(sqlite3_stmt *row, void *account)
{
    *(Account *)account = (Account){sqlite3_column_int64(row, 0), name_of(db_column_text(row, 1)),
                                    name_of(db_column_text(row, 2)),
                                    sqlite3_column_int(row, 3) != 0, sqlite3_column_int64(row, 4)};
}

bool accounts_find(Db *db, const Fingerprint *key, Account *account)
{
    *account = (Account){0};
    return db_query(db,
                    "SELECT id, nickname, wanted, " ACCOUNT_IS_KEPT_OUT ", " ACCOUNT_SECONDS_BANNED
                    " FROM accounts WHERE id = (SELECT account FROM account_keys WHERE key = :key)",
                    (DbValues){.key = key->text}, read_account, account);
}

/* Every table that refers to an account takes part. A row that `into` has a match for stays. */
static bool move_rows(Db *db, DbValues values)
{
    Buffer statements = {0};
    bool ok =
        db_query_bytes(db,
                       "SELECT printf('UPDATE OR IGNORE %s SET %s = :account WHERE %s = :other',"
                       " t.name, f.\"from\", f.\"from\") || char(0) FROM sqlite_master AS t,"
                       " pragma_foreign_key_list(t.name) AS f WHERE f.\"table\" = 'accounts'",
                       values, &statements);
    for (const char *sql = NULL; ok && (sql = buffer_next_string(&statements, sql));)
        ok = db_run(db, sql, values);
    buffer_free(&statements);
    return ok;
}

bool accounts_merge(Db *db, const Account *from, AccountId into)
{
    static const char *const rest[] = {
        /* What is left has a name that the other's saves use, and becomes a further run there. */
        "UPDATE OR IGNORE saves SET account = :account, name = name || '~' || id"
        " WHERE account = :other",
        "UPDATE accounts SET (banned, banned_until, kicked_until) = (SELECT max(banned),"
        " max(banned_until), max(kicked_until) FROM accounts WHERE id IN (:account, :other))"
        " WHERE id = :account",
        "DELETE FROM accounts WHERE id = :other",
        "UPDATE accounts SET nickname = :name, wanted = NULL WHERE id = :account"
        " AND nickname IS NULL AND :name != ''",
    };
    const DbValues values = {.account = into, .other = from->id, .name = from->nickname.text};
    bool ok = db_run(db,
                     "DELETE FROM times AS t WHERE account = :account AND ticks > (SELECT ticks"
                     " FROM times WHERE account = :other AND map = t.map AND layout = t.layout)",
                     values) &&
              tries_drop_duplicates(db, from->id, into) && histories_merge(db, from->id, into) &&
              tag_scores_merge(db, from->id, into) && move_rows(db, values);
    for (int i = 0; ok && i < COUNT_OF(rest); i++)
        ok = db_run(db, rest[i], values);
    return ok;
}

/* Where both have an account, the certificate's is merged into the key's. */
bool accounts_adopt_certificate(Db *db, const Fingerprint *certificate, const Fingerprint *key)
{
    Account old;
    Account current;
    if (!accounts_find(db, certificate, &old) || !accounts_find(db, key, &current))
        return false;
    if (old.id == 0 || old.id == current.id)
        return true;
    if (current.id == 0)
        return db_run(db, "UPDATE accounts SET key = :key WHERE key = :name",
                      (DbValues){.key = key->text, .name = certificate->text});
    return db_end(db, db_begin(db, true) && accounts_merge(db, &old, current.id));
}

/* Unless the key has one. */
static bool make_account(Db *db, const char *key)
{
    return db_run(db,
                  "INSERT INTO accounts (key, created) SELECT :key, " DB_TODAY
                  " WHERE NOT EXISTS (SELECT 1 FROM account_keys WHERE key = :key)",
                  (DbValues){.key = key});
}

/* It is one statement, since after a reload two database servers may be asked for the same name. */
bool accounts_set_nickname(Db *db, AccountId account, const char *nickname, bool *is_taken)
{
    const bool ok = db_run(
        db,
        "UPDATE accounts SET nickname = :name, wanted = NULL WHERE id = :account AND NOT EXISTS"
        " (SELECT 1 FROM accounts WHERE id != :account AND looks_like(nickname, :name))",
        (DbValues){.account = account, .name = nickname});
    *is_taken = ok && sqlite3_changes(db->handle) == 0;
    return ok;
}

/* An account that has not yet asked for a nickname asks for `user`, unless that is not valid. */
static bool ask_for_nickname(Db *db, const Fingerprint *key, const char *user, Account *account)
{
    const DbValues values = {.key = key->text, .name = nickname_fault(user) ? NULL : user};
    bool is_taken = false;
    bool is_admitted = true;
    if (account->id == 0 && !quota_admits_account(db, &is_admitted))
        return false;
    if (!is_admitted)
        return true;
    if (!account->wanted.text[0] &&
        !(make_account(db, key->text) &&
          db_run(db,
                 "UPDATE accounts SET wanted = :name"
                 " WHERE id = (SELECT account FROM account_keys WHERE key = :key)",
                 values) &&
          accounts_find(db, key, account)))
        return false;
    return !account->wanted.text[0] ||
           (accounts_set_nickname(db, account->id, account->wanted.text, &is_taken) &&
            accounts_find(db, key, account));
}

bool accounts_log_in(Db *db, const Fingerprint *key, const char *user, Account *account)
{
    if (!accounts_find(db, key, account))
        return false;
    if (account->is_banned || account->nickname.text[0])
        return true;
    Account changed = *account;
    if (!db_end(db, db_begin(db, true) && ask_for_nickname(db, key, user, &changed)))
        return false;
    *account = changed;
    return true;
}

bool accounts_moderate(Db *db, AdminAction action, const char *target, int64_t seconds)
{
    static const char *const statements[] = {
        [ADMIN_REMOVE] = "DELETE FROM accounts WHERE " MATCHES_WHOM " AND NOT " ACCOUNT_IS_KEPT_OUT,
        [ADMIN_BAN] = "UPDATE accounts SET banned = :number = 0, banned_until = (:number > 0) * "
                      "(:number + " DB_NOW ") WHERE " MATCHES_WHOM,
        [ADMIN_KICK] =
            "UPDATE accounts SET kicked_until = :number + " DB_NOW " WHERE " MATCHES_WHOM,
        [ADMIN_PARDON] = "UPDATE accounts SET banned = 0, banned_until = 0, kicked_until = 0 "
                         "WHERE " MATCHES_WHOM,
    };
    const DbValues values = {.name = target, .number = seconds};
    const bool is_key = strncmp(target, "SHA256:", strlen("SHA256:")) == 0;
    if (((action == ADMIN_BAN || action == ADMIN_KICK) && is_key && !make_account(db, target)) ||
        !db_run(db, statements[action], values))
        return false;
    db->error =
        shortf("there is no such account%s", action == ADMIN_REMOVE ? ", or it is banned" : "");
    return sqlite3_changes(db->handle) > 0;
}
