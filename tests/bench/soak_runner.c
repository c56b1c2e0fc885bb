/* The soak's visitors who set times. */
#include "config.h"

#include "bench/soak_runner.h"

#include <sqlite3.h>
#include <string.h>
#include <sys/stat.h>

#include "cub3d/base/short_string.h"
#include "cub3d/term/clock.h"
#include "support/must.h"

#define RUN_INTERVAL (10 * SECOND)
#define RUN_TIMEOUT (60 * SECOND)

void soak_runner_write_map(void)
{
    static const char *const sides[] = {"NO", "SO", "WE", "EA"};
    must(mkdir("soak-maps", S_IRWXU) == 0, "soak-maps");
    FILE *map = fopen("soak-maps/corridor.cub", "w");
    must(map, "corridor.cub");
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++)
        fprintf(map, "%s textures/castle/wall.png\n", sides[i]);
    fputs("F 64,80,96\nC 0,0,5\n\n1111111111111111111111\n1E000000000000000000>1\n"
          "1111111111111111111111\n",
          map);
    must(fclose(map) == 0, "corridor.cub");
}

static bool type_and_wait(Pty *pty, const char *keys, const char *text)
{
    pty_type(pty, keys);
    return pty_wait_text(pty, text);
}

static void start(SoakRunner *runner, const ArcadeServer *server)
{
    const ShortString name = shortf("runner-%d", ++runner->started);
    ssh_client_make_key(name.text);
    runner->client = ssh_client_connect(server, name.text, "");
    Pty *pty = runner->client.pty;
    const bool ok =
        pty_wait_text(pty, "The host's maps") &&
        type_and_wait(pty, "twish me luck\r", shortf("%s: wish me luck", name.text).text) &&
        pty_select_line(pty, "The host's maps") && type_and_wait(pty, "\r", "corridor") &&
        type_and_wait(pty, " ", "east");
    runner->reloads_at_start = server->reloads;
    runner->deadline = clock_now() + (ok ? RUN_TIMEOUT : 0);
}

void soak_runner_step(SoakRunner *runner, const ArcadeServer *server, bool may_start)
{
    Pty *pty = runner->client.pty;
    if (!pty) {
        if (may_start && clock_now() >= runner->next_start)
            start(runner, server);
        return;
    }
    ssh_client_pump(&runner->client);
    const bool is_saved = strstr(pty_text(pty), "Saved.") != NULL;
    if (!is_saved && clock_now() < runner->deadline) {
        ssh_client_type(&runner->client, "w");
        return;
    }
    if (!is_saved)
        fprintf(stderr, "Runner %d was not told Saved:\n%s\n", runner->started, pty_text(pty));
    runner->saved += is_saved;
    runner->saved_across_reload += is_saved && server->reloads > runner->reloads_at_start;
    pty_destroy(pty);
    runner->client.pty = NULL;
    runner->next_start = clock_now() + RUN_INTERVAL;
}

int soak_runner_count_stored(void)
{
    sqlite3 *database = NULL;
    sqlite3_stmt *query = NULL;
    must(sqlite3_open("state/arcade.db", &database) == SQLITE_OK &&
             sqlite3_prepare_v2(database,
                                "SELECT count(DISTINCT account) FROM times JOIN accounts"
                                " ON accounts.id = account WHERE nickname LIKE 'runner-%'",
                                -1, &query, NULL) == SQLITE_OK &&
             sqlite3_step(query) == SQLITE_ROW,
         "state/arcade.db");
    const int count = sqlite3_column_int(query, 0);
    sqlite3_finalize(query);
    sqlite3_close(database);
    return count;
}
