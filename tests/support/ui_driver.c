/* Drives a Ui as the loop does. */
#include "config.h"

#include "support/ui_driver.h"

#include "cub3d/codec/ansi.h"
#include "cub3d/match/connection.h"

void driver_free(UiDriver *driver)
{
    buffer_free(&driver->text);
}

static void finish_work(UiDriver *driver)
{
    while (ui_is_running(driver->ui) && ui_after_input(driver->ui, driver->now) <= driver->now)
        ui_update(driver->ui, driver->now);
    ck_assert(!driver->ui->out_of_memory);
}

void driver_pass(UiDriver *driver, Time time)
{
    ui_update(driver->ui, driver->now);
    finish_work(driver);
    driver->now += time;
    ui_update(driver->ui, driver->now);
    finish_work(driver);
}

void driver_key(UiDriver *driver, Key key, KeyPhase phase)
{
    const Event event = {.kind = EVENT_KEY, .key = {.key = key, .position = key, .phase = phase}};
    ui_handle(driver->ui, &event, &driver->layout, driver->now);
}

bool driver_has_changed(UiDriver *driver)
{
    const View view = driver->output.view;
    const Hud hud = driver->output.hud;
    ck_assert(ui_is_running(driver->ui));
    ui_draw(driver->ui, &driver->output, driver->now);
    return !view_equals(&view, &driver->output.view) || !hud_equals(&hud, &driver->output.hud);
}

Time driver_next_change(UiDriver *driver)
{
    ScreenOutput output;
    ui_draw(driver->ui, &output, driver->now);
    return output.next_change;
}

bool driver_is_busy(UiDriver *driver)
{
    return driver_next_change(driver) == driver->now + CONNECTION_BUSY_WAIT;
}

const char *driver_screen(UiDriver *driver, Size size)
{
    Frame frame;
    ck_assert(frame_init(&frame, (Look){COLORS_NONE, GLYPHS_ASCII, false}));
    driver_has_changed(driver);
    ck_assert(frame_compose(&frame, size, &driver->output.view, &driver->output.hud));
    buffer_clear(&driver->text);
    ansi_print(&frame.canvas.grid, COLORS_NONE, &driver->text);
    driver->layout = frame.layout;
    frame_free(&frame);
    return buffer_text(&driver->text);
}
