/* A terminal to look through: libvterm, read back as a grid. */
#include "config.h"

#include "support/screen.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/block.h"
#include "cub3d/base/numbers.h"

/* libvterm 0.1 puts four bytes on the stack for each that it is given. */
enum {
    MAX_WRITE = 1024
};

struct Screen {
    VTerm *vterm;
    Grid grid;
    Buffer replies;
    char pending[MAX_WRITE]; /* bytes that libvterm has yet to see */
    size_t pending_count;
};

static void require(bool allocated)
{
    if (!allocated)
        abort();
}

static void collect_reply(const char *bytes, size_t count, void *replies)
{
    buffer_append(replies, bytes, count);
}

Screen *screen_create(Size size)
{
    Screen *screen = calloc(1, sizeof *screen);
    require(screen != NULL);
    screen->vterm = vterm_new(size.rows, size.cols);
    require(screen->vterm && grid_resize(&screen->grid, size));
    vterm_set_utf8(screen->vterm, 1);
    vterm_output_set_callback(screen->vterm, collect_reply, &screen->replies);
    vterm_screen_enable_altscreen(vterm_obtain_screen(screen->vterm), 1);
    vterm_screen_reset(vterm_obtain_screen(screen->vterm), 1);
    return screen;
}

void screen_destroy(Screen *screen)
{
    vterm_free(screen->vterm);
    grid_free(&screen->grid);
    buffer_free(&screen->replies);
    free(screen);
}

void screen_resize(Screen *screen, Size size)
{
    require(grid_resize(&screen->grid, size));
    vterm_set_size(screen->vterm, size.rows, size.cols);
}

VTerm *screen_vterm(Screen *screen)
{
    return screen->vterm;
}

/* libvterm garbles a character, or the ESC \ that ends a string, when a write ends inside it. */
static size_t unfinished_tail(const char *bytes, size_t count)
{
    for (size_t tail = 1; tail <= 3 && tail <= count; tail++) {
        const unsigned char byte = (unsigned char)bytes[count - tail];
        if ((byte & 0xc0) == 0x80)
            continue;
        const size_t length = byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : byte >= 0xc0 ? 2 : 1;
        return tail < length || (tail == 1 && byte == '\033') ? tail : 0;
    }
    return 0;
}

void screen_feed(Screen *screen, const char *bytes, size_t count)
{
    while (count > 0) {
        const size_t room = MAX_WRITE - screen->pending_count;
        const size_t taken = count < room ? count : room;
        memcpy(screen->pending + screen->pending_count, bytes, taken);
        bytes += taken;
        count -= taken;

        const size_t total = screen->pending_count + taken;
        const size_t tail = unfinished_tail(screen->pending, total);
        vterm_input_write(screen->vterm, screen->pending, total - tail);
        memmove(screen->pending, screen->pending + total - tail, tail);
        screen->pending_count = tail;
    }
}

void screen_take_replies(Screen *screen, Buffer *out)
{
    require(!screen->replies.failed);
    buffer_append(out, screen->replies.data, screen->replies.length);
    buffer_clear(&screen->replies);
}

static int cube_level(int step)
{
    return step == 0 ? 0 : 55 + 40 * step;
}

/* Colours 16 to 255 as xterm has them; libvterm's own are spaced differently. */
static Rgb xterm_color(int index)
{
    if (index >= 232)
        return (Rgb)(8 + 10 * (index - 232)) * 0x010101;
    const int cube = index - 16;
    return rgb_make(cube_level(cube / 36), cube_level(cube / 6 % 6), cube_level(cube % 6));
}

static Ink read_ink(const VTermScreen *cells, VTermColor color)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&color))
        return RGB_MASK;
    if (VTERM_COLOR_IS_DEFAULT_BG(&color))
        return 0;
    const int index = VTERM_COLOR_IS_INDEXED(&color) ? color.indexed.idx : 0;
    vterm_screen_convert_color_to_rgb(cells, &color);
    const Rgb rgb = rgb_make(color.rgb.red, color.rgb.green, color.rgb.blue);
    return (Ink)index << 24 | (index < 16 ? rgb : xterm_color(index));
}

static Cell read_cell(const VTermScreen *cells, VTermPos position)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(cells, position, &cell);
    const Ink fg = read_ink(cells, cell.fg);
    const Ink bg = read_ink(cells, cell.bg);
    return (Cell){.glyph = cell.chars[0] == 0 ? ' ' : cell.chars[0],
                  .fg = cell.attrs.reverse ? bg : fg,
                  .bg = cell.attrs.reverse ? fg : bg};
}

const Grid *screen_grid(Screen *screen)
{
    const VTermScreen *cells = vterm_obtain_screen(screen->vterm);
    for (int y = 0; y < screen->grid.rows; y++) {
        Cell *row = grid_row(&screen->grid, y);
        for (int x = 0; x < screen->grid.cols; x++) {
            row[x] = read_cell(cells, (VTermPos){y, x});
            if (row[x].glyph == UINT32_MAX) {
                row[x] = row[x > 0 ? x - 1 : x];
                row[x].glyph = GLYPH_CONTINUED;
            }
        }
    }
    return &screen->grid;
}

