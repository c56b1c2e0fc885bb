/* A real database server, and clients for it. */
#include "config.h"

#include "server/db/db_fixture.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "server/db/db_server.h"
#include "server/sandbox.h"
#include "server/test_assets.h"

static struct {
    pid_t process;
    int logins;
    Channel welcomes;
} server;

static volatile Day *today; /* shared with the server */

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's name is reserved. */
time_t time(time_t *result)
{
    struct timespec real;
    clock_gettime(CLOCK_REALTIME, &real);
    const time_t now = today ? (time_t)(*today * SECONDS_PER_DAY) : real.tv_sec;
    if (result)
        *result = now;
    return now;
}

void db_fixture_set_today(Day day)
{
    if (!today)
        today =
            mmap(NULL, sizeof *today, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    ck_assert(today != MAP_FAILED);
    *today = day;
}

void db_fixture_start(void)
{
    static const ServerConfig config = {.state = {"."}, .max_visitors = 8};
    Assets *assets = test_assets();
    int logins[2];
    int welcomes[2];
    ck_assert(socket_pair(SOCK_DGRAM, logins) && socket_pair(SOCK_STREAM, welcomes));
    server.process = fork();
    ck_assert_int_ge(server.process, 0);
    if (server.process == 0) {
        signal(SIGXFSZ, SIG_IGN);
        if (!freopen("log", "a", stderr))
            _exit(STATUS_FAILURE);
        sandbox_keep_only((const int[]){logins[0], welcomes[0]}, 2);
        _exit((int)db_server_run(&config, assets, logins[0], welcomes[0]));
    }
    close(logins[0]);
    close(welcomes[0]);
    server.logins = logins[1];
    server.welcomes = channel_open(welcomes[1], MAX_GAME_MESSAGE);
}

void db_fixture_stop(void)
{
    int status = -1;
    channel_close(&server.welcomes);
    ck_assert_int_eq(waitpid(server.process, &status, 0), server.process);
    ck_assert_msg(status == 0, "status %#x:\n%.1900s", (unsigned)status, scratch_read("log"));
    close(server.logins);
}

void db_fixture_pause(bool is_paused)
{
    kill(server.process, is_paused ? SIGSTOP : SIGCONT);
    ck_assert_int_eq(waitpid(server.process, NULL, is_paused ? WUNTRACED : WCONTINUED),
                     server.process);
}

void db_fixture_fill_disk(bool is_full)
{
    struct rlimit limit;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = is_full ? 0 : limit.rlim_cur;
    ck_assert_int_eq(prlimit(server.process, RLIMIT_FSIZE, &limit, NULL), 0);
}

Channel *db_fixture_welcomes(void)
{
    return &server.welcomes;
}

Login login_of(const char *user, const char *key)
{
    Login login = {.user = nickname_from_user(user)};
    if (key[0])
        SET_TEXT(login.key.text, shortf("SHA256:%s", key).text);
    return login;
}

void db_fixture_connect(DbStorage *storage, Login login)
{
    int ends[2];
    ck_assert(socket_pair(SOCK_STREAM, ends));
    ck_assert(send_fds(server.logins, &login, sizeof login, &ends[0], 1));
    close(ends[0]);
    ck_assert_msg(db_storage_open(storage, ends[1]), "%.1900s", scratch_read("log"));
}

Welcome db_fixture_visit(Login login)
{
    DbStorage storage;
    db_fixture_connect(&storage, login);
    const Welcome welcome = storage.welcome;
    db_storage_close(&storage);
    return welcome;
}

WriteStatus db_fixture_wait(DbStorage *storage)
{
    const Channel *channel = &storage->channel;
    WriteStatus status = WRITE_PENDING;
    while ((status = storage->base.poll(&storage->base)) == WRITE_PENDING) {
        const short events = (short)(POLLIN | (channel_is_backed_up(channel) ? POLLOUT : 0));
        poll(&(struct pollfd){channel->socket, events, 0}, 1, -1);
    }
    return status;
}

WriteStatus db_fixture_write(DbStorage *storage, Write write, Span text)
{
    const WriteStatus status = storage->base.write(&storage->base, &write, text);
    return status == WRITE_PENDING ? db_fixture_wait(storage) : status;
}

void db_fixture_sync(Profile *profile, Time now)
{
    profile_sync(profile, now, false);
    while (profile->pending.is_active) {
        db_fixture_wait((DbStorage *)profile->storage);
        profile_sync(profile, now, false);
    }
}

int64_t db_fixture_query(const char *sql)
{
    Db db;
    int64_t number = 0;
    const bool ok = db_open(&db, "arcade.db") && db_query_number(&db, sql, (DbValues){0}, &number);
    ck_assert_msg(ok, "%s", db.error.text);
    db_close(&db);
    return number;
}

bool db_fixture_moderate(AdminAction action, const char *target)
{
    Db db;
    ck_assert(db_open(&db, "arcade.db"));
    const bool ok = accounts_moderate(&db, action, target, 0);
    db_close(&db);
    return ok;
}
