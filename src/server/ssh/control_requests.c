/* The listener's answers to the host's commands. */
#include "config.h"

#include "server/ssh/control_requests.h"

#include <unistd.h>

#include "server/ssh/admission.h"
#include "server/ssh/reload.h"

static void append_status(const Listener *listener, Buffer *rows)
{
    const Children *children = &listener->children;
    buffer_printf(rows, "limits\t%d\t%d\n", listener->config->max_visitors,
                  listener->config->max_rooms);
    for (int i = 0; i < children->count; i++) {
        const SshProcess *process = &children->processes[i];
        if (process->state == CONNECTION_ADMITTED)
            buffer_printf(rows, "connection\t%d\t%s\t%d\n", (int)process->pid,
                          address_format(process->address).text,
                          process->game_server != children_current(children)->game_server);
    }
}

/*
 * Each game server writes to the report itself, so the listener reads nothing that visitors chose.
 */
static void forward_to_game_servers(const Children *children, const ControlRequest *request)
{
    for (int i = 0; i < children->generation_count; i++) {
        if (control_request_send(children->generations[i].control, request))
            continue;
        Buffer rows = {0};
        buffer_append_text(&rows, "error\ta game server cannot be reached\n");
        control_request_report(request, &rows);
    }
}

static void end_visit(Children *children, const ControlRow *row, Time now, Buffer *rows)
{
    const pid_t pid = row_number(row, 1);
    for (int i = 0; i < children->count; i++)
        if (children->processes[i].pid == pid &&
            children_end_visit(&children->processes[i], row->fields[2].text, now))
            buffer_append_text(rows, "ended\t1\n");
}

static void apply_bans(Listener *listener, Time now, Buffer *rows)
{
    int count = 0;
    if (admission_load_bans(listener) != STATUS_SUCCESS)
        buffer_append_text(rows, "error\tthe arcade cannot read the bans; see its log\n");
    for (int i = 0; i < listener->children.count; i++) {
        SshProcess *process = &listener->children.processes[i];
        const ShortString message = admission_ban_message(listener, process->address);
        count += process->state == CONNECTION_ADMITTED && message.text[0] &&
                 children_end_visit(process, message.text, now);
    }
    buffer_printf(rows, "ended\t%d\n", count);
}

void control_requests_handle(Listener *listener, const ControlRequest *request, Time now)
{
    const ControlRow row = control_packet_row(&request->packet);
    if (row_is(&row, "reload")) {
        reload_begin(listener, request);
        return;
    }
    Buffer rows = {0};
    if (row_is(&row, "status"))
        append_status(listener, &rows);
    else if (row_is(&row, "end"))
        end_visit(&listener->children, &row, now, &rows);
    else if (row_is(&row, "bans"))
        apply_bans(listener, now, &rows);
    else
        buffer_append_text(&rows, "error\tthe arcade that is open does not know that command\n");
    buffer_printf(&rows, "done\t%d\n", (int)getpid());
    control_request_report(request, &rows);
    if (row_is(&row, "status"))
        forward_to_game_servers(&listener->children, request);
    control_request_close(request);
}
