/* The menu in which whoever came first picks a room's game. */
#include "config.h"

#include "arcade/chooser.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/session/menu.h"

static void step(Chooser *chooser, Point by)
{
    chooser->fare = (Fare)(((int)chooser->fare + by.y + FARE_COUNT) % FARE_COUNT);
    const int count = fare_variant_count(chooser->fare);
    int *variant = &chooser->variants[chooser->fare];
    *variant = (*variant + by.x + count) % count;
}

static bool click(Chooser *chooser, MouseEvent mouse, const PanelLayout *layout)
{
    const PanelSpot spot = panel_spot(layout, (Point){mouse.x, mouse.y});
    if (mouse.button == BUTTON_WHEEL_UP || mouse.button == BUTTON_WHEEL_DOWN)
        step(chooser, (Point){0, mouse.button == BUTTON_WHEEL_UP ? -1 : 1});
    if (mouse.button != BUTTON_LEFT || spot.line < 0 || spot.line >= FARE_COUNT)
        return false;
    chooser->fare = (Fare)spot.line;
    step(chooser, (Point){spot.arrow, 0});
    return spot.arrow == 0;
}

bool chooser_steer(Chooser *chooser, const Event *event, Action action, const PanelLayout *layout)
{
    if (event->kind == EVENT_KEY && event->key.phase != KEY_RELEASED)
        step(chooser, menu_step(&event->key, action));
    return event->kind == EVENT_MOUSE && event->mouse.phase == MOUSE_PRESSED &&
           click(chooser, event->mouse, layout);
}

/* All of a fare's are as wide, or a second click on an arrow might miss it and start the game. */
static ShortString between_arrows(Order order)
{
    int widest = 0;
    for (Order other = {order.fare, 0}; order_is_sound(other); other.variant++)
        widest = max_int(widest, (int)strlen(order_variant_title(other).text));
    const ShortString title = order_variant_title(order);
    const int margin = (widest - (int)strlen(title.text)) / 2;
    return widest > 0 ? shortf("‹ %*s%-*s ›", margin, "", widest - margin, title.text) : title;
}

Panel chooser_panel(const Chooser *chooser)
{
    Panel panel = {.title = "What shall this room play?",
                   .selected = (int)chooser->fare,
                   .is_table = true,
                   .note_rows = 2};
    for (Fare fare = 0; fare < FARE_COUNT; fare++)
        panel_add(&panel, fare_spec(fare)->title,
                  between_arrows((Order){fare, chooser->variants[fare]}).text);
    panel_note(&panel, fare_spec(chooser->fare)->about);
    return panel;
}
