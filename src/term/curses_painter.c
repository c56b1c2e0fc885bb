/* The reference painter: cells through an ncurses window and colour pairs, always exact. */
#include "config.h"

#include "cub3d/term/curses_painter.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "cub3d/base/grid.h"
#include "term/entry.h"
#include "term/pairs.h"

struct CursesPainter {
    ColorMode colors;
    /* ncurses writes here and not to the terminal, where it would block and count no bytes. */
    FILE *capture;
    SCREEN *screen;
    WINDOW *window;
    Size size;
    Pairs *pairs;
    int declared_pairs; /* ncurses knows the numbers from 1 to this */
    Buffer output;      /* of one frame, as ncurses wrote it */
    bool stale;         /* ncurses's idea of the screen is wrong */
};

static FILE *open_capture(void)
{
#ifdef MFD_CLOEXEC
    return fdopen(memfd_create("cub3d-frame", MFD_CLOEXEC), "w+");
#else
    return tmpfile();
#endif
}

static SCREEN *start_screen(FILE *capture)
{
    const char *theirs = getenv("TERMINFO");
    char *saved = theirs ? strdup(theirs) : NULL;
    if ((theirs && !saved) || setenv("TERMINFO", TERMINFO_ENTRY, 1) != 0) {
        free(saved);
        return NULL;
    }
    use_env(FALSE);
    SCREEN *screen = newterm("cub3d", capture, capture);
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
    painter->screen = painter->capture ? start_screen(painter->capture) : NULL;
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
    pairs_destroy(painter->pairs);
    buffer_free(&painter->output);
    free(painter);
}

void curses_painter_invalidate(CursesPainter *painter)
{
    painter->stale = true;
}

/*
 * ncurses takes two pairs of the same colours for one, and searches the screen whenever a pair's
 * colours change. So it is given each pair once, with the number as its colour.
 */
static void declare_pair(int number)
{
    init_extended_pair(number, number, 0);
}

static bool resize(CursesPainter *painter, Size size)
{
    if (painter->window)
        delwin(painter->window);
    painter->window = NULL;
    painter->size = (Size){0};
    pairs_destroy(painter->pairs);
    painter->pairs = pairs_create(size, painter->colors);
    if (!painter->pairs || resize_term(size.rows, size.cols) == ERR)
        return false;
    painter->window = newwin(size.rows, size.cols, 0, 0);
    if (!painter->window)
        return false;

    /* ncurses grows its table by copying it; naming the highest pair sizes it once. */
    declare_pair(pairs_highest(size));
    painter->size = size;
    painter->stale = true;
    return true;
}

static void fill_window(CursesPainter *painter, const Grid *grid)
{
    const int *numbers = pairs_assign(painter->pairs, grid);
    cchar_t line[GRID_MAX_COLS];
    for (int y = 0; y < grid->rows; y++, numbers += grid->cols) {
        const Cell *cells = grid_row(grid, y);
        int count = 0;
        for (int x = 0; x < grid->cols; x++) {
            while (painter->declared_pairs < numbers[x])
                declare_pair(++painter->declared_pairs);
            const wchar_t text[] = {(wchar_t)cells[x].glyph, L'\0'};
            if (cells[x].glyph != GLYPH_CONTINUED)
                setcchar(&line[count++], text, A_NORMAL, 0, &numbers[x]);
        }
        mvwadd_wchnstr(painter->window, y, 0, line, count);
    }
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
    fill_window(painter, grid);
    if (painter->stale)
        redraw_without_clearing(painter->window, out);
    painter->stale = false;
    wmove(painter->window, 0, 0);
    buffer_clear(&painter->output);
    if (wrefresh(painter->window) == ERR || !take_output(painter->capture, &painter->output))
        return false;
    pairs_expand(painter->pairs, &painter->output, out);
    return !out->failed;
}
