/* Drives the stack of screens. */
#include "config.h"

#include "cub3d/ui/ui.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/match/connection.h"
#include "ui/help_screen.h"
#include "ui/sound_key.h"

enum {
    RELEASE_FLAGS = 2 | 8 /* of the kitty protocol */
};

void ui_init(Ui *ui, Profile *profile, MapLoader *maps, UiCaps caps, uint64_t seed)
{
    *ui =
        (Ui){.profile = profile, .maps = maps, .caps = caps, .random = {seed}, .has_minimap = true};
    controls_init(&ui->press_filter);
}

static void pause_screen(Screen *screen)
{
    if (screen->is_running && screen->type->pause)
        screen->type->pause(screen);
    screen->is_running = false;
}

static void free_closed(Ui *ui)
{
    while (ui->closed) {
        Screen *screen = ui->closed;
        ui->closed = screen->above;
        if (screen->type->destroy)
            screen->type->destroy(screen);
        free(screen);
    }
}

static Screen *lowest(const Ui *ui, ScreenLevel down_to)
{
    Screen *screen = ui->top;
    while (screen && screen->below && screen->type->level < down_to)
        screen = screen->below;
    return screen;
}

static Screen *bottom(const Ui *ui)
{
    Screen *screen = ui->top;
    while (screen && screen->below)
        screen = screen->below;
    return screen;
}

/* Finishes any change to the stack: frees closed screens, and pauses or resumes the rest. */
static void apply_stack_changes(Ui *ui, Time now)
{
    free_closed(ui);
    for (Screen *screen = bottom(ui); screen; screen = screen->above) {
        if (screen_is_paused(screen)) {
            pause_screen(screen);
        } else if (!screen->is_running) {
            screen->is_running = true;
            if (screen->type->resume)
                screen->type->resume(screen, now);
        }
    }
}

void ui_close_screens(Ui *ui)
{
    if (ui->top)
        screen_close(bottom(ui));
    free_closed(ui);
}

void ui_free(Ui *ui)
{
    ui_close_screens(ui);
    buffer_free(&ui->alert);
    buffer_free(&ui->news);
}

void ui_suspend(Ui *ui)
{
    for (Screen *screen = ui->top; screen; screen = screen->below)
        pause_screen(screen);
    controls_release(&ui->press_filter);
}

/* The keys that work on any screen that has no other use for them. */
static void handle_anywhere(Ui *ui, const UiInput *input)
{
    if (input_is(input, ACTION_HELP))
        help_screen_open(ui, false);
    else if (input_is(input, ACTION_SOUND))
        sound_key_press(ui, input->now);
    else if (input_is(input, ACTION_SCREENSHOT) && ui->caps.has_screenshots)
        ui->wants_screenshot = true;
    else if (input_is(input, ACTION_SCREENSHOT))
        ui_tell(ui, "No screenshot can be saved here", input->now);
    else if (input_is(input, ACTION_GLYPHS) && ui->caps.has_finer_blocks)
        profile_change_setting(ui->profile, SETTING_GLYPHS, 1);
    else if (input_is(input, ACTION_GLYPHS))
        ui_tell(ui, "Finer blocks need colour and half blocks", input->now);
}

static void dispatch(Ui *ui, const UiInput *input)
{
    if (input->is_press && ui->news_until == NEVER)
        ui->news_until = 0;
    bool is_taken = false;
    for (Screen *screen = ui->top; screen && !is_taken;
         screen = screen->type->level >= SCREEN_MODAL ? NULL : screen->below)
        is_taken = screen->type->handle && screen->type->handle(screen, input);
    if (!is_taken && ui->top)
        handle_anywhere(ui, input);
    apply_stack_changes(ui, input->now);
}

/* Acts on a press that was held back, if the time or the `next` key shows that it was one. */
static void dispatch_deferred(Ui *ui, Key next, Time now)
{
    KeyEvent press;
    if (controls_take_deferred_press(&ui->press_filter, next, now, &press))
        dispatch(ui, &(UiInput){.key = &press,
                                .action = bindings_action(ui_bindings(ui), &press),
                                .is_press = true,
                                .layout = &ui->key_layout,
                                .now = now});
}

