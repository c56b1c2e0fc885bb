/* What a listener passes to the program that replaces it. */
#include "config.h"

#include "server/ssh/handover.h"

#include <inttypes.h>

void handover_format(const Listener *listener, Buffer *text)
{
    const Children *children = &listener->children;
    const int *request = listener->reload.request.fds;
    buffer_printf(text, "sockets\t%d\t%d\t%d\n", listener->server_socket, listener->control_socket,
                  listener->game_server);
    if (listener->reload.has_request)
        buffer_printf(text, "request\t%d\t%d\n", request[REQUEST_FD_REPORT],
                      request[REQUEST_FD_DONE]);
    for (int i = 0; i < children->generation_count; i++) {
        const Generation *generation = &children->generations[i];
        buffer_printf(text, "generation\t%d\t%d\n", generation->control,
                      (int)generation->game_server);
    }
    for (int i = 0; i < children->count; i++) {
        const SshProcess *process = &children->processes[i];
        buffer_printf(text, "process\t%d\t%d\t%d\t%d\t%s\t%" PRId64 "\n", (int)process->pid,
                      process->socket, (int)process->game_server, (int)process->state,
                      address_format(process->address).text, process->kill_at);
    }
}

static bool parse_generation(Children *children, const ControlRow *row)
{
    if (children->generation_count == MAX_GENERATIONS)
        return false;
    children->generations[children->generation_count++] =
        (Generation){row_number(row, 1), row_number(row, 2)};
    return true;
}

/* A process id is checked, since a signal to 0 or -1 would reach other processes. */
static bool parse_process(Children *children, const ControlRow *row)
{
    const int state = row_number(row, 4);
    SshProcess process = {
        .pid = row_number(row, 1), .socket = row_number(row, 2), .game_server = row_number(row, 3)};
    uint64_t kill_at = 0;
    if (children->count == children->capacity || process.pid <= 0 || state < 0 ||
        state >= CONNECTION_STATE_COUNT ||
        !address_parse(span_of(row->fields[5].text), &process.address) ||
        !span_to_unsigned(span_of(row->fields[6].text), &kill_at) || kill_at > NEVER)
        return false;
    process.state = (ConnectionState)state;
    process.kill_at = (Time)kill_at;
    children->processes[children->count++] = process;
    return true;
}

bool handover_parse(Listener *listener, Span text)
{
    bool ok = true;
    listener->server_socket = -1;
    for (ControlRow row; ok && row_next(&text, &row);) {
        if (row_is(&row, "sockets")) {
            listener->server_socket = row_number(&row, 1);
            listener->control_socket = row_number(&row, 2);
            listener->game_server = row_number(&row, 3);
        } else if (row_is(&row, "request")) {
            listener->reload.has_request = true;
            listener->reload.request =
                (ControlRequest){.fds = {row_number(&row, 1), row_number(&row, 2)}};
        } else if (row_is(&row, "generation")) {
            ok = parse_generation(&listener->children, &row);
        } else if (row_is(&row, "process")) {
            ok = parse_process(&listener->children, &row);
        }
    }
    return ok && listener->server_socket >= 0 && listener->children.generation_count > 0;
}
