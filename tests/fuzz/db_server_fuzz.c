/*
 * libFuzzer: any messages from client processes to the database server, and any names. A client's
 * first message is its ssh user name.
 */
#include "config.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "cub3d/base/text.h"
#include "fuzz/fuzz.h"
#include "fuzz/steps.h"
#include "server/db/db_session.h"

enum {
    CLIENTS = 4,
    MAX_STEPS = 30,
    MAX_SLICES = 12, /* of a verification, for each step */
    TODAY = 30000,
    /* Bits of a step's sender. */
    SENDS_TRY = 0x80,
    GIVES_UP = 0x40,
    IS_GAME_SERVER = 0x20,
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

/* No fuzzer would guess a checksum either, so these bytes are the commands of today's try. */
static void append_try(Buffer *out, Assets *assets, Span commands)
{
    static Recording recording;
    if (!recording.fingerprint) {
        Map *map = assets_open(assets, assets_ref(assets, map_id_daily_descent(TODAY)));
        assert(map);
        recording_init(&recording, buffer_text(&map->source), map->fingerprint, map->scene->start,
                       (Ruleset){.difficulty = DIFFICULTY_NORMAL, .edition = RULES_EDITION});
        map_destroy(map);
    }
    recording_clear(&recording);
    for (size_t i = 0; i < commands.length; i++) {
        const int byte = (unsigned char)commands.start[i];
        recording_add(&recording, (Command){.forward = COMMAND_FULL, .turn = byte / 16},
                      1 + byte % 16);
    }
    RecordingWriter writer;
    recording_writer_start(&writer, &recording, out);
    recording_writer_add(&writer, &recording, out);
}

/* An input leaves out the Write's run, of which the server reads only one flag. */
static Message with_whole_write(Step step, Assets *assets, Buffer *bytes)
{
    Write write = {0};
    if (step.message.type != MSG_WRITE ||
        !message_read(&step.message, &write, offsetof(Write, run)))
        return step.message;
    memset(&write.run.is_over, step.sender & GIVES_UP ? 1 : step.sender & 0x10, sizeof(bool));
    buffer_append(bytes, &write, sizeof write);
    if (step.sender & SENDS_TRY)
        append_try(bytes, assets, step.message.bytes);
    else
        buffer_append(bytes, step.message.bytes.start, step.message.bytes.length);
    return (Message){MSG_WRITE, buffer_span(bytes)};
}

static void handle(Visit *visit, DbContext *context, Step step)
{
    ShortString code;
    Buffer bytes = {0};
    step.message = with_code(step.message, &context->codes, &code);
    if (step.sender & IS_GAME_SERVER)
        db_context_handle(context, step.message);
    else
        db_session_handle(&visit->session, context,
                          with_whole_write(step, context->assets, &bytes));
    buffer_free(&bytes);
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
        "SELECT count(*) FROM tries WHERE save NOT NULL AND (is_over OR NOT EXISTS"
        " (SELECT 1 FROM saves WHERE id = save AND account = tries.account))",
        "SELECT count(*) FROM tries JOIN try_recordings ON try = id"
        " WHERE ticks > recording_ticks(recording) OR account NOT IN (SELECT account FROM "
        "histories)",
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
        .assets = &assets, .game_server = channel_open(socket, MAX_DB_MESSAGE), .today = TODAY};
    const bool ok = db_open(&context.db, ":memory:");
    assert(ok);

    Span input = {(const char *)data, size};
    Step step;
    for (int count = 0; count < MAX_STEPS && take_step(&input, MSG_READ, &step); count++) {
        Visit *visit = &visits[step.sender % CLIENTS];
        if (visit->is_connected)
            handle(visit, &context, step);
        else
            log_in(visit, step.sender % CLIENTS, &context, step.message.bytes);
        for (int i = 0; i < MAX_SLICES && visit->session.job.verifier; i++)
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
