/* What --status prints. */
#include "config.h"

#include "server/admin/status.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/sysinfo.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"
#include "cub3d/store/paths.h"
#include "server/admin/load.h"
#include "server/db/accounts.h"
#include "server/duration.h"

enum {
    LABEL_COLUMNS = 10,
    NAME_COLUMNS = 20,
};

/* Pads the text to `columns`, with at least one space after it. */
static void append_cell(Buffer *out, const char *text, int columns)
{
    text_escape(out, span_of(text));
    buffer_printf(out, "%*s", max_int(columns - text_width(span_of(text)), 1), "");
}

static void append_last_cell(Buffer *out, const char *text)
{
    text_escape(out, span_of(text));
    buffer_append_text(out, "\n");
}

static void append_load(Buffer *out, const AdminReport *report, int proc)
{
    struct sysinfo machine = {0};
    double cores = 0;
    sysinfo(&machine);
    out->failed |= !load_measure(proc, &report->listeners, &cores);
    append_cell(out, "Load", LABEL_COLUMNS);
    buffer_printf(out, "%.2f cores; the machine's load average is %.2f\n", cores,
                  (double)machine.loads[0] / (1 << SI_LOAD_SHIFT));
}

static void append_counts(Buffer *out, const AdminReport *report)
{
    int logging_in = 0;
    int old = 0;
    for (int i = 0; i < report_visit_count(report); i++) {
        logging_in += !report_visit(report, i)->has_logged_in;
        old += report_visit(report, i)->is_old;
    }
    append_cell(out, "Visitors", LABEL_COLUMNS);
    buffer_printf(out, "%d of %" PRId64, report_visit_count(report), report->max_visitors);
    if (logging_in > 0)
        buffer_printf(out, ", %d logging in", logging_in);
    if (old > 0)
        buffer_printf(out, ", %d from before a reload", old);
    buffer_append_text(out, "\n");
    append_cell(out, "Rooms", LABEL_COLUMNS);
    buffer_printf(out, "%zu of %" PRId64 "\n", report->rooms.length / sizeof(ReportedRoom),
                  report->max_rooms);
}

static double mebibytes_of(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 ? (double)file.st_size / (1 << 20) : 0;
}

static bool append_database(Buffer *out, Db *db)
{
    const char *path = sqlite3_db_filename(db->handle, "main");
    int64_t accounts = 0;
    const bool ok = db_query_number(db, "SELECT count(*) FROM accounts", (DbValues){0}, &accounts);
    append_cell(out, "Database", LABEL_COLUMNS);
    buffer_printf(out, "%.1f MiB, and %.1f MiB of log; %" PRId64 " account%s\n", mebibytes_of(path),
                  mebibytes_of(paths_concat(path, "-wal").text), accounts,
                  accounts == 1 ? "" : "s");
    return ok;
}

static void append_visits(Buffer *out, const AdminReport *report)
{
    buffer_append_text(out, report->visits.length > 0 ? "\nVisits\n" : "");
    for (int i = 0; i < report_visit_count(report); i++) {
        const ReportedVisit *visit = report_visit(report, i);
        append_cell(out, shortf("  @%d", (int)visit->number).text, LABEL_COLUMNS + 1);
        append_cell(out, visit->nickname.text, NAME_COLUMNS);
        text_escape(out, span_of(visit->has_logged_in ? visit->activity.text : "logging in"));
        append_last_cell(out, visit->is_old ? " (before a reload)" : "");
    }
}

static void append_rooms(Buffer *out, const AdminReport *report)
{
    ReportedRoom room;
    buffer_append_text(out, report->rooms.length > 0 ? "\nRooms\n" : "");
    for (size_t offset = 0; offset < report->rooms.length; offset += sizeof room) {
        memcpy(&room, report->rooms.data + offset, sizeof room);
        buffer_append_text(out, "  ");
        append_cell(out, room.name.text[0] ? room.name.text : "(private)", LABEL_COLUMNS + 2);
        buffer_printf(out, "%2d playing  ", room.players);
        append_last_cell(out, room.game.text);
    }
}

static void append_ban(sqlite3_stmt *row, void *list)
{
    const int64_t seconds = sqlite3_column_int64(row, 1);
    buffer_append_text(list, "  ");
    append_cell(list, db_column_text(row, 0), LABEL_COLUMNS + NAME_COLUMNS - 1);
    append_last_cell(list, seconds > 0 ? shortf("%s left", duration_format(seconds).text).text
                                       : "no end");
}

static bool append_bans(Buffer *out, Db *db)
{
    Buffer list = {0};
    const bool ok = db_query(db,
                             "SELECT coalesce(nickname, key), " ACCOUNT_SECONDS_BANNED
                             " FROM accounts WHERE " ACCOUNT_IS_KEPT_OUT
                             " UNION ALL SELECT network, until - " DB_NOW
                             " FROM address_bans WHERE until IS NULL OR until > " DB_NOW,
                             (DbValues){0}, append_ban, &list);
    if (list.length > 0)
        buffer_printf(out, "\nBans\n%s", list.data);
    out->failed |= list.failed;
    buffer_free(&list);
    return ok;
}

ExitStatus status_print(const AdminReport *report, Db *db, int proc)
{
    Buffer out = {0};
    append_counts(&out, report);
    append_load(&out, report, proc);
    bool ok = append_database(&out, db);
    append_visits(&out, report);
    append_rooms(&out, report);
    ok = ok && append_bans(&out, db);
    const ExitStatus status = print_output(&out);
    return ok ? status : print_error("cannot read the database: %s", db->error.text);
}
