/* The database server's side of one client process. */
#include "config.h"

#include "server/db/db_session.h"

#include <inttypes.h>

#include "server/db/linked_keys.h"
#include "server/db/stored_saves.h"
#include "server/db/times.h"
#include "server/duration.h"

enum {
    MAX_SETTINGS_BYTES = 64 << 10
};

/* A tilde, which no nickname has, marks whoever does not own the name. */
static Welcome welcome_for(const Login *login, const Account *account)
{
    const char *fault = nickname_fault(login->user.text);
    const char *asked = account->wanted.text[0] ? account->wanted.text
                        : fault                 ? "anon"
                                                : login->user.text;
    Welcome welcome = {.client_id = login->client_id,
                       .account = account->id,
                       .key = login->key,
                       .nickname = account->nickname};
    if (account->is_banned)
        welcome.nickname = name_of("");
    else if (account->id == 0)
        welcome.nickname = name_of(shortf("~%s", asked).text);
    else if (!account->nickname.text[0])
        welcome.nickname = name_of(shortf("%s~%d", asked, (int)(account->id % 100000)).text);
    if (account->is_banned)
        SET_TEXT(welcome.note.text, shortf("the host has banned this key%s",
                                           duration_phrase(account->seconds_banned).text)
                                        .text);
    else if (account->wanted.text[0])
        SET_TEXT(
            welcome.note.text,
            shortf("Another key holds that nickname, so you are %s", welcome.nickname.text).text);
    else if (fault && !account->nickname.text[0])
        SET_TEXT(welcome.note.text, fault);
    return welcome;
}

static ShortString log_failure(const DbContext *context, const char *what)
{
    print_error("cannot store %s: %s", what, context->db.error.text);
    return shortf("The arcade could not save %s, and will keep trying", what);
}

/* The account is looked up for each request, so that a ban or a removal takes effect at once. */
static bool find_account(const DbSession *session, DbContext *context, Account *account)
{
    *account = (Account){0};
    return !session->login.key.text[0] || accounts_find(&context->db, &session->login.key, account);
}

static void send_welcome(DbSession *session, DbContext *context, Welcome welcome)
{
    session->account = welcome.account;
    session->key_count = welcome.key_count = linked_keys_count(&context->db, welcome.account);
    channel_send(&context->game_server, MSG_WELCOME, &welcome, sizeof welcome, (Span){0});
    channel_send(&session->channel, MSG_WELCOME, &welcome, sizeof welcome, (Span){0});
}

/* Moves an account that is keyed by a certificate to the key inside it. If that fails, the login
 * uses the certificate's account, with any ban that it has. */
static void adopt_certificate(Login *login, DbContext *context)
{
    if (login->certificate.text[0] &&
        !accounts_adopt_certificate(&context->db, &login->certificate, &login->key)) {
        log_failure(context, "an account");
        login->key = login->certificate;
    }
}

void db_session_open(DbSession *session, DbContext *context, const Login *login, int socket)
{
    *session = (DbSession){.channel = channel_open(socket, MAX_DB_MESSAGE), .login = *login};
    adopt_certificate(&session->login, context);
    Account account;
    const bool ok =
        find_account(session, context, &account) &&
        (!login->key.text[0] || login->is_read_only ||
         accounts_log_in(&context->db, &session->login.key, login->user.text, &account));
    Welcome welcome = welcome_for(login, &account);
    if (!ok)
        SET_TEXT(welcome.note.text, log_failure(context, "your account").text);
    send_welcome(session, context, welcome);
}

/* A key that was unlinked gets an account of its own when it next stores something. */
void db_session_refresh(DbSession *session, DbContext *context)
{
    Account account;
    if (find_account(session, context, &account) &&
        (account.id != session->account ||
         linked_keys_count(&context->db, account.id) != session->key_count))
        send_welcome(session, context, welcome_for(&session->login, &account));
}

void db_session_close(DbSession *session, DbContext *context)
{
    link_codes_withdraw(&context->codes, session->login.client_id);
    channel_close(&session->channel);
    verifier_destroy(session->verifier);
    session->verifier = NULL;
}

