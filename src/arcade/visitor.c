/* One visitor's process. */
#include "config.h"

#include "arcade/visitor.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "app/console.h"
#include "arcade/booth.h"
#include "arcade/crowd.h"
#include "arcade/lobby.h"
#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "server/sandbox.h"

#define HALL_PATIENCE (5 * SECOND)
#define RETRY (20 * MILLISECOND) /* of a wire that is backed up */

typedef enum {
    STAGE_LOBBY,
    STAGE_ALONE,
    STAGE_BOOTH,
} Stage;

typedef struct {
    House *house;
    Options options;
    Console console;
    Wire hall;
    Loader loader;
    Files files;
    Pass pass;
    Stage stage;
    Lobby lobby;
    Session session; /* while alone */
    Booth booth;
    Name named_room;         /* on the ssh line */
    bool is_picture_painted; /* the booth's latest */
    bool has_census;
    int told_serial; /* of the run that the hall was last told of */
    bool is_watched;
    Time next_picture;
    ShortString boast;
    bool is_leaving;
} Visitor;

static void say(Visitor *visitor, Saying kind, const void *head, size_t size)
{
    wire_send(&visitor->hall, (unsigned)kind, head, size, (Span){0});
}

static void end_stage(Visitor *visitor)
{
    if (visitor->stage == STAGE_ALONE) {
        files_keep_run(&visitor->files, &visitor->session);
        visitor->boast = visitor->session.boast.text[0] ? visitor->session.boast : visitor->boast;
        session_end(&visitor->session);
    }
    profile_files_write(&visitor->files.stored, &visitor->files.profile);
    booth_close(&visitor->booth);
    visitor->stage = STAGE_LOBBY;
    /* Serials start again in each stage, and the light of one map must not be taken for another's.
     */
    renderer_clear_cache(visitor->console.presenter.frame.renderer);
}

static void go_to_lobby(Visitor *visitor, const Controls *controls)
{
    /* A key that is still down is no new press here. */
    visitor->lobby.controls = (Controls){.filter = controls->filter};
    visitor->lobby.page = LOBBY_MAIN;
    end_stage(visitor);
    say(visitor, SAY_LOBBY, NULL, 0);
}

static void play_alone(Visitor *visitor, MapId map, bool opens_menu, Time now)
{
    Profile *profile = &visitor->files.profile;
    Run *run = house_start_run(visitor->house, map, settings_difficulty(&profile->settings));
    if (!run)
        return;
    Abilities abilities = presenter_abilities(&visitor->console.presenter);
    abilities.lobby = true;
    const SessionStart start = {.mode = MODE_KIOSK,
                                .run = run,
                                .profile = profile,
                                .abilities = abilities,
                                .seed = loader_fresh_seed(),
                                .opens_menu = opens_menu,
                                .minimap = true};
    end_stage(visitor);
    session_start(&visitor->session, start, now);
    visitor->session.ticker.controls.has_releases = visitor->lobby.controls.has_releases;
    visitor->stage = STAGE_ALONE;
    visitor->told_serial = -1;
}

static void grant(Visitor *visitor, Wish wish, Time now)
{
    if (wish.kind == WISH_CAMPAIGN || wish.kind == WISH_MAP)
        play_alone(visitor, wish.map, wish.kind == WISH_CAMPAIGN, now);
    visitor->is_leaving |= wish.kind == WISH_LEAVE;
    if (wish.kind != WISH_ENTER && wish.kind != WISH_WATCH)
        return;
    visitor->stage = STAGE_BOOTH;
    visitor->booth = (Booth){.house = visitor->house,
                             .hall = &visitor->hall,
                             .profile = &visitor->files.profile,
                             .has_mouse = visitor->console.terminal.capabilities.mouse,
                             .is_watching = wish.kind == WISH_WATCH};
    if (wish.kind == WISH_ENTER)
        say(visitor, SAY_ENTER, &wish.entry, sizeof wish.entry);
    else
        say(visitor, SAY_WATCH, &wish.entry.room, sizeof wish.entry.room);
}

