/* The stack of screens, and what they share. */
#include "config.h"

#include "cub3d/ui/screen.h"

#include <stdlib.h>

#define NEWS_TIME (6 * SECOND)

void *screen_push(Ui *ui, const ScreenType *type, size_t size)
{
    Screen *screen = calloc(1, size);
    ui->out_of_memory |= !screen;
    if (!screen)
        return NULL;
    *screen = (Screen){.type = type, .ui = ui, .below = ui->top};
    if (ui->top)
        ui->top->above = screen;
    ui->top = screen;
    return screen;
}

/* The list of closed screens is linked by `above`, and has the upper ones first. */
static void close_top(Ui *ui)
{
    Screen *screen = ui->top;
    ui->top = screen->below;
    if (ui->top)
        ui->top->above = NULL;
    screen->is_closed = true;
    Screen **last = &ui->closed;
    while (*last)
        last = &(*last)->above;
    *last = screen;
}

void screen_close_above(Screen *screen)
{
    while (!screen->is_closed && screen->above)
        close_top(screen->ui);
}

void screen_close(Screen *screen)
{
    while (!screen->is_closed)
        close_top(screen->ui);
}

bool screen_is_paused(const Screen *screen)
{
    for (const Screen *above = screen->above; above; above = above->above)
        if (above->type->level >= SCREEN_PAUSING)
            return true;
    return false;
}

void ui_tell(Ui *ui, const char *news, Time now)
{
    buffer_set_text(&ui->news, news);
    ui->news_until = now + NEWS_TIME;
}

void ui_tell_until_key(Ui *ui, const char *news)
{
    buffer_set_text(&ui->news, news);
    ui->news_until = NEVER;
}

void ui_fail(Ui *ui, ShortString floor_error)
{
    ui->fatal_error = floor_error;
    ui->out_of_memory |= !floor_error.text[0];
}
