/*
 * libFuzzer: any messages from client processes to the database server, and any names. A client's
 * first message is its ssh user name.
 */
#include "config.h"

#include <assert.h>
#include <stdlib.h>
#include <sys/socket.h>

#include "cub3d/base/text.h"
#include "fuzz/fuzz.h"
#include "fuzz/steps.h"
#include "server/db/db_session.h"

enum {
    CLIENTS = 4,
    MAX_STEPS = 30,
    MAX_SLICES = 8, /* of a record's verification, for each step */
};

typedef struct {
    bool is_connected;
    DbSession session;
    Channel far_end;
} Visit;

static Channel open_pair(int *other_end)
{
    int ends[2];
    const bool is_paired = socket_pair(SOCK_STREAM, ends);
    assert(is_paired);
    *other_end = ends[1];
    return channel_open(ends[0], MAX_DB_MESSAGE);
}

/* Two clients share a key, one of them through a certificate, and the last is a guest. */
static void log_in(Visit *visit, int number, DbContext *context, Span user)
{
    static const Login logins[CLIENTS] = {
        {.key = {"a"}}, {.key = {"a"}, .certificate = {"b"}}, {.key = {"b"}}, {.key = {""}}};
    Login login = logins[number];
    login.client_id = number;
    int socket = -1;
    login.user = nickname_from_user(shortf("%.*s", (int)user.length, user.start).text);
    assert(name_equals(login.user.text, login.user.text));
    visit->far_end = open_pair(&socket);
    visit->is_connected = true;
    db_session_open(&visit->session, context, &login, socket);
}

/* Whatever went in, what comes out is whole messages, and a nickname is safe to show. */
static void drain(Channel *channel)
{
    Welcome welcome;
    channel_fill(channel);
    for (Message message; channel_take(channel, &message);) {
        assert(message.type >= MSG_REPLY && message.type <= MSG_WELCOME);
        if (message.type == MSG_WELCOME && message_read(&message, &welcome, sizeof welcome))
            for (Span rest = span_of(welcome.nickname.text); rest.length > 0;) {
                const Character character = text_next(&rest);
                assert(character.width > 0);
            }
    }
    assert(!channel->is_closed);
}

/* No fuzzer would guess a code, so an empty message about one carries the newest. */
static Message with_code(Message message, const LinkCodes *codes, ShortString *code)
{
    if ((message.type != MSG_TRY_CODE && message.type != MSG_LINK) || message.bytes.length > 0 ||
        codes->count == 0)
        return message;
    *code = shortf("%.*s", LINK_CODE_LENGTH, codes->items[codes->count - 1].symbols);
    return (Message){message.type, {code->text, sizeof code->text}};
}

static void check_tables(Db *db)
{
    static const char *const faults[] = {
        "SELECT count(*) FROM accounts a JOIN accounts b ON a.id != b.id"
        " WHERE a.nickname NOT NULL AND looks_like(a.nickname, b.nickname)",
        "SELECT count(*) - count(DISTINCT key) FROM account_keys",
        "SELECT count(*) FROM saves"
        " WHERE bytes != (SELECT total(length(body)) FROM save_parts WHERE save = saves.id)",
        "SELECT count(*) FROM times WHERE ticks <= 0 OR ticks > recording_ticks(recording)",
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        int64_t count = -1;
        db_query_number(db, faults[i], (DbValues){0}, &count);
        assert(count == 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Assets assets;
    Visit visits[CLIENTS] = {0};
    int socket = -1;
    text_use_utf8();
    if (!assets.data_dir.text[0])
        assets_init(&assets, paths_concat(getenv("CUB3D_SOURCE_DIR"), ""));
    Channel welcomes = open_pair(&socket);
    DbContext context = {
        .assets = &assets, .game_server = channel_open(socket, MAX_DB_MESSAGE), .today = 30000};
    const bool ok = db_open(&context.db, ":memory:");
    assert(ok);

    Span input = {(const char *)data, size};
    Step step;
    for (int count = 0; count < MAX_STEPS && take_step(&input, MSG_READ, &step); count++) {
        Visit *visit = &visits[step.sender % CLIENTS];
        ShortString code;
        if (visit->is_connected)
            db_session_handle(&visit->session, &context,
                              with_code(step.message, &context.codes, &code));
        else
            log_in(visit, step.sender % CLIENTS, &context, step.message.bytes);
        for (int i = 0; i < MAX_SLICES && visit->session.verifier; i++)
            db_session_verify(&visit->session, &context);
        drain(&visit->far_end);
        drain(&welcomes);
    }
    check_tables(&context.db);
    for (Visit *visit = visits; visit < visits + CLIENTS; visit++) {
        if (visit->is_connected) {
            db_session_close(&visit->session, &context);
            channel_close(&visit->far_end);
        }
    }
    db_close(&context.db);
    channel_close(&context.game_server);
    channel_close(&welcomes);
    return 0;
}
