/* Cards, each with a picture, a title and a few words. */
#include "config.h"

#include "cub3d/render/cards.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "render/thumbnail.h"

enum {
    NARROWEST_CARD = 19,
    USUAL_CARD = 26,
    WIDEST_CARD = 48,
    MARGIN = 2, /* the frame and a space */
    NEWS_ROWS = 4,
    LOWEST_PICTURE = 3,
    TALLEST_PICTURE = 20,
    /* The least window that has a card beside a panel. */
    BESIDE_COLS = 64,
    BESIDE_ROWS = 13,
};

bool card_equals(const Card *a, const Card *b)
{
    return strcmp(a->title, b->title) == 0 && strcmp(a->text, b->text) == 0 &&
           strcmp(a->footer, b->footer) == 0 && a->picture == b->picture;
}

bool card_row_equals(const CardRow *a, const CardRow *b)
{
    bool equal = a->count == b->count && a->selected == b->selected &&
                 strcmp(a->title, b->title) == 0 && strcmp(a->news, b->news) == 0 &&
                 track_equals(a->track, b->track);
    for (int i = 0; equal && i < a->count; i++)
        equal = card_equals(&a->cards[i], &b->cards[i]);
    return equal;
}

/* How the rows of a card are shared out. */
typedef struct {
    int cols;
    int picture_rows; /* 0 for none */
    int text_rows;
} Shape;

static int count_text_rows(const Canvas *canvas, const char *text, int card_cols)
{
    int rows = 0;
    for (char row[PANEL_NOTE_SIZE]; *text; rows++)
        panel_take_row(canvas, &text, card_cols - 2 * MARGIN, row);
    return rows;
}

/* The frame and the title; and a blank row above and below a picture, where it is large. */
static int shape_rows(Shape shape)
{
    return 3 + shape.picture_rows + 2 * (shape.picture_rows > LOWEST_PICTURE) + shape.text_rows;
}

/* The picture gets what the words leave, up to a square. */
static Shape shape_for(int cols, int text_rows, int room)
{
    Shape shape = {cols, min_int((cols - 2 * MARGIN) / 2, TALLEST_PICTURE), text_rows};
    while (shape.picture_rows > 0 && shape_rows(shape) > room)
        shape.picture_rows--;
    shape.picture_rows *= shape.picture_rows >= LOWEST_PICTURE;
    return shape;
}

static void draw_picture(Canvas *canvas, Rect area, const Card *card)
{
    if (card->picture)
        thumbnail_draw(canvas, area, card->picture);
    else if (area.rows > 0)
        canvas_glyph(canvas, area.x + area.cols / 2, area.y + area.rows / 2, card->glyph);
}

static void draw_card(Canvas *canvas, Rect box, Shape shape, const Card *card, bool is_selected)
{
    const int gap = shape.picture_rows > LOWEST_PICTURE;
    const Style highlight = {THEME_BACK, THEME_ACCENT};
    Rect area = {box.x + MARGIN, box.y + 1 + gap, box.cols - 2 * MARGIN, shape.picture_rows};
    canvas_frame(canvas, box, is_selected);
    draw_picture(canvas, area, card);
    area.y += area.rows + gap;
    area.rows = 1;
    if (is_selected)
        canvas_fill(canvas, area, canvas_cell(canvas, ' ', highlight));
    canvas_text_centered(canvas, area, card->title,
                         is_selected ? highlight : (Style){card->glyph.color, THEME_BACK});
    char row[PANEL_NOTE_SIZE];
    for (const char *text = card->text; *text && ++area.y < box.y + box.rows - 1;) {
        panel_take_row(canvas, &text, area.cols, row);
        canvas_text_centered(canvas, area, row, (Style){THEME_TEXT, THEME_BACK});
    }
    if (card->footer[0])
        canvas_text_centered(canvas, (Rect){box.x + 1, box.y + box.rows - 1, box.cols - 2, 1},
                             shortf(" %s ", card->footer).text, (Style){THEME_DIM, THEME_BACK});
}

