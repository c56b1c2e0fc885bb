/* A visitor's dealings with the clerk. */
#include "config.h"

#include "arcade/pass.h"

#include <string.h>

#include "cub3d/term/clock.h"

#define CLERK_PATIENCE (15 * SECOND)
#define LAST_PATIENCE (2 * SECOND)

static void send_recording(Pass *pass, Saying kind, const MapName *name, const Recording *recording)
{
    Buffer text = {0};
    if (recording)
        recording_format(recording, &text);
    if (!text.failed)
        wire_send(&pass->clerk, kind, name, name ? sizeof *name : 0,
                  (Span){text.data, text.length});
    buffer_free(&text);
}

static void send_changes(void *context, const Profile *profile)
{
    Pass *pass = context;
    for (int i = profile->paused.count - 1; i >= 0; i--) {
        const Kept *kept = &profile->paused.items[i];
        if (kept->state != KEPT_STORED)
            send_recording(pass, SAY_PAUSED, &kept->name,
                           kept_is_present(kept) ? &kept->recording : NULL);
    }
    if (!profile->has_new_choices)
        return;
    Buffer text = {0};
    settings_format(&profile->chosen, &text);
    if (!text.failed)
        wire_send(&pass->clerk, SAY_SETTINGS, NULL, 0, (Span){text.data, text.length});
    buffer_free(&text);
}

static void shelve(Shelf *shelf, Message message, bool is_numbered)
{
    Kept kept = {0};
    Diagnostics faults = {0};
    if (message_read(&message, &kept.name, sizeof kept.name) &&
        recording_parse(message.bytes, &kept.recording, &faults)) {
        if (is_numbered)
            kept.name = progress_name(shortf("%d", shelf->count).text);
        shelf_add(shelf, kept);
    } else {
        recording_free(&kept.recording);
    }
    diagnostics_free(&faults);
}

static void take_welcome(Pass *pass, Message message)
{
    Enrolment enrolment;
    Diagnostics faults = {0};
    pass->is_welcomed = message_read(&message, &enrolment, sizeof enrolment);
    if (!pass->is_welcomed)
        return;
    pass->nickname = enrolment.name;
    progress_parse(message.bytes, &pass->files->progress.progress, &faults);
    diagnostics_free(&faults);
}

static void heed(Pass *pass, Message message)
{
    Profile *profile = &pass->files->profile;
    if (message.kind == SAY_WELCOME) {
        take_welcome(pass, message);
    } else if (message.kind == SAY_SETTINGS) {
        settings_parse(message.bytes, &profile->chosen);
        settings_merge(&profile->settings, &profile->chosen);
    } else if (message.kind == SAY_PAUSED || message.kind == SAY_GHOST) {
        shelve(message.kind == SAY_PAUSED ? &profile->paused : &profile->ghosts, message, false);
    } else if (message.kind == SAY_RIVAL) {
        shelve(&pass->rivals, message, true);
    } else if (message.kind == SAY_BOARDS) {
        buffer_clear(&pass->boards);
        buffer_append(&pass->boards, message.bytes.start, message.bytes.length);
        pass->has_boards = true;
    } else if (message.kind == SAY_NEWS) {
        message_read(&message, &pass->news, sizeof pass->news);
    }
}

void pass_hear(Pass *pass)
{
    wire_flush(&pass->clerk);
    wire_fill(&pass->clerk);
    for (Message message; wire_take(&pass->clerk, &message);)
        heed(pass, message);
}

static void wait_for(Pass *pass, const bool *has_come)
{
    const Time deadline = clock_now() + CLERK_PATIENCE;
    while (!*has_come && !pass->clerk.is_closed && clock_now() < deadline) {
        clock_wait(&(Awaited){.descriptor = pass->clerk.socket}, 1, deadline);
        pass_hear(pass);
    }
}

bool pass_open(Pass *pass, int socket, Files *files)
{
    *pass = (Pass){.clerk.socket = socket, .files = files};
    wait_for(pass, &pass->is_welcomed);
    files->stored.witness = send_changes;
    files->stored.context = pass;
    return pass->is_welcomed;
}

void pass_close(Pass *pass)
{
    const Time deadline = clock_now() + LAST_PATIENCE;
    while (wire_is_backed_up(&pass->clerk) && !pass->clerk.is_closed && clock_now() < deadline) {
        clock_wait(&(Awaited){.descriptor = pass->clerk.socket, .for_writing = true}, 1, deadline);
        wire_flush(&pass->clerk);
    }
    wire_close(&pass->clerk);
    shelf_free(&pass->rivals);
    buffer_free(&pass->boards);
}

void pass_ask_for_boards(Pass *pass, bool waits)
{
    wire_send(&pass->clerk, SAY_WANT_BOARDS, NULL, 0, (Span){0});
    if (waits)
        wait_for(pass, &pass->has_boards);
}

/* A maze of the moment has no board, and a descent is kept only for its depth. */
void pass_claim_time(Pass *pass, const Session *session)
{
    const Run *run = session->run;
    const int64_t best = progress_best(session->profile->progress, run_time_name(run).text);
    if (session->has_finish && session->result.counts && run->map.kind != MAP_MAZE &&
        (best == 0 || run->map.kind != MAP_FLOOR))
        send_recording(pass, SAY_FINISH, NULL, &run->recording);
}

bool pass_haunt(Pass *pass, Run *run)
{
    if (strcmp(pass->haunted.text, run->name.text) != 0) {
        pass->haunted = run->name;
        shelf_free(&pass->rivals);
        wire_send(&pass->clerk, SAY_WANT_GHOSTS, &run->name, sizeof run->name, (Span){0});
    }
    const Recording *own = shelf_find(&pass->files->profile.ghosts, run->name);
    bool has_room = !own || run->ghost || !run_fits(run, own) || run_race(run, own);
    for (int i = 0; has_room && i < pass->rivals.count && i < RUN_MAX_GHOSTS - 1; i++) {
        const Recording *rival = &pass->rivals.items[pass->rivals.count - 1 - i].recording;
        has_room = run->rivals[i] || !run_fits(run, rival) || run_add_rival(run, rival);
    }
    return has_room;
}