/* Of the pictures that have piled up, only the last matters. */
static void hear_hall(Visitor *visitor, Time now)
{
    Message picture = {.kind = SAY_LOBBY};
    wire_flush(&visitor->hall);
    wire_fill(&visitor->hall);
    for (Message message; wire_take(&visitor->hall, &message);) {
        visitor->has_census |= message.kind == SAY_CENSUS;
        if (message.kind == SAY_PICTURE)
            picture = message;
        else if (message.kind == SAY_CENSUS)
            lobby_hear_census(&visitor->lobby, message);
        else if (message.kind == SAY_WATCHED &&
                 message_read(&message, &visitor->is_watched, sizeof(bool)))
            visitor->next_picture = now;
        else if (message.kind == SAY_SORRY && visitor->stage == STAGE_BOOTH &&
                 message_read(&message, &visitor->lobby.news, sizeof(ShortString)))
            go_to_lobby(visitor, &visitor->booth.controls);
    }
    if (picture.kind != SAY_PICTURE || visitor->stage != STAGE_BOOTH)
        return;
    if (booth_hear_picture(&visitor->booth, picture)) {
        visitor->is_picture_painted = false;
        /* All rooms are pictured at once, so some wait their turn even on an idle machine. */
        display_note_delay(&visitor->console.presenter.display,
                           (now - visitor->booth.picture.sent) / 2);
    } else {
        visitor->lobby.news = shortf("That game cannot be shown");
        go_to_lobby(visitor, &visitor->booth.controls);
    }
}

/* `event` is NULL as time passes. */
static void handle(Visitor *visitor, const Event *event, Time now)
{
    const Presenter *presenter = &visitor->console.presenter;
    const Layout *layout = &presenter->frame.layout;
    Session *session = &visitor->session;
    if (visitor->stage == STAGE_LOBBY) {
        grant(visitor, lobby_handle(&visitor->lobby, event, layout, now), now);
    } else if (visitor->stage == STAGE_BOOTH) {
        booth_handle(&visitor->booth, event, layout,
                     gauge_round_trip(&presenter->display.pacer.gauge), now);
    } else if (event) {
        session_handle(session, event, layout, now);
    } else {
        session_advance(session, now);
        pass_claim_time(&visitor->pass, session);
        files_store_finish(&visitor->files, session, now);
    }
    if (visitor->stage == STAGE_BOOTH && visitor->booth.is_over) {
        if (name_equals(visitor->booth.picture.room, visitor->named_room))
            visitor->lobby.last_room = visitor->booth.picture.room;
        go_to_lobby(visitor, &visitor->booth.controls);
    } else if (visitor->stage == STAGE_ALONE && (session->is_over || session->out_of_memory)) {
        go_to_lobby(visitor, &session->ticker.controls);
    }
}

/* Returns when to call again. */
static Time publish(Visitor *visitor, Time now)
{
    const Run *run = visitor->session.run;
    if (run->serial != visitor->told_serial) {
        const ShortString pastime = shortf("%s", buffer_text(&run->title));
        say(visitor, SAY_ALONE, &pastime, sizeof pastime);
        visitor->told_serial = run->serial;
    }
    if (!visitor->is_watched)
        return NEVER;
    if (now >= visitor->next_picture && !wire_is_backed_up(&visitor->hall)) {
        const Picture picture = {.map = house_name_map(visitor->house, run->map),
                                 .difficulty = run->recording.difficulty,
                                 .contest = run->contest,
                                 .serial = run->serial};
        Snapshot snapshot;
        snapshot_take(&snapshot, run, RUN_PLAYER);
        wire_send(&visitor->hall, SAY_PICTURE, &picture, sizeof picture,
                  (Span){(const char *)&snapshot, snapshot_size(&snapshot)});
    }
    if (now >= visitor->next_picture)
        visitor->next_picture = now + CROWD_BEAT;
    return visitor->next_picture;
}

static Time serve_session(Visitor *visitor, Time now)
{
    Session *session = &visitor->session;
    const Time wake = files_serve(&visitor->files, session,
                                  visitor->console.presenter.frame.layout.viewport, now);
    if (session->phase == PHASE_PLAY)
        session->out_of_memory |= !pass_haunt(&visitor->pass, session->run);
    return min_int64(wake, publish(visitor, now));
}