static CardLayout draw_as_list(Canvas *canvas, Rect area, const CardRow *row)
{
    Panel panel = {.selected = max_int(row->selected, 0), .note_rows = 3};
    SET_TEXT(panel.title, row->title);
    for (int i = 0; i < row->count; i++)
        panel_add(&panel, shortf("%d %s", i + 1, row->cards[i].title).text, row->cards[i].footer)
            ->color = THEME_DIM;
    panel_note(&panel, row->cards[panel.selected].text);
    const PanelLayout drawn = panel_draw(canvas, area, &panel);
    CardLayout layout = {0};
    for (int i = 0; i < drawn.lines.rows; i++)
        layout.cards[drawn.first + i] =
            (Rect){drawn.lines.x, drawn.lines.y + i, drawn.lines.cols, 1};
    return layout;
}

static void draw_news(Canvas *canvas, Rect box, const CardRow *row)
{
    const Rect inside = {box.x + MARGIN, box.y + 1, box.cols - 2 * MARGIN, 1};
    canvas_box(canvas, box, row->title);
    track_draw(canvas, inside, row->track);
    canvas_text_centered(canvas, (Rect){inside.x, inside.y + 1, inside.cols, 1}, row->news,
                         (Style){THEME_NOTE, THEME_BACK});
}

CardLayout card_row_draw(Canvas *canvas, Rect area, const CardRow *row)
{
    const int cols =
        min_int(clamp_int(area.cols / 4, USUAL_CARD, WIDEST_CARD), area.cols / CARDS_MAX);
    if (cols < NARROWEST_CARD)
        return draw_as_list(canvas, area, row);
    int text_rows = 0;
    for (int i = 0; i < row->count; i++)
        text_rows = max_int(text_rows, count_text_rows(canvas, row->cards[i].text, cols));
    const Shape shape = shape_for(cols, text_rows, area.rows - NEWS_ROWS);
    const int rows = NEWS_ROWS + shape_rows(shape);
    if (rows > area.rows)
        return draw_as_list(canvas, area, row);

    const int top = area.y + (area.rows - rows) / 2;
    const int left = area.x + (area.cols - row->count * cols) / 2;
    CardLayout layout = {0};
    draw_news(canvas,
              (Rect){area.x + (area.cols - CARDS_MAX * cols) / 2, top, CARDS_MAX * cols, NEWS_ROWS},
              row);
    for (int i = 0; i < row->count; i++) {
        const Rect box = {left + i * cols, top + NEWS_ROWS, cols, shape_rows(shape)};
        draw_card(canvas, box, shape, &row->cards[i], i == row->selected);
        canvas_text_centered(canvas, box, shortf(" %d ", i + 1).text,
                             (Style){THEME_ACCENT, THEME_BACK});
        layout.cards[i] = box;
    }
    return layout;
}

int card_at(const CardLayout *layout, Point cell)
{
    for (int i = 0; i < CARDS_MAX; i++) {
        const Rect box = layout->cards[i];
        if (cell.x >= box.x && cell.x < box.x + box.cols && cell.y >= box.y &&
            cell.y < box.y + box.rows)
            return i;
    }
    return PANEL_NO_SELECTION;
}

PanelLayout card_draw_with_panel(Canvas *canvas, Rect viewport, const Card *card,
                                 const Panel *panel)
{
    if (viewport.cols < BESIDE_COLS || viewport.rows < BESIDE_ROWS) {
        Panel noted = *panel;
        panel_note(&noted, panel->note[0] ? panel->note : card->text);
        return panel_draw(canvas, viewport, &noted);
    }
    const PanelLayout layout = panel_draw(canvas, viewport, panel);
    const int left = layout.box.x + layout.box.cols;
    const int room = viewport.x + viewport.cols - left;
    const int cols = min_int(room - MARGIN, clamp_int(viewport.cols / 2, USUAL_CARD, WIDEST_CARD));
    if (cols < NARROWEST_CARD)
        return layout;
    /* The card keeps its size from line to line of the menu. */
    const int text_rows = max_int(count_text_rows(canvas, card->text, cols), 3);
    const Shape shape = shape_for(cols, text_rows, viewport.rows - 2);
    const int rows = min_int(shape_rows(shape), viewport.rows);
    draw_card(canvas,
              (Rect){left + min_int((room - cols) / 2, 2 * MARGIN),
                     viewport.y + (viewport.rows - rows) / 2, cols, rows},
              shape, card, false);
    return layout;
}
