/* The book: the creatures and relics that a player has met, and the stars and feats earned. */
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
    TITLE_COLS = 24, /* so that creatures and relics are as wide, whatever has been met */
};

typedef enum {
    CHAPTER_CREATURES,
    CHAPTER_RELICS,
    CHAPTER_FEATS,
    CHAPTER_COUNT,
} Chapter;

typedef struct {
    Menu menu;
    uint32_t creatures_met;
    RelicSet relics_met;
    Chapter chapter;
} BookMenu;

/* `title` is NULL for a blank page. */
static void add_page(MenuPage *page, const char *title, bool has_star)
{
    menu_add(page, shortf("%-*s", TITLE_COLS, title ? title : "-").text, has_star ? "★" : " ",
             (MenuItem){ITEM_PAGE, page->panel.count})
        ->color = THEME_ACCENT;
    if (!title && menu_is_on_last(page))
        page->card = blank_card("A blank page", "It fills in when you meet this in a descent.");
}

/* Each of these three returns how many of its lines are filled in. */
static int add_creatures(const BookMenu *book, MenuPage *page)
{
    for (CreatureKind kind = CREATURE_NONE + 1; kind < CREATURE_KIND_COUNT; kind++) {
        const bool is_met = book->creatures_met >> kind & 1;
        const ShortString title = message_capitalized(creature_def(kind)->title);
        add_page(page, is_met ? title.text : NULL, false);
        if (is_met && menu_is_on_last(page))
            page->card = creature_card(book->menu.screen.ui, kind);
    }
    return __builtin_popcount(book->creatures_met);
}

static int add_relics(const BookMenu *book, MenuPage *page)
{
    const Ui *ui = book->menu.screen.ui;
    for (RelicKind kind = RELIC_NONE + 1; kind < RELIC_KIND_COUNT; kind++) {
        const bool is_met = relic_set_has(book->relics_met, kind);
        add_page(page, is_met ? relic_def(kind)->title : NULL,
                 relic_set_has(ui->profile->history.stars, kind));
        if (is_met && menu_is_on_last(page))
            page->card = relic_card_with_goal(ui, kind);
    }
    return __builtin_popcountll(book->relics_met);
}

static int add_feats(const BookMenu *book, MenuPage *page)
{
    const FeatSet earned = book->menu.screen.ui->profile->history.feats;
    for (int feat = 0; feat < FEAT_COUNT; feat++) {
        const bool is_earned = earned >> feat & 1;
        menu_add(page, shortf("%s %s", is_earned ? "★" : " ", feat_def(feat)->title).text,
                 feat_def(feat)->text, (MenuItem){ITEM_PAGE, feat})
            ->color = is_earned ? THEME_ACCENT : THEME_TEXT;
    }
    page->panel.is_table = false;
    page->panel.repeats_cut_text = true;
    panel_note(&page->panel, "Practice and explore earn no feat.");
    return __builtin_popcount(earned);
}

static const struct {
    const char *title;
    int (*add_lines)(const BookMenu *book, MenuPage *page);
} CHAPTERS[CHAPTER_COUNT] = {
    [CHAPTER_CREATURES] = {"Creatures", add_creatures},
    [CHAPTER_RELICS] = {"Relics", add_relics},
    [CHAPTER_FEATS] = {"Feats", add_feats},
};

static Chapter chapter_beside(const BookMenu *book, int direction)
{
    return (Chapter)(((int)book->chapter + direction + CHAPTER_COUNT) % CHAPTER_COUNT);
}

static void build(const Menu *menu, MenuPage *page)
{
    const BookMenu *book = (const BookMenu *)menu;
    const int filled = CHAPTERS[book->chapter].add_lines(book, page);
    SET_TEXT(
        page->panel.title,
        shortf("‹ %s: %d of %d ›", CHAPTERS[book->chapter].title, filled, page->panel.count).text);
    page->reminder = shortf("Left: %s  Right: %s  %s", CHAPTERS[chapter_beside(book, -1)].title,
                            CHAPTERS[chapter_beside(book, 1)].title,
                            message_key(ui_bindings(menu->screen.ui), ACTION_QUIT, " back").text);
}

static void adjust(Menu *menu, MenuItem item, int direction)
{
    BookMenu *book = (BookMenu *)menu;
    (void)item;
    book->chapter = chapter_beside(book, direction);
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
