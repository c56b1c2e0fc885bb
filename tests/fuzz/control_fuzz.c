/* libFuzzer: any text as a handover, a report, a request, and a value of the host's options. */
#include "config.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "fuzz/fuzz.h"
#include "server/admin/report.h"
#include "server/duration.h"
#include "server/public_address.h"
#include "server/ssh/control_requests.h"
#include "server/ssh/handover.h"

enum {
    CAPACITY = 4
};

static bool parse_handover(Listener *listener, Span text)
{
    static ServerConfig config = {.max_visitors = CAPACITY};
    *listener = (Listener){.config = &config};
    const bool ok = children_init(&listener->children, CAPACITY);
    assert(ok);
    return handover_parse(listener, text);
}

/* What one listener has taken over, it passes on unchanged. */
static void check_handover(const Listener *listener)
{
    Listener next;
    Buffer texts[2] = {0};
    handover_format(listener, &texts[0]);
    const bool ok = parse_handover(&next, buffer_span(&texts[0]));
    handover_format(&next, &texts[1]);
    assert(ok && strcmp(buffer_text(&texts[0]), buffer_text(&texts[1])) == 0);
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    free(next.children.processes);
}

/* Every request is answered, but for the two that would start a program or open a database. */
static void check_request(Listener *listener, Span text)
{
    ControlRequest request = {0};
    memcpy(request.packet.text, text.start,
           text.length < sizeof request.packet ? text.length : sizeof request.packet);
    const ControlRow row = control_packet_row(&request.packet);
    if (row_is(&row, "reload") || row_is(&row, "bans"))
        return;
    for (int i = 0; i < listener->children.count; i++)
        listener->children.processes[i].socket = -1;
    for (int i = 0; i < listener->children.generation_count; i++)
        listener->children.generations[i].control = -1;
    FILE *file = tmpfile();
    assert(file);
    for (int i = 0; i < REQUEST_FD_COUNT; i++)
        request.fds[i] = dup(fileno(file));
    control_requests_handle(listener, &request, 0);
    Buffer answer = {0};
    AdminReport report = {0};
    control_read_file(fileno(file), &answer);
    report_parse(&report, buffer_span(&answer));
    assert(report.arcades == 1 && report.ended <= listener->children.count);
    report_free(&report);
    buffer_free(&answer);
    fclose(file);
}

static void check_values(Span text)
{
    int64_t seconds = 0;
    if (duration_parse(text, &seconds))
        assert(seconds > 0 && duration_format(seconds).text[0] > '0');
    IpNetwork network;
    IpNetwork stored;
    if (!network_parse(text, &network))
        return;
    const ShortString written = network_format(network);
    const bool ok = network_parse(span_of(written.text), &stored);
    assert(ok && stored.bits == network.bits && network_contains(stored, network.first));
}

/* The host is pasted into a shell, where it must stay one word and not be an option. */
static void check_public_address(Span text)
{
    PublicAddress address;
    if (public_address_parse(shortf("%.*s", (int)text.length, text.start).text, &address))
        assert(address.host[0] != '-' && !strpbrk(address.host, " \t\n'\"\\$`;&|<>()[]*?"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Span text = {(const char *)data, size};
    Listener listener;
    if (parse_handover(&listener, text)) {
        check_handover(&listener);
        check_request(&listener, text);
    }
    free(listener.children.processes);
    AdminReport report = {0};
    report_parse(&report, text);
    report_free(&report);
    check_values(text);
    check_public_address(text);
    return 0;
}