void ui_update(Ui *ui, Time now)
{
    apply_stack_changes(ui, now);
    for (Screen *screen = lowest(ui, SCREEN_PAUSING); screen && !screen->is_closed;
         screen = screen->above)
        if (screen->is_running && screen->type->update)
            screen->type->update(screen, now);
    apply_stack_changes(ui, now);
    dispatch_deferred(ui, KEY_NONE, now);
}

static void note_activity(Ui *ui, const UiInput *input, bool is_down)
{
    const ScreenType *top = ui->top ? ui->top->type : NULL;
    ui->last_input = input->now;
    if (is_down && top && top->is_dismissed_by && top->is_dismissed_by(input)) {
        screen_close(ui->top);
        apply_stack_changes(ui, input->now);
    }
}

static void read_key(Ui *ui, UiInput *input)
{
    Bindings *bindings = &ui->profile->settings.bindings;
    const KeyEvent *key = input->key = &input->event->key;
    dispatch_deferred(ui, key->key, input->now);
    ui->key_layout = *input->layout;
    input->is_down = key->phase != KEY_RELEASED;
    bindings_learn_layout(bindings, key);
    input->action = bindings_action(bindings, key);
    note_activity(ui, input, input->is_down);
    input->is_press = controls_key(&ui->press_filter, key, input->action, input->now);
    /* Nothing takes the turns from these controls, so they must not pile up. */
    ui->press_filter.step_turns = ui->press_filter.snap_turns = (TurnEase){0};
}

static void dispatch_save_key(Ui *ui, Time now)
{
    Screen *screen = ui->top;
    while (screen && !screen->type->on_save_key)
        screen = screen->below;
    if (screen)
        screen->type->on_save_key(screen, now);
    apply_stack_changes(ui, now);
}

void ui_handle(Ui *ui, const Event *event, const Layout *layout, Time now)
{
    UiInput input = {.event = event, .layout = layout, .now = now};
    if (event->kind == EVENT_KEYBOARD)
        ui->press_filter.has_releases = (event->numbers[0] & RELEASE_FLAGS) == RELEASE_FLAGS;
    if (event_is_answer(event) ||
        (event->kind == EVENT_MOUSE && !settings_is_on(&ui->profile->settings, SETTING_MOUSE)))
        return;
    if (event_is_save_key(event)) {
        dispatch_save_key(ui, now);
        return;
    }
    if (event->kind == EVENT_KEY)
        read_key(ui, &input);
    else if (event->kind == EVENT_MOUSE)
        note_activity(ui, &input, event->mouse.phase == MOUSE_PRESSED);
    dispatch(ui, &input);
}

Time ui_after_input(Ui *ui, Time now)
{
    Time next = NEVER;
    for (Screen *screen = bottom(ui); screen && !screen->is_closed; screen = screen->above)
        if (screen->type->after_input)
            next = min_int64(next, screen->type->after_input(screen, now));
    /* A screen that is uncovered here has missed its turn. */
    if (ui->closed)
        next = now;
    apply_stack_changes(ui, now);
    next = min_int64(next, profile_sync(ui->profile, now, false));
    Buffer *news = &ui->profile->storage->news;
    if (news->length > 0)
        ui_tell(ui, buffer_text(news), now);
    buffer_clear(news);
    return next;
}

void ui_draw(Ui *ui, ScreenOutput *output, Time now)
{
    output->next_change =
        controls_has_deferred_press(&ui->press_filter) ? now + CONNECTION_BUSY_WAIT : NEVER;
    output->snapshot_number = output->next_snapshot = 0;
    output->sounds.count = 0;
    output->help_note[0] = '\0';
    memset(output->is_offered, 0, sizeof output->is_offered);
    for (Screen *screen = lowest(ui, SCREEN_OPAQUE); screen; screen = screen->above)
        if (screen->type->draw)
            screen->type->draw(screen, output, now);
    sound_key_draw(ui, output, now);
    StatusLine *status = &output->hud.status;
    if (ui->alert.length > 0)
        SET_TEXT(status->alert, buffer_text(&ui->alert));
    if (now < ui->news_until) {
        SET_TEXT(status->news, buffer_text(&ui->news));
        output->next_change = min_int64(output->next_change, ui->news_until);
    }
}