/* The account to write to, which is made now if it could not be at the login. */
static WriteResult open_account(DbSession *session, DbContext *context, AccountId *id)
{
    const Login *login = &session->login;
    Account account;
    if (!find_account(session, context, &account))
        return (WriteResult){.status = WRITE_FAILED};
    if (!login->key.text[0] || login->is_read_only || account.is_banned)
        return (WriteResult){.status = WRITE_REFUSED};
    if (account.id == 0) {
        if (!accounts_log_in(&context->db, &login->key, login->user.text, &account))
            return (WriteResult){.status = WRITE_FAILED};
        send_welcome(session, context, welcome_for(login, &account));
    }
    *id = account.id;
    return (WriteResult){.status = WRITE_DONE};
}

static void send_result(DbSession *session, const DbContext *context, WriteResult result,
                        const char *what)
{
    if (result.status == WRITE_FAILED && !result.text.text[0])
        SET_TEXT(result.text.text, log_failure(context, what).text);
    channel_send(&session->channel, MSG_WRITTEN, &result, sizeof result, (Span){0});
}

static ShortString describe_standing(Standing standing, MapId map, Day today)
{
    if (map.kind == MAP_DAILY && map.day < today - 1)
        return shortf("Saved. That day's board has closed.");
    return shortf(standing.is_new_best ? "Saved. Your best is number %" PRId64 " on the board."
                                       : "Your best is still number %" PRId64 " on the board.",
                  standing.place);
}

static WriteResult store_time(DbSession *session, DbContext *context)
{
    const Verifier *verifier = session->verifier;
    if (!verifier || !verifier_has_passed(verifier))
        return (WriteResult){WRITE_REFUSED, {"That time could not be verified, and was not saved"}};
    const Match *match = verifier->match;
    const FinishedRun run = {match_run_name(match), match->map->fingerprint,
                             match_solo_player(match)->ticks, buffer_span(&verifier->text)};
    AccountId account = 0;
    Standing standing = {0};
    WriteResult result = open_account(session, context, &account);
    if (result.status == WRITE_DONE && !times_add(&context->db, account, &run, &standing))
        result.status = WRITE_FAILED;
    if (result.status == WRITE_DONE)
        SET_TEXT(result.text.text,
                 describe_standing(standing, match->map->id, context->today).text);
    return result;
}

void db_session_verify(DbSession *session, DbContext *context)
{
    if (session->verifier && !verifier_step(session->verifier))
        return;
    send_result(session, context, store_time(session, context), "that time");
    verifier_destroy(session->verifier);
    session->verifier = NULL;
}

static WriteResult write_settings(Db *db, AccountId account, const Write *write, Span text)
{
    if (text.length > MAX_SETTINGS_BYTES)
        return (WriteResult){.status = WRITE_REFUSED};
    const bool ok = db_run(db,
                           write->kind == WRITE_SETTINGS
                               ? "INSERT OR REPLACE INTO settings VALUES (:account, :body)"
                               : "DELETE FROM settings WHERE account = :account",
                           (DbValues){.account = account, .body = text});
    return (WriteResult){.status = ok ? WRITE_DONE : WRITE_FAILED};
}

/* A record's map and time come from replaying it, not from the Write. Setting a ghost aside does
 * nothing, since a ghost here is the recording of a stored time. */
static void handle_write(DbSession *session, DbContext *context, Message message)
{
    Write write;
    AccountId account = 0;
    if (session->verifier || !message_read(&message, &write, sizeof write))
        return;
    write.key.name.text[sizeof write.key.name.text - 1] = '\0';
    if (write.kind == WRITE_RECORD) {
        session->verifier = verifier_create(context->assets, message.bytes, context->today);
        db_session_verify(session, context);
        return;
    }
    WriteResult result = open_account(session, context, &account);
    if (result.status == WRITE_DONE && write.key.kind == STORED_SETTINGS)
        result = write_settings(&context->db, account, &write, message.bytes);
    else if (result.status == WRITE_DONE && write.key.kind == STORED_SAVE)
        result = stored_saves_write(&context->db, account, &write, message.bytes);
    send_result(session, context, result,
                write.key.kind == STORED_SAVE ? "your run" : "your settings");
}

