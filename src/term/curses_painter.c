/* The reference painter: cells through an ncurses window and colour pairs, always exact. */
#include "config.h"

#include "cub3d/term/curses_painter.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "cub3d/base/grid.h"
#include "cub3d/base/numbers.h"
#include "term/entry.h"
#include "term/pairs.h"

enum {
    SPARE_PAIRS = 8192, /* beyond one for each cell of the last frame and of the next */
};

struct CursesPainter {
    ColorMode colors;
    /* ncurses writes here and not to the terminal, where it would block and count no bytes. */
    FILE *capture;
    SCREEN *screen;
    WINDOW *window;
    Size size;
    Pairs pairs;
    bool stale; /* ncurses's idea of the screen is wrong */
    int exhaustions;
};

static FILE *open_capture(void)
{
#ifdef MFD_CLOEXEC
    return fdopen(memfd_create("cub3d-frame", MFD_CLOEXEC), "w+");
#else
    return tmpfile();
#endif
}

static SCREEN *start_screen(FILE *capture, bool rgb)
{
    const char *theirs = getenv("TERMINFO");
    char *saved = theirs ? strdup(theirs) : NULL;
    if ((theirs && !saved) || setenv("TERMINFO", rgb ? ENTRY_RGB : ENTRY_PALETTE, 1) != 0) {
        free(saved);
        return NULL;
    }
    use_env(FALSE);
    SCREEN *screen = newterm(rgb ? "cub3d-rgb" : "cub3d-palette", capture, capture);
    if (saved)
        setenv("TERMINFO", saved, 1);
    else
        unsetenv("TERMINFO");
    free(saved);
    return screen;
}

CursesPainter *curses_painter_create(ColorMode colors)
{
    CursesPainter *painter = calloc(1, sizeof *painter);
    if (!painter)
        return NULL;
    painter->colors = colors;
    painter->capture = open_capture();
    painter->screen =
        painter->capture ? start_screen(painter->capture, colors == COLORS_TRUE) : NULL;
    if (!painter->screen ||
        (colors != COLORS_NONE && (start_color() == ERR || use_default_colors() == ERR))) {
        curses_painter_destroy(painter);
        return NULL;
    }
    typeahead(-1);
    return painter;
}

void curses_painter_destroy(CursesPainter *painter)
{
    if (!painter)
        return;
    if (painter->screen) {
        endwin();
        delscreen(painter->screen);
    }
    if (painter->capture)
        fclose(painter->capture);
    pairs_free(&painter->pairs);
    free(painter);
}

void curses_painter_forget(CursesPainter *painter)
{
    painter->stale = true;
}

int curses_painter_exhaustions(const CursesPainter *painter)
{
    return painter->exhaustions;
}

static void forget_pairs(const CursesPainter *painter)
{
    if (painter->colors == COLORS_NONE)
        return;
    reset_color_pairs();
    clearok(curscr, FALSE); /* which that call sets */
    /* ncurses grows its table by copying it; naming the highest pair sizes it once. */
    init_extended_pair(painter->pairs.capacity + 1, 1, 1);
}

/* Old numbers are about to mean new colours, so every cell must be sent again. */
static void restart_pairs(CursesPainter *painter)
{
    pairs_clear(&painter->pairs);
    painter->stale = true;
    forget_pairs(painter);
}

static int most_pairs(ColorMode colors)
{
    return colors == COLORS_TRUE ? INT_MAX : 256 * 256;
}

static bool resize(CursesPainter *painter, Size size)
{
    if (painter->window)
        delwin(painter->window);
    painter->window = NULL;
    painter->size = (Size){0};
    if (resize_term(size.rows, size.cols) == ERR ||
        !pairs_resize(&painter->pairs, min_int(2 * size.cols * size.rows + SPARE_PAIRS,
                                               most_pairs(painter->colors))))
        return false;
    painter->window = newwin(size.rows, size.cols, 0, 0);
    if (!painter->window)
        return false;

    painter->size = size;
    restart_pairs(painter);
    return true;
}

