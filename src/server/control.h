/*
 * The control protocol: what the listener exchanges with the host's commands and with its own
 * children. After a reload these may be different versions of the program, so it is text: rows of
 * fields with tabs between them, of which the first names the row's kind. A reader skips the kinds
 * and the trailing fields that it does not know.
 *
 * A command sends each listener a request, with a file for the report:
 *
 *   status               the listener and then each game server append their rows
 *   end PID MESSAGE      end that connection
 *   bans                 read the address bans again, and end the connections that they cover
 *   reload               start the installed program
 *
 * The report's rows are:
 *
 *   limits VISITORS ROOMS
 *   connection PID ADDRESS IS_OLD
 *   visitor PID KEY NICKNAME ACTIVITY   the PID is that of its connection
 *   room NAME PLAYERS GAME              a private room's name is left empty
 *   ended COUNT
 *   error MESSAGE
 *   done LISTENER_PID                   the listener has written all of its own
 *
 * The listener and its children also exchange single rows:
 *
 *   servers GAME_SERVER_PID   from whoever has started the servers
 *   address ADDRESS           from an ssh process: what a proxy's header says
 *   verdict REFUSAL           the answer to that, which is empty to admit the visitor
 *   end MESSAGE               to an ssh process
 */
#ifndef CUB3D_SERVER_CONTROL_H
#define CUB3D_SERVER_CONTROL_H

#include "cub3d/base/short_string.h"

enum {
    ROW_MAX_FIELDS = 8
};

/* The fields that a row lacks are empty. */
typedef struct {
    ShortString fields[ROW_MAX_FIELDS];
} ControlRow;

/* Takes the next row off `rest`. False when nothing is left. */
bool row_next(Span *rest, ControlRow *row);
bool row_is(const ControlRow *row, const char *kind);

/* -1 unless the field is a number from 0 to INT_MAX. */
int row_number(const ControlRow *row, int field);

/* One row, as a datagram. Its size is the same in every version. */
typedef struct {
    char text[256];
} ControlPacket;

ControlPacket control_packet(const char *format, ...) PRINTF_LIKE(1, 2);
ControlRow control_packet_row(const ControlPacket *packet);

/* Neither waits, on a socket from socket_pair. */
bool control_send(int socket, ControlPacket packet);
bool control_recv(int socket, ControlRow *row);

/* The descriptors that are passed with a request. */
enum {
    REQUEST_FD_REPORT, /* a file that is open for appending */
    REQUEST_FD_DONE,   /* the command waits until every copy of this is closed */
    REQUEST_FD_COUNT,
};

typedef struct {
    ControlPacket packet;
    int fds[REQUEST_FD_COUNT];
} ControlRequest;

bool control_request_send(int socket, const ControlRequest *request);
bool control_request_recv(int socket, ControlRequest *request);

/* Appends `rows` to the report in one write, and frees them. */
void control_request_report(const ControlRequest *request, Buffer *rows);
void control_request_close(const ControlRequest *request);

/* Appends all of an open file, from its start. */
bool control_read_file(int file, Buffer *text);

/* A listener takes requests on a socket in the state folder, named by this and its process id. */
#define CONTROL_SOCKET_PREFIX "control-"

/* The socket of this process. -1 on failure, with errno set. */
int control_socket_open(const char *state);
void control_socket_remove(const char *state);

#endif
