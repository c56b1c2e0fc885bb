/* The main loop, for the game and for a client process of the arcade. */
#include "config.h"

#include "cub3d/client/loop.h"

#include "cub3d/base/numbers.h"
#include "cub3d/client/screenshot.h"
#include "cub3d/store/paths.h"
#include "cub3d/term/clock.h"

/* On the way out: how long to wait for another process's lock, and for a server's answer. */
#define LOCK_TIMEOUT SECOND
#define FLUSH_TIMEOUT (10 * SECOND)
#define FLUSH_POLL (10 * MILLISECOND)

void loop_init(Loop *loop, Console *console, Ui *ui)
{
    *loop = (Loop){.console = console, .ui = ui};
}

void loop_free(Loop *loop)
{
    buffer_free(&loop->screenshots);
}

static bool is_running(const Loop *loop)
{
    return ui_is_running(loop->ui) && console_is_running(loop->console);
}

/* Waits for the profile's changes to be stored. A write that has failed gets one more try. */
static void flush(Profile *profile)
{
    const Time start = clock_now();
    profile_retry_now(profile);
    for (Time now = start; now < start + FLUSH_TIMEOUT; now = clock_now()) {
        const Time next = profile_sync(profile, now, now >= start + LOCK_TIMEOUT);
        if (!profile->pending.is_active && next > now + LOCK_TIMEOUT)
            return;
        clock_wait(NULL, 0, now + FLUSH_POLL);
    }
}

static void service_audio(Loop *loop)
{
    if (loop->audio.service)
        loop->audio.service(loop);
}

static void wait_until(Loop *loop, Time wake)
{
    Console *console = loop->console;
    Display *display = &console->presenter.display;
    const Time before = clock_now();
    if (loop->network.next_service)
        wake = min_int64(wake, loop->network.next_service(loop->network.context, before));
    service_audio(loop);
    if (!console->wants_to_suspend)
        console_wait(console, wake);
    service_audio(loop);
    /* Waking late shows that the host is overloaded, and lowers the frame rate. */
    const Time now = clock_now();
    if (display->settings.shares_host && wake > before && now >= wake)
        display_note_delay(display, now - wake);
    if (console->wants_to_suspend) {
        ui_suspend(loop->ui);
        flush(loop->ui->profile);
        console_suspend(console);
    }
    if (console->has_resumed)
        ui_suspend(loop->ui);
    console->has_resumed = false;
}

/* Every draw plays its sounds, since the screens give each only once. */
static void draw(Loop *loop, ScreenOutput *output, Time now)
{
    ui_draw(loop->ui, output, now);
    output->view.is_unshaded = loop->console->presenter.is_unshaded;
    if (loop->audio.play)
        loop->audio.play(loop, output, now);
}

static void save_screenshot(Loop *loop, Time now)
{
    Ui *ui = loop->ui;
    ui->wants_screenshot = false;
    ScreenOutput output;
    Buffer news = {0};
    draw(loop, &output, now);
    if (screenshot_save(&output.view, loop->console->presenter.frame.layout.viewport,
                        paths_state_file("/screenshots/").text, &news) &&
        !news.failed)
        buffer_append(&loop->screenshots, news.data, news.length + 1);
    ui_tell(ui, buffer_text(&news), now);
    buffer_free(&news);
}

/* Draws the screens, and paints a frame if one is due. Returns when to call again. */
static Time show(Loop *loop, Time now)
{
    const Pacer *pacer = &loop->console->presenter.display.pacer;
    if (now < pacer->frame_due)
        return pacer->frame_due;
    ScreenOutput output;
    draw(loop, &output, now);
    /* To paint one snapshot twice would sharpen it, at great cost, and hold up the next. */
    if (output.snapshot_number == loop->painted_snapshot && now < output.next_snapshot)
        return output.next_snapshot;
    const Time last_frame = pacer->last_frame;
    const Time wake = console_show(loop->console, &output, &loop->ui->profile->settings, now);
    if (pacer->last_frame == last_frame)
        return wake;
    loop->painted_snapshot = output.snapshot_number;
    return max_int64(wake, max_int64(pacer->frame_due, output.next_snapshot));
}

void loop_run(Loop *loop)
{
    Ui *ui = loop->ui;
    const Layout *layout = &loop->console->presenter.frame.layout;
    for (Time wake = 0; is_running(loop);) {
        wait_until(loop, wake);
        const Time now = clock_now();
        ui->today = clock_today();
        if (loop->network.service)
            loop->network.service(loop->network.context, now);
        ui_update(ui, now);
        for (Event event; is_running(loop) && console_next_event(loop->console, now, &event);)
            ui_handle(ui, &event, layout, now);
        if (is_running(loop))
            wake = ui_after_input(ui, now);
        if (is_running(loop) && ui->wants_screenshot)
            save_screenshot(loop, now);
        if (is_running(loop))
            wake = min_int64(wake, show(loop, clock_now()));
    }
    ui_close_screens(ui);
    flush(ui->profile);
}

ExitStatus loop_report(const Loop *loop)
{
    if (loop->ui->fatal_error.text[0])
        return print_error("%s", loop->ui->fatal_error.text);
    return loop->ui->out_of_memory ? print_out_of_memory() : console_report(loop->console);
}

void loop_print_farewell(const Loop *loop, bool mentions_save)
{
    const Ui *ui = loop->ui;
    const Profile *profile = ui->profile;
    const Save *save = saves_find(&profile->saves, ui->left_save);
    Buffer lines = {0};
    if (ui->share_text.text[0])
        buffer_printf(&lines, "%s\n", ui->share_text.text);
    if (mentions_save && save && !save_needs_write(save))
        buffer_append_text(&lines, "Your run is saved; Continue in the menu takes it up.\n");
    print_output(&lines);
    if (profile->is_failing)
        print_error("%s", buffer_text(&profile->storage->error));
    print_each(&loop->screenshots);
}
