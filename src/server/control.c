/* The control protocol. */
#include "config.h"

#include "server/control.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/store/paths.h"
#include "server/channel.h"

bool row_next(Span *rest, ControlRow *row)
{
    Span line;
    *row = (ControlRow){0};
    if (!span_next_line(rest, &line))
        return false;
    for (int i = 0; i < ROW_MAX_FIELDS && line.length > 0; i++) {
        const Span field = span_next_field(&line, '\t');
        row->fields[i] = shortf("%.*s", (int)field.length, field.start);
    }
    return true;
}

bool row_is(const ControlRow *row, const char *kind)
{
    return strcmp(row->fields[0].text, kind) == 0;
}

int row_number(const ControlRow *row, int field)
{
    int64_t number = 0;
    return span_to_integer(span_of(row->fields[field].text), 0, INT_MAX, &number) ? (int)number
                                                                                  : -1;
}

ControlPacket control_packet(const char *format, ...)
{
    ControlPacket packet = {""};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(packet.text, sizeof packet.text, format, arguments);
    va_end(arguments);
    return packet;
}

ControlRow control_packet_row(const ControlPacket *packet)
{
    Span text = {packet->text, strnlen(packet->text, sizeof packet->text)};
    ControlRow row;
    row_next(&text, &row);
    return row;
}

bool control_send(int socket, ControlPacket packet)
{
    return send(socket, &packet, sizeof packet, MSG_NOSIGNAL) == sizeof packet;
}

bool control_recv(int socket, ControlRow *row)
{
    ControlPacket packet = {""};
    const bool ok = recv(socket, &packet, sizeof packet, 0) == sizeof packet;
    *row = control_packet_row(&packet);
    return ok;
}

bool control_request_send(int socket, const ControlRequest *request)
{
    return send_fds(socket, &request->packet, sizeof request->packet, request->fds,
                    REQUEST_FD_COUNT);
}

bool control_request_recv(int socket, ControlRequest *request)
{
    return recv_fds(socket, &request->packet, sizeof request->packet, request->fds,
                    REQUEST_FD_COUNT);
}

void control_request_report(const ControlRequest *request, Buffer *rows)
{
    file_write_all(request->fds[REQUEST_FD_REPORT],
                   rows->failed ? span_of("error\tthe arcade is out of memory\n")
                                : buffer_span(rows));
    buffer_free(rows);
}

void control_request_close(const ControlRequest *request)
{
    for (int i = 0; i < REQUEST_FD_COUNT; i++)
        close(request->fds[i]);
}

bool control_read_file(int file, Buffer *text)
{
    char bytes[BUFSIZ];
    ssize_t count = 0;
    for (off_t offset = 0; (count = pread(file, bytes, sizeof bytes, offset)) > 0; offset += count)
        buffer_append(text, bytes, (size_t)count);
    return count == 0 && !text->failed;
}

static ShortString socket_name(void)
{
    return shortf("/" CONTROL_SOCKET_PREFIX "%d", (int)getpid());
}

/* A socket's path may have only 107 bytes, so the folder is named through a descriptor. */
int control_socket_open(const char *state)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    control_socket_remove(state);
    const int folder = open(state, O_PATH | O_DIRECTORY);
    if (folder < 0)
        return -1;
    SET_TEXT(address.sun_path, shortf("/proc/self/fd/%d%s", folder, socket_name().text).text);
    const int control = socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK, 0);
    const bool ok = control >= 0 && bind(control, (struct sockaddr *)&address, sizeof address) == 0;
    const int cause = errno;
    close(folder);
    if (!ok && control >= 0)
        close(control);
    errno = cause;
    return ok ? control : -1;
}

void control_socket_remove(const char *state)
{
    unlink(paths_concat(state, socket_name().text).text);
}