static bool read_item(Db *db, AccountId account, Message message, Buffer *text)
{
    StorageKey key;
    if (!message_read(&message, &key, sizeof key))
        return false;
    key.name.text[sizeof key.name.text - 1] = '\0';
    switch (key.kind) {
    case STORED_SETTINGS:
        return db_query_bytes(db, "SELECT body FROM settings WHERE account = :account",
                              (DbValues){.account = account}, text);
    case STORED_PROGRESS:
        return times_read_progress(db, account, text);
    case STORED_SAVE:
        return stored_saves_read(db, account, key.name, text);
    default:
        return times_read_run(db, account, key, text);
    }
}

/* NULL once the nickname is the account's, and otherwise why not. */
static const char *set_nickname(DbSession *session, DbContext *context, Message message)
{
    Name name = {""};
    AccountId id = 0;
    bool is_taken = false;
    message_read(&message, &name, sizeof name);
    name = name_terminated(name);
    if (nickname_fault(name.text))
        return nickname_fault(name.text);
    const WriteStatus status = open_account(session, context, &id).status;
    if (status == WRITE_REFUSED)
        return "A nickname needs an ssh key.";
    if (status != WRITE_DONE || !accounts_set_nickname(&context->db, id, name.text, &is_taken)) {
        log_failure(context, "a nickname");
        return "The arcade could not save your nickname.";
    }
    if (is_taken)
        return "Another key holds that nickname, or one that looks like it.";
    send_welcome(session, context,
                 welcome_for(&session->login, &(Account){.id = id, .nickname = name}));
    return NULL;
}

/* The Welcome goes before the reply, so the client has it by the time that it reads that. */
static Reply answer_about_keys(DbSession *session, DbContext *context, Message message,
                               Buffer *body)
{
    KeyRequest request = {&context->db, &context->codes,         &session->login,
                          {0},          &session->wrong_guesses, context->now};
    AccountId id = 0;
    const WriteStatus status = open_account(session, context, &id).status;
    if (status != WRITE_DONE || !find_account(session, context, &request.account))
        return (Reply){false,
                       shortf(status == WRITE_REFUSED ? "That needs an ssh key."
                                                      : "The arcade could not save your account.")};
    const Reply reply = linked_keys_answer(&request, message, body);
    if (reply.ok && (message.type == MSG_LINK || message.type == MSG_UNLINK)) {
        context->have_keys_changed = true;
        db_session_refresh(session, context);
    }
    return reply;
}

static Reply answer(DbSession *session, DbContext *context, Message message, Buffer *body)
{
    Account account;
    if (!find_account(session, context, &account))
        return (Reply){false, {"The arcade cannot read its database."}};
    const AccountId id = account.is_banned ? 0 : account.id;
    Reply reply = {.ok = true};
    if (message.type == MSG_READ) {
        reply.ok = read_item(&context->db, id, message, body) && body->length > 0;
    } else if (message.type == MSG_LIST_SAVES) {
        reply.ok = stored_saves_list(&context->db, id, body);
    } else if (message.type == MSG_LEADERBOARDS) {
        times_read_leaderboards(&context->db, context->assets, context->today, body);
    } else if (message.type >= MSG_LIST_KEYS && message.type <= MSG_UNLINK) {
        reply = answer_about_keys(session, context, message, body);
    } else {
        const char *fault = set_nickname(session, context, message);
        reply.ok = !fault;
        SET_TEXT(reply.text.text, fault ? fault : "");
    }
    return reply;
}

void db_session_handle(DbSession *session, DbContext *context, Message message)
{
    if (message.type == MSG_WRITE) {
        handle_write(session, context, message);
    } else if (message.type >= MSG_READ && message.type <= MSG_SET_NICKNAME) {
        Buffer body = {0};
        const Reply reply = answer(session, context, message, &body);
        channel_send(&session->channel, MSG_REPLY, &reply, sizeof reply, buffer_span(&body));
        buffer_free(&body);
    }
}