/* Until then there is nothing to paint, or no leave to paint it. */
static Time next_showing(const Visitor *visitor)
{
    const Time frame_due = visitor->console.presenter.display.pacer.frame_due;
    /* To paint one picture twice would sharpen it, at great cost, and hold up the next. */
    const bool awaits_picture = visitor->stage == STAGE_BOOTH && visitor->is_picture_painted;
    return max_int64(frame_due, awaits_picture ? visitor->booth.picture.sent + 3 * CROWD_BEAT : 0);
}

static Time show(Visitor *visitor, Time now)
{
    if (now < next_showing(visitor))
        return next_showing(visitor);
    const Pacer *pacer = &visitor->console.presenter.display.pacer;
    const Time last_frame = pacer->last_frame;
    Showing showing;
    ShortString *news = &visitor->pass.news;
    if (news->text[0] && visitor->stage == STAGE_ALONE)
        session_tell(&visitor->session, news->text, now);
    else if (news->text[0])
        visitor->lobby.news = *news;
    *news = (ShortString){""};
    if (visitor->stage == STAGE_ALONE)
        showing_of_session(&showing, &visitor->session, now);
    else if (visitor->stage == STAGE_BOOTH && visitor->booth.run)
        booth_show(&visitor->booth, &showing, now);
    else
        lobby_show(&visitor->lobby, &showing, now);
    const Time wake = console_show(&visitor->console, &showing, now);
    visitor->is_picture_painted |= pacer->last_frame != last_frame;
    return max_int64(wake, next_showing(visitor));
}

static bool goes_on(const Visitor *visitor)
{
    return !visitor->is_leaving && !visitor->hall.is_closed && !visitor->pass.clerk.is_closed &&
           console_goes_on(&visitor->console);
}

static void loop_until_over(Visitor *visitor)
{
    Console *console = &visitor->console;
    console->terminal.extra_fds[0] = visitor->hall.socket;
    console->terminal.extra_fds[1] = visitor->pass.clerk.socket;
    for (Time wake = 0; goes_on(visitor);) {
        const bool is_backed_up =
            wire_is_backed_up(&visitor->hall) || wire_is_backed_up(&visitor->pass.clerk);
        const Time before = clock_now();
        console_wait(console, is_backed_up ? min_int64(wake, before + RETRY) : wake);
        const Time now = clock_now();
        if (now >= wake && wake > before)
            display_note_delay(&console->presenter.display, now - wake);
        visitor->files.profile.today = clock_today();
        if (console->terminal.extra_fd_is_ready[0] || is_backed_up)
            hear_hall(visitor, now);
        if (console->terminal.extra_fd_is_ready[1] || is_backed_up)
            pass_hear(&visitor->pass);
        handle(visitor, NULL, now);
        for (Event event; !visitor->is_leaving && console_next_event(console, now, &event);)
            handle(visitor, &event, now);
        wake = visitor->stage == STAGE_ALONE ? serve_session(visitor, now) : NEVER;
        wake = min_int64(wake, show(visitor, clock_now()));
    }
    console->terminal.extra_fds[0] = console->terminal.extra_fds[1] = -1;
}

static Wish wish_for(const Visitor *visitor, Errand errand)
{
    static const WishKind kinds[] = {
        [ERRAND_ROOM] = WISH_ENTER, [ERRAND_DAILY] = WISH_MAP, [ERRAND_WATCH] = WISH_WATCH};
    return (Wish){kinds[errand.kind], .entry.room = name_recheck(errand.name),
                  .map = map_id_daily(visitor->files.profile.today)};
}

