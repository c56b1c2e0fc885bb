/* The terminal on standard input and output: events come in, and bytes go out without blocking. */
#include "config.h"

#include "cub3d/term/terminal.h"

#include <errno.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "cub3d/term/signals.h"

#define PROBE_PATIENCE (500 * MILLISECOND)

enum {
    MODE_SYNCHRONIZED_OUTPUT = 2026
};

Size terminal_size(void)
{
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0)
        return (Size){80, 24};
    return (Size){window.ws_col, window.ws_row};
}

static bool is_fault(ssize_t result)
{
    return result < 0 && errno != EAGAIN && errno != EINTR;
}

void terminal_flush(Terminal *terminal)
{
    Buffer *outbox = &terminal->outbox;
    while (terminal->outbox_sent < outbox->length) {
        const ssize_t written = write(STDOUT_FILENO, outbox->data + terminal->outbox_sent,
                                      outbox->length - terminal->outbox_sent);
        terminal->is_gone |= is_fault(written);
        if (written <= 0)
            return;
        terminal->outbox_sent += (size_t)written;
    }
    buffer_clear(outbox);
    terminal->outbox_sent = 0;
}

static void receive(Terminal *terminal)
{
    if (terminal->inbox_taken == terminal->inbox_length)
        terminal->inbox_taken = terminal->inbox_length = 0;
    const size_t room = sizeof terminal->inbox - terminal->inbox_length;
    if (room == 0)
        return;
    const ssize_t count = read(STDIN_FILENO, terminal->inbox + terminal->inbox_length, room);
    terminal->is_gone |= count == 0 || is_fault(count);
    terminal->inbox_length += count > 0 ? (size_t)count : 0;
}

/* False if a signal is waiting. */
static bool exchange(Terminal *terminal, Time deadline)
{
    struct pollfd watched[] = {
        {.fd = STDIN_FILENO, .events = POLLIN},
        {.fd = STDOUT_FILENO, .events = terminal_is_backed_up(terminal) ? POLLOUT : 0},
        {.fd = signals_descriptor(), .events = POLLIN},
    };
    if (poll(watched, COUNT_OF(watched), clock_poll_timeout(deadline)) < 0)
        return false;
    /* A closed terminal is always ready, so waiting on it again would spin. */
    terminal->is_gone |= (watched[0].revents | watched[1].revents) & (POLLHUP | POLLERR | POLLNVAL);
    if (watched[0].revents & POLLIN)
        receive(terminal);
    if (watched[1].revents & POLLOUT)
        terminal_flush(terminal);
    return watched[2].revents == 0;
}

static Time escape_deadline(const Terminal *terminal)
{
    const bool answer_due = terminal->has_answered_query && terminal->statuses_due > 0;
    return decoder_deadline(&terminal->decoder, answer_due);
}

void terminal_wait(Terminal *terminal, Time deadline)
{
    const bool has_unread = terminal->inbox_taken < terminal->inbox_length;
    exchange(terminal, has_unread ? 0 : min_int64(deadline, escape_deadline(terminal)));
}

static void publish_answers_due(const Terminal *terminal)
{
    const bool passed_through =
        terminal->capabilities.multiplexer != MULTIPLEXER_NONE && terminal->has_answered_query;
    modes_set_answers_due((AnswersDue){
        .attributes = terminal->attributes_due,
        .statuses = passed_through ? terminal->statuses_due : 0,
        .is_mute = !terminal->has_answered,
    });
}

static void note_answer(Terminal *terminal, const Event *event)
{
    terminal->has_answered |= event_is_answer(event);
    if (event->kind == EVENT_ATTRIBUTES && terminal->attributes_due > 0)
        terminal->attributes_due--;
    if (event->kind == EVENT_STATUS && terminal->statuses_due > 0) {
        terminal->statuses_due--;
        terminal->has_answered_query = true;
    }
    if (event->kind == EVENT_MODE && event->numbers[0] == MODE_SYNCHRONIZED_OUTPUT)
        terminal->has_sync = event->numbers[1] == 1 || event->numbers[1] == 2;
    publish_answers_due(terminal);
}

