/* The terminal on standard input and output: events come in, and bytes go out without blocking. */
#include "config.h"

#include "cub3d/term/terminal.h"

#include <errno.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "cub3d/term/signals.h"

#define PROBE_TIMEOUT (500 * MILLISECOND)
/* The longest round trip allowed for. A party that stays silent for longer is taken to be mute. */
#define ANSWER_TIMEOUT (3 * SECOND)
#define MUTE_EXIT_TIMEOUT (300 * MILLISECOND)

enum {
    DEC_SYNCHRONIZED_OUTPUT = 2026,
    DEC_WIN32_KEYS = 9001,
};

bool terminal_is_present(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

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
    Awaited awaited[] = {
        {.descriptor = STDIN_FILENO},
        {.descriptor = terminal_is_backed_up(terminal) ? STDOUT_FILENO : -1, .for_writing = true},
        {.descriptor = signals_descriptor()},
        {.descriptor = terminal->extra_fds[0]},
        {.descriptor = terminal->extra_fds[1]},
    };
    const bool is_uninterrupted = clock_wait(awaited, COUNT_OF(awaited), deadline);
    terminal->extra_fd_is_ready[0] = awaited[3].is_ready;
    terminal->extra_fd_is_ready[1] = awaited[4].is_ready;
    if (!is_uninterrupted)
        return false;
    if (awaited[0].is_ready)
        receive(terminal);
    if (awaited[1].is_ready)
        terminal_flush(terminal);
    return !awaited[2].is_ready;
}

bool terminal_wait(Terminal *terminal, bool is_answer_due, Time deadline)
{
    const bool has_unread = terminal->inbox_taken < terminal->inbox_length;
    return exchange(
        terminal,
        has_unread ? 0 : min_int64(deadline, decoder_deadline(&terminal->decoder, is_answer_due)));
}

static void count_answer(Terminal *terminal, const Event *event, Time now)
{
    PendingQueries *attributes = &terminal->attributes;
    PendingQueries *passed = &terminal->passed;
    attributes->has_answered |= event_is_answer(event);
    if (event->kind == EVENT_ATTRIBUTES && attributes->count > 0)
        attributes->count--;
    /* The probe's own status query is answered by the multiplexer, and before its attributes. */
    if (event->kind == EVENT_STATUS && passed->count > 0 && !terminal->awaits_probe)
        *passed = (PendingQueries){passed->count - 1, true, now + ANSWER_TIMEOUT};
    terminal->awaits_probe &= event->kind != EVENT_ATTRIBUTES;
}

static void note_mode(Terminal *terminal, const Event *event)
{
    const bool is_usable =
        event->kind == EVENT_MODE && (event->numbers[1] == 1 || event->numbers[1] == 2);
    terminal->has_sync |= is_usable && event->numbers[0] == DEC_SYNCHRONIZED_OUTPUT;
    if (is_usable && event->numbers[0] == DEC_WIN32_KEYS && !terminal->decoder.outer.has_releases)
        buffer_append_text(&terminal->outbox, tty_enable_win32_keys(&terminal->tty));
}

bool terminal_next_event(Terminal *terminal, bool is_answer_due, Time now, Event *event)
{
    while (terminal->inbox_taken < terminal->inbox_length) {
        if (decoder_feed(&terminal->decoder, terminal->inbox[terminal->inbox_taken++], now,
                         event)) {
            count_answer(terminal, event, now);
            note_mode(terminal, event);
            return true;
        }
    }
    if (now < decoder_deadline(&terminal->decoder, is_answer_due))
        return false;
    *event = decoder_expire(&terminal->decoder);
    return true;
}

/* Reads ahead without taking anything, so that keys typed meanwhile still reach the game. */
static void run_probe(Terminal *terminal, TermProbe *probe)
{
    const Time start = clock_now();
    buffer_append_text(&terminal->outbox, probe_queries());
    terminal->awaits_probe = true;
    terminal->attributes = (PendingQueries){.count = 1, .give_up_at = start + ANSWER_TIMEOUT};
    terminal_flush(terminal);

    Decoder decoder = {0};
    size_t seen = 0;
    while (!terminal->is_gone && seen < sizeof terminal->inbox &&
           clock_now() < start + PROBE_TIMEOUT) {
        if (!exchange(terminal, start + PROBE_TIMEOUT) && signals_take().fatal)
            return;
        while (seen < terminal->inbox_length) {
            Event event;
            if (!decoder_feed(&decoder, terminal->inbox[seen++], start, &event))
                continue;
            probe_add_answer(probe, &event, clock_now() - start);
            if (event.kind == EVENT_ATTRIBUTES)
                return;
        }
    }
}

