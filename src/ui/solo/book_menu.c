/* The book of the creatures and the relics that a player has met. */
#include "config.h"

#include "ui/solo/book_menu.h"

#include "cub3d/ui/menu.h"
#include "cub3d/ui/messages.h"
#include "ui/descent_cards.h"

_Static_assert((int)RELIC_KIND_COUNT - 1 <= (int)PANEL_MAX_LINES &&
                   (int)CREATURE_KIND_COUNT - 1 <= (int)PANEL_MAX_LINES,
               "one panel lists a whole chapter");

enum {
    ITEM_PAGE = 1,
    TITLE_COLS = 24, /* so that both chapters are as wide, whatever has been met */
};

typedef struct {
    Menu menu;
    uint32_t creatures_met;
    RelicSet relics_met;
    bool shows_relics;
} BookMenu;

static ShortString title_of(const BookMenu *book, int kind)
{
    return book->shows_relics ? shortf("%s", relic_def((RelicKind)kind)->title)
                              : message_capitalized(creature_def((CreatureKind)kind)->title);
}

static Card card_of(const BookMenu *book, int kind, bool is_met)
{
    const Ui *ui = book->menu.screen.ui;
    if (!is_met)
        return blank_card("A blank page", "It fills in when you meet this in a descent.");
    return book->shows_relics ? relic_card_with_goal(ui, (RelicKind)kind)
                              : creature_card(ui, (CreatureKind)kind);
}

static void build(const Menu *menu, MenuPage *page)
{
    const BookMenu *book = (const BookMenu *)menu;
    const int end = book->shows_relics ? (int)RELIC_KIND_COUNT : (int)CREATURE_KIND_COUNT;
    const uint64_t met = book->shows_relics ? book->relics_met : book->creatures_met;
    const RelicSet stars = menu->screen.ui->profile->history.stars;
    int count = 0;
    for (int kind = 1; kind < end; kind++) {
        const bool is_met = met >> kind & 1;
        const bool has_star = book->shows_relics && relic_set_has(stars, (RelicKind)kind);
        count += is_met;
        menu_add(page, shortf("%-*s", TITLE_COLS, is_met ? title_of(book, kind).text : "-").text,
                 has_star ? "★" : " ", (MenuItem){ITEM_PAGE, kind})
            ->color = THEME_ACCENT;
        if (menu_is_on_last(page))
            page->card = card_of(book, kind, is_met);
    }
    SET_TEXT(page->panel.title,
             shortf("‹ %s: %d of %d ›", book->shows_relics ? "Relics" : "Creatures", count, end - 1)
                 .text);
    page->reminder =
        shortf("Up Down choose  Left Right %s  %s", book->shows_relics ? "creatures" : "relics",
               message_key(ui_bindings(menu->screen.ui), ACTION_QUIT, " back").text);
}

static void adjust(Menu *menu, MenuItem item, int direction)
{
    (void)item, (void)direction;
    ((BookMenu *)menu)->shows_relics ^= true;
    menu->selected = 0;
}

/* A click only selects, and the card is there already. */
static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    if (input->key)
        adjust(menu, item, 1);
}

void book_menu_open(Ui *ui, uint32_t creatures_met, RelicSet relics_met)
{
    static const MenuType type = {.build = build, .activate = activate, .adjust = adjust};
    BookMenu *book = menu_push(ui, &type, sizeof *book);
    if (book) {
        book->creatures_met = creatures_met;
        book->relics_met = relics_met;
    }
}
