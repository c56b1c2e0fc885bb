/* The keys of an account. */
#include "config.h"

#include "server/db/linked_keys.h"

#include "server/db/stored_saves.h"

static const Reply DONE = {.ok = true};

static Reply refuse(const char *why)
{
    return (Reply){false, shortf("%s", why)};
}

static Reply fail(const Db *db)
{
    print_error("cannot store a change of keys: %s", db->error.text);
    return refuse("The arcade could not save that, and nothing has changed.");
}

/* 0 on failure. */
static int64_t count_of(Db *db, const char *sql, DbValues values)
{
    int64_t count = 0;
    db_query_number(db, sql, values, &count);
    return count;
}

int linked_keys_count(Db *db, AccountId account)
{
    return (int)count_of(db, "SELECT count(*) FROM account_keys WHERE account = :account",
                         (DbValues){.account = account});
}

static void read_key(sqlite3_stmt *row, void *list)
{
    Fingerprint key = {""};
    SET_TEXT(key.text, db_column_text(row, 0));
    buffer_append(list, &key, sizeof key);
}

static Reply list_keys(const KeyRequest *request, Buffer *list)
{
    return (Reply){.ok = db_query(request->db,
                                  "SELECT key FROM account_keys WHERE account = :account",
                                  (DbValues){.account = request->account.id}, read_key, list)};
}

static Reply make_code(const KeyRequest *request)
{
    if (linked_keys_count(request->db, request->account.id) >= ACCOUNT_MAX_KEYS)
        return refuse("The account has all the keys that it can have; unlink one first.");
    const ShortString code =
        link_codes_make(request->codes, request->login, request->account.id, request->now);
    return code.text[0] ? (Reply){true, code} : refuse("The arcade could not make a code.");
}

/* NULL if the key may join that account, and otherwise why not. */
static const char *link_fault(const KeyRequest *request, AccountId target)
{
    Db *db = request->db;
    const DbValues both = {.account = target, .other = request->account.id};
    const int keys = linked_keys_count(db, target);
    if (target == request->account.id)
        return "That code is this account's own. Type it on the other computer.";
    if (linked_keys_count(db, request->account.id) > 1)
        return "This key is linked to others. Show a code here instead, and type it there.";
    if (keys == 0 || keys >= ACCOUNT_MAX_KEYS)
        return "That account cannot take another key.";
    if (count_of(db, "SELECT count(*) FROM saves WHERE account IN (:account, :other)", both) >
            SAVE_QUOTA_COUNT ||
        count_of(db, "SELECT total(bytes) FROM saves WHERE account IN (:account, :other)", both) >
            SAVE_QUOTA_BYTES)
        return "The two have too many unfinished runs for one account; forget some first.";
    return NULL;
}

static Reply preview_link(const KeyRequest *request, const Account *target, Buffer *body)
{
    Db *db = request->db;
    const DbValues own = {.account = request->account.id};
    const LinkPreview preview = {
        .nickname = target->nickname.text[0] ? target->nickname : request->account.nickname,
        .account = target->id,
        .times = (int)count_of(db, "SELECT count(*) FROM times WHERE account = :account", own),
        .saves = (int)count_of(db, "SELECT count(*) FROM saves WHERE account = :account", own)};
    buffer_append(body, &preview, sizeof preview);
    return DONE;
}

static Reply link_key(const KeyRequest *request, LinkCode code)
{
    Db *db = request->db;
    const DbValues values = {.account = code.account, .key = request->login->key.text};
    if (!db_end(db, db_begin(db, true) && accounts_merge(db, &request->account, code.account) &&
                        db_run(db, "INSERT INTO linked_keys VALUES (:key, :account)", values)))
        return fail(db);
    link_codes_withdraw(request->codes, code.client_id);
    return DONE;
}

static Reply try_code(const KeyRequest *request, Message message, Buffer *body)
{
    ShortString typed = {""};
    message_read(&message, &typed, sizeof typed);
    typed.text[sizeof typed.text - 1] = '\0';
    if (*request->wrong_guesses >= LINK_MAX_GUESSES)
        return refuse("That was too many wrong codes. Connect again, and use a new one.");
    if (!link_code_is_whole(typed.text))
        return refuse("A code has eight letters and digits.");
    const LinkCode *code = link_codes_guess(request->codes, typed.text, request->now);
    *request->wrong_guesses += !code;
    if (!code)
        return refuse("That code is wrong, or is no longer shown on the other computer.");
    Account target;
    if (!accounts_find(request->db, &code->key, &target))
        return fail(request->db);
    /* The key that made the code may have been banned, removed or unlinked since. */
    const char *fault = target.id != code->account || target.is_banned
                            ? "That account cannot take another key."
                            : link_fault(request, target.id);
    return fault                      ? refuse(fault)
           : message.type == MSG_LINK ? link_key(request, *code)
                                      : preview_link(request, &target, body);
}

/* If the first key goes, the oldest of the others takes its place. */
static Reply unlink_key(const KeyRequest *request, Message message)
{
    Db *db = request->db;
    Fingerprint key = {""};
    message_read(&message, &key, sizeof key);
    key.text[sizeof key.text - 1] = '\0';
    const DbValues values = {.account = request->account.id, .key = key.text};
    if (!count_of(db, "SELECT 1 FROM account_keys WHERE key = :key AND account = :account", values))
        return refuse("That is not a key of this account.");
    if (linked_keys_count(db, request->account.id) < 2)
        return refuse("An account keeps its last key.");
    const bool ok = db_begin(db, true) &&
                    db_run(db,
                           "UPDATE accounts SET key = (SELECT key FROM linked_keys WHERE"
                           " account = :account ORDER BY rowid LIMIT 1) WHERE key = :key",
                           values) &&
                    db_run(db,
                           "DELETE FROM linked_keys WHERE key IN"
                           " (:key, (SELECT key FROM accounts WHERE id = :account))",
                           values);
    return db_end(db, ok) ? DONE : fail(db);
}

Reply linked_keys_answer(const KeyRequest *request, Message message, Buffer *body)
{
    switch (message.type) {
    case MSG_LIST_KEYS:
        return list_keys(request, body);
    case MSG_MAKE_CODE:
        return make_code(request);
    case MSG_WITHDRAW_CODE:
        link_codes_withdraw(request->codes, request->login->client_id);
        return DONE;
    case MSG_UNLINK:
        return unlink_key(request, message);
    default:
        return try_code(request, message, body);
    }
}
