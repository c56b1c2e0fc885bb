/* How one of the host's commands asks the arcades that are open. */
#include "config.h"

#include "server/admin/report.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/un.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"

static void add_connection(AdminReport *report, const ControlRow *row)
{
    ReportedVisit visit = {.number = row_number(row, 1), .is_old = row_number(row, 3) == 1};
    if (visit.number > 0 && address_parse(span_of(row->fields[2].text), &visit.address))
        buffer_append(&report->visits, &visit, sizeof visit);
}

/* A visitor whose connection is not listed has just come or gone. */
static void add_visitor(AdminReport *report, const ControlRow *row)
{
    const pid_t number = row_number(row, 1);
    for (int i = 0; i < report_visit_count(report); i++) {
        ReportedVisit *visit = report_visit(report, i);
        if (visit->number != number)
            continue;
        visit->has_logged_in = true;
        SET_TEXT(visit->key.text, row->fields[2].text);
        visit->nickname = name_of(row->fields[3].text);
        visit->activity = row->fields[4];
    }
}

static void add_row(AdminReport *report, const ControlRow *row)
{
    if (row_is(row, "limits")) {
        report->max_visitors += row_number(row, 1);
        report->max_rooms += row_number(row, 2);
    } else if (row_is(row, "connection")) {
        add_connection(report, row);
    } else if (row_is(row, "visitor")) {
        add_visitor(report, row);
    } else if (row_is(row, "room")) {
        const ReportedRoom room = {row->fields[1], row->fields[3], row_number(row, 2)};
        buffer_append(&report->rooms, &room, sizeof room);
    } else if (row_is(row, "ended")) {
        report->ended += row_number(row, 1);
    } else if (row_is(row, "error")) {
        report->error = row->fields[1];
    } else if (row_is(row, "done")) {
        const pid_t listener = row_number(row, 1);
        report->arcades++;
        buffer_append(&report->listeners, &listener, sizeof listener);
    }
}

void report_parse(AdminReport *report, Span text)
{
    for (ControlRow row; row_next(&text, &row);)
        add_row(report, &row);
    if (report->visits.failed || report->rooms.failed || report->listeners.failed)
        report->error = shortf("out of memory");
}

void report_free(AdminReport *report)
{
    buffer_free(&report->visits);
    buffer_free(&report->rooms);
    buffer_free(&report->listeners);
}

/* The socket of an arcade that was killed refuses the connection, and is deleted. */
static bool send_to_arcade(AdminReport *report, const char *path, const ControlRequest *request,
                           Time timeout)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    const struct timeval limit = {.tv_sec = (time_t)(timeout / SECOND)};
    SET_TEXT(address.sun_path, path);
    const int control = socket(AF_UNIX, SOCK_DGRAM, 0);
    const bool is_sent = control >= 0 &&
                         setsockopt(control, SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit) == 0 &&
                         connect(control, (struct sockaddr *)&address, sizeof address) == 0 &&
                         control_request_send(control, request);
    if (!is_sent && errno == ECONNREFUSED)
        unlink(path);
    else if (!is_sent && errno != ENOENT)
        report->error = shortf("cannot reach the arcade: %s", strerror(errno));
    if (control >= 0)
        close(control);
    return is_sent;
}

/* Returns how many arcades have the request. */
static int send_to_all(AdminReport *report, const ControlRequest *request, Time timeout)
{
    glob_t sockets = {0};
    int count = 0;
    const int result = glob(CONTROL_SOCKET_PREFIX "[0-9]*", GLOB_ERR, NULL, &sockets);
    if (result != 0 && result != GLOB_NOMATCH)
        report->error = shortf("cannot list the state folder: %s", strerror(errno));
    for (size_t i = 0; result == 0 && i < sockets.gl_pathc; i++)
        count += send_to_arcade(report, sockets.gl_pathv[i], request, timeout);
    globfree(&sockets);
    return count;
}

static void exchange(AdminReport *report, ControlPacket packet, int file, Time timeout)
{
    int done[2];
    if (pipe(done) != 0) {
        report->error = shortf("%s", strerror(errno));
        return;
    }
    const int expected =
        report->arcades + send_to_all(report, &(ControlRequest){packet, {file, done[1]}}, timeout);
    close(done[1]);
    const bool is_done =
        poll(&(struct pollfd){done[0], POLLIN, 0}, 1, (int)(timeout / MILLISECOND)) == 1;
    close(done[0]);
    Buffer text = {0};
    const bool is_read = control_read_file(file, &text);
    report_parse(report, buffer_span(&text));
    buffer_free(&text);
    if (!is_done || !is_read || report->arcades < expected)
        report->error = shortf("one of the arcade's processes did not answer");
}

void report_request(AdminReport *report, ControlPacket request, Time timeout)
{
    const int file = memfd_create("report", 0);
    if (file < 0 || fcntl(file, F_SETFL, O_APPEND) != 0)
        report->error = shortf("%s", strerror(errno));
    else
        exchange(report, request, file, timeout);
    if (file >= 0)
        close(file);
}