static int color_number(const CursesPainter *painter, Ink ink)
{
    return painter->colors == COLORS_TRUE ? (int)ink : ink_index(ink);
}

/* Negative if the pairs have run out. */
static int pair_for(CursesPainter *painter, Cell cell, int wanted)
{
    if (painter->colors == COLORS_NONE)
        return 0;
    const int known = painter->pairs.count;
    const int number = pairs_number(&painter->pairs, cell.fg, cell.bg, wanted);
    if (painter->pairs.count > known)
        init_extended_pair(number, color_number(painter, cell.fg), color_number(painter, cell.bg));
    return number > 0 ? number : -1;
}

/* False if the pairs ran out. */
static bool fill_window(CursesPainter *painter, const Grid *grid)
{
    cchar_t line[GRID_MAX_COLS];
    for (int y = 0; y < grid->rows; y++) {
        const Cell *cells = grid_row(grid, y);
        int count = 0;
        for (int x = 0; x < grid->cols; x++) {
            if (cells[x].glyph == GLYPH_CONTINUED)
                continue;
            const wchar_t text[] = {(wchar_t)cells[x].glyph, L'\0'};
            int pair = pair_for(painter, cells[x], 0);
            if (pair < 0)
                return false;
            setcchar(&line[count++], text, A_NORMAL, 0, &pair);
        }
        mvwadd_wchnstr(painter->window, y, 0, line, count);
    }
    return true;
}

/* ncurses would clear the screen first, which flashes. Overwriting each cell does not. */
static void redraw_without_clearing(WINDOW *window, Buffer *out)
{
    /* Each frame leaves the cursor at home and the colours unset, and ncurses counts on that. */
    buffer_append_text(out, "\033[m\033[H");
    redrawwin(window);
    clearok(window, FALSE);
    clearok(curscr, FALSE);
    clearok(newscr, FALSE);
}

/* ncurses does not report a write that fails, and ulimit -f holds for a file in memory too. */
static bool meets_size_limit(off_t length)
{
    struct rlimit limit;
    return getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY &&
           (rlim_t)length >= limit.rlim_cur;
}

static bool take_output(FILE *capture, Buffer *out)
{
    const int descriptor = fileno(capture);
    const off_t length = lseek(descriptor, 0, SEEK_CUR);
    if (meets_size_limit(length)) {
        errno = EFBIG;
        return false;
    }
    char *room = length < 0 ? NULL : buffer_reserve(out, (size_t)length);
    if (!room || pread(descriptor, room, (size_t)length, 0) != length)
        return false;
    buffer_commit(out, (size_t)length);
    return lseek(descriptor, 0, SEEK_SET) == 0;
}

bool curses_painter_paint(CursesPainter *painter, const Grid *grid, Buffer *out)
{
    const bool fits = grid->cols == painter->size.cols && grid->rows == painter->size.rows;
    if (!fits && !resize(painter, grid_size(grid)))
        return false;
    if (!fill_window(painter, grid)) {
        painter->exhaustions++;
        restart_pairs(painter);
        fill_window(painter, grid); /* an empty table has a pair for every cell */
    }
    if (painter->stale)
        redraw_without_clearing(painter->window, out);
    painter->stale = false;
    wmove(painter->window, 0, 0);
    return wrefresh(painter->window) != ERR && take_output(painter->capture, out);
}

void curses_painter_tidy(CursesPainter *painter, const Grid *painted)
{
    const int cells = painted->cols * painted->rows;
    Pairs old = painter->pairs;
    Pairs kept = {0};
    if (old.capacity == most_pairs(painter->colors) || old.capacity - old.count >= cells ||
        !pairs_resize(&kept, old.capacity))
        return;
    painter->pairs = kept;
    forget_pairs(painter);
    /* With the numbers that they had, what ncurses knows of the screen stays true. */
    for (const Cell *cell = painted->cells; cell < painted->cells + cells; cell++)
        if (cell->glyph != GLYPH_CONTINUED)
            pair_for(painter, *cell, pairs_number(&old, cell->fg, cell->bg, 0));
    pairs_free(&old);
}