static ExitStatus play(Visitor *visitor, Errand errand, TermProbe probe)
{
    Console *console = &visitor->console;
    if (console_open(console, &visitor->options, probe) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    if (strchr(visitor->pass.nickname.text + 1, '~'))
        visitor->lobby.news =
            shortf("Another key holds that nickname, so you are %s", visitor->pass.nickname.text);
    say(visitor, SAY_LOBBY, NULL, 0);
    visitor->named_room = name_recheck(errand.name);
    grant(visitor, wish_for(visitor, errand), clock_now());
    loop_until_over(visitor);
    end_stage(visitor);
    /* Whoever did not choose to go has their seat held. */
    if (console->fatal_signal == SIGINT || visitor->is_leaving)
        say(visitor, SAY_LOBBY, NULL, 0);
    const bool is_closing = visitor->hall.is_closed || visitor->pass.clerk.is_closed ||
                            console->fatal_signal == SIGTERM;
    wire_close(&visitor->hall);
    pass_close(&visitor->pass);
    console_leave(console);
    Buffer words = {0};
    buffer_printf(&words, "%s%s%s", visitor->boast.text, visitor->boast.text[0] ? "\n" : "",
                  is_closing ? "The arcade is closing. Goodbye, and come again.\n" : "");
    print_output(&words);
    return console_report(console);
}

static ExitStatus answer_in_text(Visitor *visitor, ErrandKind errand)
{
    Buffer text = {0};
    if (errand == ERRAND_TOP) {
        pass_ask_for_boards(&visitor->pass, true);
        lobby_list_boards(&visitor->lobby, &text);
        return print_output(&text);
    }
    say(visitor, SAY_LOBBY, NULL, 0);
    for (const Time deadline = clock_now() + HALL_PATIENCE;
         !visitor->has_census && !visitor->hall.is_closed && clock_now() < deadline;) {
        clock_wait(&(Awaited){.descriptor = visitor->hall.socket}, 1, deadline);
        hear_hall(visitor, clock_now());
    }
    lobby_list_present(&visitor->lobby, &text);
    return print_output(&text);
}

static bool take_terminal(int terminal, int *hall, int *clerk)
{
    if (setsid() < 0 || ioctl(terminal, TIOCSCTTY, 0) != 0)
        return false;
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        dup2(terminal, standard);
    /* The low numbers are free again, and select can watch no high ones. */
    sandbox_keep_only((const int[]){*hall, *clerk}, 2);
    const int low[] = {dup(*hall), dup(*clerk)};
    close(*hall);
    close(*clerk);
    *hall = low[0];
    *clerk = low[1];
    return *hall >= 0 && *clerk >= 0;
}

/* Nothing of the host's environment is left to colour the judgement. */
static TermProbe weigh_terminal(const Arrival *arrival)
{
    static const char *const hosts[] = {"TMUX", "STY", "ZELLIJ"};
    for (int i = 0; i < COUNT_OF(hosts); i++)
        unsetenv(hosts[i]);
    for (int i = 0; i < VARIABLE_COUNT; i++)
        setenv(VARIABLES[i], variable_is_plain(arrival->values[i]) ? arrival->values[i] : "", true);
    TermProbe probe = probe_from_environment();
    probe.ssh = (SshPorts){1, 1};
    return probe;
}

static bool furnish(Visitor *visitor)
{
    House *house = visitor->house;
    Options *options = &visitor->options;
    options_set_defaults(options);
    options->mode = MODE_KIOSK;
    options->idle_seconds = house->idle_seconds;
    options->look.colors = print_color_is_unwanted() ? COLORS_NONE : CHOICE_AUTO;
    options_restrict_kiosk(options);
    options->display.shares_host = true;
    visitor->loader = (Loader){.data_dir = house->data_dir.text, .stock = &house->stock};
    visitor->lobby = (Lobby){.house = house,
                             .pass = &visitor->pass,
                             .backdrop = house_start_run(house, (MapId){0}, DIFFICULTY_EXPLORE)};
    if (!visitor->lobby.backdrop)
        return false;
    visitor->lobby.backdrop->serial = -1;
    return files_open(&visitor->files, options, &visitor->loader, visitor->lobby.backdrop);
}

/* The process ends when this does, so its memory is left for that. */
ExitStatus visitor_serve(House *house, const Arrival *arrival, int terminal, int hall, int clerk)
{
    static Visitor visitor;
    signal(SIGHUP, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    if (!take_terminal(terminal, &hall, &clerk))
        return STATUS_FAILURE;
    const TermProbe probe = weigh_terminal(arrival);
    if (!sandbox_enter())
        return print_error("the arcade cannot set up its sandbox: %s", strerror(errno));
    visitor.house = house;
    visitor.hall.socket = hall;
    if (!furnish(&visitor))
        return print_out_of_memory();
    if (!pass_open(&visitor.pass, clerk, &visitor.files))
        return print_error("the arcade is too busy; try again soon");
    if (!visitor.pass.nickname.text[0])
        return print_error("the host has banned this key");
    return arrival->errand.kind < ERRAND_WHO ? play(&visitor, arrival->errand, probe)
                                             : answer_in_text(&visitor, arrival->errand.kind);
}
