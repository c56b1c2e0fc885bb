/* The database server's side of one client process. */
#include "config.h"

#include "server/db/db_session.h"

#include "server/db/defeats.h"
#include "server/db/feed.h"
#include "server/db/histories.h"
#include "server/db/leaderboards.h"
#include "server/db/linked_keys.h"
#include "server/db/stored_saves.h"
#include "server/db/tag_scores.h"
#include "server/db/times.h"
#include "server/duration.h"

#define NO_NEW_ACCOUNTS "The arcade takes no more new keys for now, so nothing of yours is saved"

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

/*
 * Moves an account that is keyed by a certificate to the key inside it. If that fails, the login
 * uses the certificate's account, with any ban that it has.
 */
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
    else if (login->key.text[0] && !login->is_read_only && account.id == 0)
        SET_TEXT(welcome.note.text, NO_NEW_ACCOUNTS);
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
    write_job_free(&session->job);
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
        if (account.id == 0)
            return (WriteResult){WRITE_REFUSED, {NO_NEW_ACCOUNTS}};
        send_welcome(session, context, welcome_for(login, &account));
    }
    *id = account.id;
    return (WriteResult){.status = WRITE_DONE};
}

static void report_write(DbSession *session, DbContext *context, WriteResult result)
{
    const Write *write = &session->job.write;
    if (result.status == WRITE_PENDING)
        return;
    context->have_boards_changed |= session->job.has_changed_boards;
    if (result.status == WRITE_FAILED && !result.text.text[0])
        SET_TEXT(result.text.text,
                 log_failure(context, write->kind == WRITE_RECORD          ? "that time"
                                      : write->key.kind == STORED_SETTINGS ? "your settings"
                                                                           : "your run")
                     .text);
    channel_send(&session->channel, MSG_WRITTEN, &result, sizeof result, (Span){0});
}

/* The key may have been banned or linked while its run was being verified. */
void db_session_verify(DbSession *session, DbContext *context)
{
    WriteJob *job = &session->job;
    if (!verifier_step(job->verifier))
        return;
    const WriteResult opened = open_account(session, context, &job->account);
    report_write(session, context, opened.status == WRITE_DONE ? write_job_finish(job) : opened);
    write_job_free(job);
}

static void handle_write(DbSession *session, DbContext *context, Message message)
{
    WriteJob *job = &session->job;
    Write write;
    if (job->verifier || !message_read(&message, &write, sizeof write))
        return;
    *job = (WriteJob){.db = &context->db, .today = context->today, .write = write};
    const WriteResult opened = open_account(session, context, &job->account);
    report_write(session, context,
                 opened.status == WRITE_DONE ? write_job_start(job, context->assets, message.bytes)
                                             : opened);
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
    case STORED_HISTORY:
    case STORED_RUN:
        return histories_read(db, account, key, text);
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
    const WriteResult opened = open_account(session, context, &id);
    const WriteStatus status = opened.status;
    if (status == WRITE_REFUSED)
        return opened.text.text[0] ? NO_NEW_ACCOUNTS : "A nickname needs an ssh key.";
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

static Reply answer_about_nickname(DbSession *session, DbContext *context, Message message)
{
    const char *fault = set_nickname(session, context, message);
    return (Reply){!fault, shortf("%s", fault ? fault : "")};
}

/* The Welcome goes before the reply, so the client has it by the time that it reads that. */
static Reply answer_about_keys(DbSession *session, DbContext *context, Message message,
                               Buffer *body)
{
    KeyRequest request = {&context->db, &context->codes,         &session->login,
                          {0},          &session->wrong_guesses, context->now};
    AccountId id = 0;
    const WriteResult opened = open_account(session, context, &id);
    const WriteStatus status = opened.status;
    if (opened.text.text[0])
        return (Reply){false, {NO_NEW_ACCOUNTS}};
    if (status != WRITE_DONE || !find_account(session, context, &request.account))
        return (Reply){false,
                       shortf(status == WRITE_REFUSED ? "That needs an ssh key."
                                                      : "The arcade could not save your account.")};
    const Reply reply = linked_keys_answer(&request, message, body);
    if (reply.ok && (message.type == MSG_LINK || message.type == MSG_UNLINK)) {
        context->have_keys_changed = context->have_boards_changed = true;
        db_session_refresh(session, context);
    }
    return reply;
}

static bool answer_about_boards(const BoardReader *reader, Message message, Buffer *body)
{
    BoardGroup group;
    RunRef run;
    DailyFloor floor;
    int most = 0;
    switch (message.type) {
    case MSG_LEADERBOARDS:
        if (message_read(&message, &group, sizeof group))
            leaderboards_read(reader, group, body);
        return body->length > 0;
    case MSG_READ_RUN:
        return message_read(&message, &run, sizeof run) &&
               leaderboards_read_run(reader->db, run, body) && body->length > 0;
    case MSG_MEMORIALS:
        return message_read(&message, &floor, sizeof floor) &&
               tries_read_memorials(reader->db, floor, body);
    case MSG_FEED:
        return message_read(&message, &most, sizeof most) && feed_read(reader->db, most, body);
    default:
        return defeats_take(reader->db, reader->account, body);
    }
}

static Reply answer(DbSession *session, DbContext *context, Message message, Buffer *body)
{
    Account account;
    if (!find_account(session, context, &account))
        return (Reply){false, {"The arcade cannot read its database."}};
    const AccountId id = account.is_banned ? 0 : account.id;
    const BoardReader reader = {&context->db, context->assets, id, context->today};
    switch (message.type) {
    case MSG_READ:
        return (Reply){.ok = read_item(&context->db, id, message, body) && body->length > 0};
    case MSG_LIST_SAVES:
        return (Reply){.ok = stored_saves_list(&context->db, id, body)};
    case MSG_SET_NICKNAME:
        return answer_about_nickname(session, context, message);
    case MSG_LIST_KEYS:
    case MSG_MAKE_CODE:
    case MSG_WITHDRAW_CODE:
    case MSG_TRY_CODE:
    case MSG_LINK:
    case MSG_UNLINK:
        return answer_about_keys(session, context, message, body);
    default:
        return (Reply){.ok = answer_about_boards(&reader, message, body)};
    }
}

void db_session_handle(DbSession *session, DbContext *context, Message message)
{
    if (message.type == MSG_WRITE) {
        handle_write(session, context, message);
    } else if (message.type >= MSG_READ && message.type <= MSG_TAKE_DEFEATS) {
        Buffer body = {0};
        const Reply reply = answer(session, context, message, &body);
        channel_send(&session->channel, MSG_REPLY, &reply, sizeof reply, buffer_span(&body));
        buffer_free(&body);
    }
}

void db_context_handle(DbContext *context, Message message)
{
    TagResult result;
    if (message.type != MSG_TAG_RESULT || !message_read(&message, &result, sizeof result))
        return;
    if (tag_scores_add(&context->db, result, context->today))
        context->have_boards_changed |= result.is_winner;
    else
        log_failure(context, "a result of tag");
}