bool terminal_next_event(Terminal *terminal, Time now, Event *event)
{
    while (terminal->inbox_taken < terminal->inbox_length) {
        if (decoder_feed(&terminal->decoder, terminal->inbox[terminal->inbox_taken++], now,
                         event)) {
            note_answer(terminal, event);
            return true;
        }
    }
    if (now < escape_deadline(terminal))
        return false;
    *event = decoder_expire(&terminal->decoder);
    return true;
}

/* Reads ahead without taking anything, so that keys typed meanwhile still reach the game. */
static void probe(Terminal *terminal, Evidence *evidence)
{
    const Time start = clock_now();
    buffer_append_text(&terminal->outbox, evidence_queries());
    terminal->attributes_due++;
    publish_answers_due(terminal);

    Decoder decoder = {0};
    size_t seen = 0;
    while (!terminal->is_gone && seen < sizeof terminal->inbox &&
           clock_now() < start + PROBE_PATIENCE) {
        if (!exchange(terminal, start + PROBE_PATIENCE) && signals_take().fatal)
            return;
        while (seen < terminal->inbox_length) {
            Event event;
            if (!decoder_feed(&decoder, terminal->inbox[seen++], start, &event))
                continue;
            evidence_add_answer(evidence, &event, clock_now() - start);
            if (event.kind == EVENT_ATTRIBUTES) {
                note_answer(terminal, &event);
                return;
            }
        }
    }
}

bool terminal_open(Terminal *terminal, Evidence evidence, bool wants_mouse)
{
    *terminal = (Terminal){0};
    if (!signals_install() || !modes_enter())
        return false;
    probe(terminal, &evidence);
    terminal->capabilities = capabilities_judge(&evidence);
    terminal->uses_mouse = wants_mouse && terminal->capabilities.mouse;
    if (terminal->uses_mouse)
        modes_enable_mouse();
    if (terminal->capabilities.takes_mode_queries)
        buffer_printf(&terminal->outbox, "\033[?%d$p", MODE_SYNCHRONIZED_OUTPUT);
    return true;
}

static void drop_traffic(Terminal *terminal)
{
    buffer_clear(&terminal->outbox);
    terminal->outbox_sent = 0;
    terminal->attributes_due = terminal->statuses_due = 0;
    terminal->decoder = (Decoder){.has_releases = terminal->decoder.has_releases};
}

void terminal_leave(Terminal *terminal)
{
    /* What has been read may hold answers that are still counted as due. */
    for (Event event; terminal_next_event(terminal, 0, &event);)
        continue;
    modes_leave();
    drop_traffic(terminal);
}

bool terminal_reenter(Terminal *terminal)
{
    drop_traffic(terminal);
    if (!modes_enter())
        return false;
    if (terminal->uses_mouse)
        modes_enable_mouse();
    return true;
}

void terminal_close(Terminal *terminal)
{
    terminal_leave(terminal);
    buffer_free(&terminal->outbox);
}

void terminal_ask(Terminal *terminal, Query query)
{
    static const char *const queries[][QUERY_MARKED + 1] = {
        [MULTIPLEXER_NONE] = {"", "\033[5n", "\033[6n\033[5n"},
        [MULTIPLEXER_TMUX] = {"", "\033Ptmux;\033\033[5n\033\\",
                              "\033Ptmux;\033\033[6n\033\033[5n\033\\"},
        [MULTIPLEXER_SCREEN] = {"", "\033P\033[5n\033\\", "\033P\033[6n\033[5n\033\\"},
    };
    buffer_append_text(&terminal->outbox, queries[terminal->capabilities.multiplexer][query]);
    /* Until one is answered, those sent before the latest are taken to be lost. */
    if (query != QUERY_NONE)
        terminal->statuses_due = terminal->has_answered_query ? terminal->statuses_due + 1 : 1;
    publish_answers_due(terminal);
}

void terminal_expect_at_most(Terminal *terminal, int answers)
{
    terminal->statuses_due = min_int(terminal->statuses_due, answers);
    publish_answers_due(terminal);
}