void screen_text(Screen *screen, Buffer *out)
{
    const VTermScreen *cells = vterm_obtain_screen(screen->vterm);
    const Grid *grid = screen_grid(screen);
    for (int y = 0; y < grid->rows; y++) {
        for (int x = 0; x < grid->cols; x++) {
            char bytes[4 * VTERM_MAX_CHARS_PER_CELL] = " ";
            const VTermRect cell = {y, y + 1, x, x + 1};
            const size_t count = vterm_screen_get_text(cells, bytes, sizeof bytes, cell);
            if (grid_row(grid, y)[x].glyph != GLYPH_CONTINUED)
                buffer_append(out, bytes, count > 0 ? count : 1);
        }
        buffer_append_text(out, "\n");
    }
}

/*
 * Whether a block inks one of a cell's 8x8 parts. This follows Unicode's names for the characters
 * and not the program's table, so that it can find fault with that.
 */
static bool is_inked(uint32_t glyph, int part)
{
    static const char *const quadrants[] = {"..#.", "...#", "#...", "#.##", "#..#",
                                            "###.", "##.#", ".#..", ".##.", ".###"};
    const int x = part % 8;
    const int y = part / 8;
    const int code = (int)glyph;
    if (code > 0x2580 && code <= 0x2588)
        return 8 - y <= code - 0x2580;
    if (code > 0x2588 && code < 0x2590)
        return x < 0x2590 - code;
    if (code >= 0x2596 && code <= 0x259f)
        return quadrants[code - 0x2596][y / 4 * 2 + x / 4] == '#';
    return (code == 0x2580 && y < 4) || (code == 0x2590 && x >= 4) || (code == 0x2594 && y == 0) ||
           (code == 0x2595 && x == 7);
}

/* The same for all 64 parts, a bit for each. */
static uint64_t inked_parts(uint32_t glyph)
{
    static uint64_t known[32]; /* from U+2580 */
    const uint32_t index = glyph - 0x2580;
    if (index >= (uint32_t)COUNT_OF(known))
        return 0;
    if (known[index] == 0)
        for (int part = 0; part < BLOCK_PARTS; part++)
            known[index] |= (uint64_t)is_inked(glyph, part) << part;
    return known[index];
}

static Ink ink_at(Cell cell, int part)
{
    return inked_parts(cell.glyph) >> part & 1 ? cell.fg : cell.bg;
}

/* An indexed colour is known by its number alone. */
static bool look_alike(Cell a, Cell b, ColorMode colors)
{
    if (colors == COLORS_NONE)
        return a.glyph == b.glyph;
    const Ink telling = colors == COLORS_TRUE ? UINT32_MAX : ~RGB_MASK;
    if (a.glyph == b.glyph && !(((a.fg ^ b.fg) | (a.bg ^ b.bg)) & telling))
        return true;
    const uint64_t in_a = inked_parts(a.glyph);
    const uint64_t in_b = inked_parts(b.glyph);
    const Ink differences = (in_a & in_b ? a.fg ^ b.fg : 0) | (in_a & ~in_b ? a.fg ^ b.bg : 0) |
                            (~in_a & in_b ? a.bg ^ b.fg : 0) | (~in_a & ~in_b ? a.bg ^ b.bg : 0);
    return glyph_is_block(a.glyph) && glyph_is_block(b.glyph) && !(differences & telling);
}

bool screen_looks_like(Screen *screen, const Grid *grid, ColorMode colors, Point *difference)
{
    const Grid *shown = screen_grid(screen);
    assert(grid->cols == shown->cols && grid->rows == shown->rows);
    for (int i = 0; i < grid->cols * grid->rows; i++) {
        if (!look_alike(shown->cells[i], grid->cells[i], colors)) {
            if (difference)
                *difference = (Point){i % grid->cols, i / grid->cols};
            return false;
        }
    }
    return true;
}

static int squared_error(Cell a, Cell b)
{
    if (glyph_is_two_pixels(a.glyph) && glyph_is_two_pixels(b.glyph))
        return rgb_squared_error(cell_top(a), cell_top(b)) +
               rgb_squared_error(cell_bottom(a), cell_bottom(b));
    int error = 0;
    for (int part = 0; part < BLOCK_PARTS; part++)
        error += rgb_squared_error(ink_at(a, part), ink_at(b, part));
    return block_error_in_pixels(error);
}

int64_t screen_squared_error(Screen *screen, const Grid *grid)
{
    const Grid *shown = screen_grid(screen);
    assert(grid->cols == shown->cols && grid->rows == shown->rows);
    int64_t error = 0;
    for (size_t i = 0; i < size_area(grid_size(grid)); i++)
        error += squared_error(shown->cells[i], grid->cells[i]);
    return error;
}

double screen_psnr(int64_t squared_error, size_t cells)
{
    if (squared_error == 0)
        return INFINITY;
    return 10 * log10(255.0 * 255 * 6 * (double)cells / (double)squared_error);
}
