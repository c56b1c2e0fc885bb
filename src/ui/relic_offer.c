/* The choice of one of three relics. */
#include "config.h"

#include "cub3d/ui/relic_offer.h"

#include <assert.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/ui/messages.h"
#include "ui/descent_cards.h"
#include "ui/run_report.h"

/* Longer than a keyboard waits to repeat, so a key held since the last floor is known for one. */
#define ARRIVAL_INPUT_DELAY (800 * MILLISECOND)
/* Between two offers in a row, only a double click must be kept out. */
#define NEXT_INPUT_DELAY (300 * MILLISECOND)
#define TAKEN_SHOW_TIME (900 * MILLISECOND)

_Static_assert((int)COMMAND_CHOICES <= (int)CARDS_MAX, "each choice has a card");

static int count_of(const RelicOffer *offer)
{
    int count = 0;
    while (count < COMMAND_CHOICES && offer->relics[count] != RELIC_NONE)
        count++;
    return count;
}

static int taken_card(const RelicOffer *offer, RelicSet owned)
{
    for (int i = 0; i < count_of(offer); i++)
        if (relic_set_has(owned, offer->relics[i]))
            return i;
    return PANEL_NO_SELECTION;
}

bool relic_offer_follow(RelicOffer *offer, const Snapshot *snapshot, bool is_spectator, Time now)
{
    const Viewer *viewer = &snapshot->viewer;
    const bool is_own = !is_spectator && viewer->player == snapshot->slot;
    const bool is_open = snapshot->phase != MATCH_OVER && snapshot->phase != MATCH_DESCENDING &&
                         !combat_hud_is_dead(&viewer->combat);
    if (is_open && is_own == offer->is_own &&
        memcmp(offer->relics, viewer->offer, sizeof offer->relics) == 0)
        return false;
    const int taken = taken_card(offer, viewer->relics);
    if (!is_own && !offer->is_own && taken != PANEL_NO_SELECTION) {
        offer->selected = taken;
        offer->closes_at = min_int64(offer->closes_at, now + TAKEN_SHOW_TIME);
        if (now < offer->closes_at)
            return false;
    }
    *offer = (RelicOffer){
        .is_own = is_own,
        .selected = is_own ? 0 : PANEL_NO_SELECTION,
        .ignores_input_until =
            now + (relic_offer_is_waiting(offer) ? NEXT_INPUT_DELAY : ARRIVAL_INPUT_DELAY),
        .closes_at = NEVER};
    if (is_open)
        memcpy(offer->relics, viewer->offer, sizeof offer->relics);
    return relic_offer_is_waiting(offer);
}

static int direction_of(const UiInput *input)
{
    const Key key = input->key->key;
    if (key == KEY_LEFT || key == KEY_UP || input->action == ACTION_STRAFE_LEFT)
        return -1;
    return key == KEY_RIGHT || key == KEY_DOWN || input->action == ACTION_STRAFE_RIGHT;
}

static int handle_key(RelicOffer *offer, const UiInput *input)
{
    const int count = count_of(offer);
    const int digit = key_digit(input->key);
    assert(count > 0);
    if (digit >= 1 && digit <= count) {
        offer->selected = digit - 1;
        return digit;
    }
    if (input_is_enter(input))
        return offer->selected + 1;
    offer->selected = (offer->selected + direction_of(input) + count) % count;
    return 0;
}

static int handle_mouse(RelicOffer *offer, const UiInput *input)
{
    const MouseEvent mouse = input->event->mouse;
    const int card = card_at(&input->layout->offer, (Point){mouse.x, mouse.y});
    if (card == PANEL_NO_SELECTION || card >= count_of(offer))
        return 0;
    offer->selected = card;
    return mouse.button == BUTTON_LEFT && mouse.phase == MOUSE_PRESSED ? card + 1 : 0;
}

/* The fire key and the use key never choose, since a floor may end with either going. */
int relic_offer_handle(RelicOffer *offer, const UiInput *input)
{
    if (input->now < offer->ignores_input_until)
        return 0;
    if (input->key)
        return input->is_press ? handle_key(offer, input) : 0;
    return input->event->kind == EVENT_MOUSE ? handle_mouse(offer, input) : 0;
}

void relic_offer_draw(const RelicOffer *offer, const Ui *ui, const ClientState *state,
                      ScreenOutput *output, Time now)
{
    const bool ignores_input = offer->is_own && now < offer->ignores_input_until;
    Hud *hud = &output->hud;
    CardRow *row = &hud->offer;
    *row = (CardRow){.track = run_track(&state->snapshot.run),
                     .count = count_of(offer),
                     .selected = ignores_input ? PANEL_NO_SELECTION : offer->selected};
    SET_TEXT(row->title, offer->is_own ? "Take one relic" : "One relic is taken");
    const ShortString news = message_floor_above(state);
    SET_TEXT(row->news, news.text[0] ? news.text : "You are owed one for each floor above");
    const bool can_earn_stars = offer->is_own && state->snapshot.mode == MODE_DESCENT &&
                                run_is_ranked(&state->snapshot.run);
    for (int i = 0; i < row->count; i++)
        row->cards[i] = can_earn_stars ? relic_card_with_goal(ui, offer->relics[i])
                                       : relic_card(ui, offer->relics[i]);
    if (offer->is_own) {
        SET_TEXT(
            hud->status.reminder,
            shortf("1 to %d or Enter take%s", row->count,
                   message_key_within(ui_bindings(ui), "  ", ACTION_RELICS, " your relics").text)
                .text);
        hud->status.is_reminder_urgent = true;
    }
    output->next_change = min_int64(output->next_change,
                                    ignores_input ? offer->ignores_input_until : offer->closes_at);
}