bool terminal_open(Terminal *terminal, TermProbe probe)
{
    *terminal = (Terminal){.extra_fds = {-1, -1}};
    if (!tty_enter(&terminal->tty))
        return false;
    run_probe(terminal, &probe);
    if (probe.inside_tmux && capabilities_multiplexer(&probe) == MULTIPLEXER_TMUX)
        probe_ask_tmux(&probe);
    terminal->capabilities = capabilities_detect(&probe);
    terminal->uses_passthrough = terminal->capabilities.link != LINK_VISIBLE;
    if (terminal->capabilities.takes_mode_queries)
        buffer_printf(&terminal->outbox, "\033[?%d$p\033[?%d$p", DEC_SYNCHRONIZED_OUTPUT,
                      DEC_WIN32_KEYS);
    return true;
}

/* Byte by byte, so that what is typed after the last answer is left for the shell. */
static bool take_byte(Terminal *terminal, Time deadline, char *byte)
{
    if (terminal->inbox_taken < terminal->inbox_length) {
        *byte = terminal->inbox[terminal->inbox_taken++];
        return true;
    }
    Awaited input = {.descriptor = STDIN_FILENO};
    while (!input.is_ready && clock_now() < deadline)
        clock_wait(&input, 1, deadline);
    return input.is_ready && read(STDIN_FILENO, byte, 1) == 1;
}

/* When to stop waiting for answers, in a hand-back that began at `start`. */
static Time drain_deadline(const Terminal *terminal, Time start)
{
    const PendingQueries *attributes = &terminal->attributes;
    if (attributes->count == 0)
        return terminal->passed.give_up_at;
    return attributes->has_answered ? NEVER
                                    : max_int64(attributes->give_up_at, start + MUTE_EXIT_TIMEOUT);
}

/* Reads up to the last pending answer. Once the terminal seems stalled, Ctrl-C ends the wait. */
static void drain_answers(Terminal *terminal, Time timeout)
{
    const Time start = clock_now();
    char byte = 0;
    while (
        (terminal->attributes.count > 0 || terminal->passed.count > 0) &&
        take_byte(terminal, min_int64(drain_deadline(terminal, start), start + timeout), &byte)) {
        Event event;
        if (!decoder_feed(&terminal->decoder, byte, start, &event))
            continue;
        if (event.kind == EVENT_KEY && event.key.control && clock_now() > start + ANSWER_TIMEOUT)
            return;
        count_answer(terminal, &event, clock_now());
    }
}

void terminal_leave(Terminal *terminal, Time timeout)
{
    if (!terminal->tty.is_entered)
        return;
    const LeaveOutcome outcome = tty_send_leave(&terminal->tty);
    if (outcome == LEAVE_SENT_AFTER_DROP) /* the earlier queries may be among the dropped output */
        terminal->attributes.count = terminal->passed.count = 0;
    /* Answers come in order, so the one to the last query also follows all that are not counted. */
    terminal->attributes.count++;
    if (outcome != LEAVE_FAILED)
        drain_answers(terminal, timeout);
    terminal->inbox_taken = terminal->inbox_length;
    tty_restore(&terminal->tty);
}

bool terminal_reenter(Terminal *terminal)
{
    buffer_clear(&terminal->outbox);
    terminal->outbox_sent = 0;
    terminal->awaits_probe = false;
    terminal->attributes.count = terminal->passed.count = 0;
    decoder_reset(&terminal->decoder);
    terminal->uses_mouse = false;
    return tty_enter(&terminal->tty);
}

void terminal_use_mouse(Terminal *terminal, bool is_wanted)
{
    const bool is_used = is_wanted && terminal->capabilities.mouse;
    if (is_used != terminal->uses_mouse)
        buffer_append_text(&terminal->outbox, tty_mouse_mode(is_used));
    terminal->uses_mouse = is_used;
}

void terminal_free(Terminal *terminal)
{
    buffer_free(&terminal->outbox);
}

/* A multiplexer may drop every query, so only the first starts the clock until one is answered. */
static void count_passed_query(PendingQueries *passed, Time now)
{
    if (now >= passed->give_up_at)
        passed->count = 0;
    passed->count++;
    if (passed->has_answered || passed->give_up_at == 0)
        passed->give_up_at = now + ANSWER_TIMEOUT;
}

void terminal_ask(Terminal *terminal, Query query, Time now)
{
    static const char *const queries[][QUERY_MARKED + 1] = {
        [MULTIPLEXER_NONE] = {"", "\033[5n", "\033[6n\033[5n"},
        [MULTIPLEXER_TMUX] = {"", "\033Ptmux;\033\033[5n\033\\",
                              "\033Ptmux;\033\033[6n\033\033[5n\033\\"},
        [MULTIPLEXER_SCREEN] = {"", "\033P\033[5n\033\\", "\033P\033[6n\033[5n\033\\"},
        [MULTIPLEXER_ZELLIJ] = {"", "", ""}, /* it lets nothing through */
    };
    const Multiplexer way =
        terminal->uses_passthrough ? terminal->capabilities.multiplexer : MULTIPLEXER_NONE;
    buffer_append_text(&terminal->outbox, queries[way][query]);
    if (way != MULTIPLEXER_NONE && *queries[way][query])
        count_passed_query(&terminal->passed, now);
}
