/* A row of keys and what they do. */
#include "config.h"

#include "ui/editor/bar.h"

/* With a blank at each end. */
static int item_width(const Canvas *canvas, const BarItem *item)
{
    return canvas_text_width(canvas, item->label) + canvas_text_width(canvas, item->meaning) +
           (item->label[0] && item->meaning[0]) + 2;
}

int bar_width(const Canvas *canvas, const BarItem *items)
{
    int width = 0;
    for (; items->label; items++)
        width += item_width(canvas, items);
    return width;
}

static void draw_item(Canvas *canvas, Rect area, const BarItem *item, bool is_chosen)
{
    const Style marked = {THEME_BACK, THEME_ACCENT};
    const Style key = is_chosen ? marked : (Style){THEME_ACCENT, THEME_BAR};
    canvas_fill(canvas, area, canvas_cell(canvas, ' ', key));
    if (is_chosen && canvas->look.colors == COLORS_NONE) {
        canvas_text(canvas, area, "[", key);
        canvas_text(canvas, (Rect){area.x + area.cols - 1, area.y, 1, 1}, "]", key);
    }
    area.x++;
    area.x += canvas_text(canvas, area, item->label, key) + (item->label[0] != '\0');
    canvas_text(canvas, area, item->meaning, is_chosen ? marked : (Style){THEME_TEXT, THEME_BAR});
}

void bar_draw(Canvas *canvas, Rect row, const BarItem *items, Key chosen, EditorLayout *layout)
{
    canvas_fill(canvas, row, canvas_cell(canvas, ' ', (Style){THEME_TEXT, THEME_BAR}));
    for (Rect area = row; items->label; items++, area.x += area.cols) {
        area.cols = item_width(canvas, items);
        if (area.x + area.cols - 1 > row.x + row.cols)
            return;
        draw_item(canvas, area, items, chosen != KEY_NONE && items->key == chosen);
        if (layout && items->key != KEY_NONE && layout->button_count < MAX_BUTTONS)
            layout->buttons[layout->button_count++] = (BarButton){area, items->key};
    }
}
