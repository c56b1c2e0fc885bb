/* The baseline: the loop that an ncurses tutorial would write, on the xterm-direct entry. */
#include "config.h"

#include "bench/baseline.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/common.h"
#include "cub3d/base/numbers.h"

/*
 * Many systems lack xterm-direct, but all have xterm-256color, from which it differs only in
 * colour. So that the figures are the same everywhere, the entry is always compiled from that.
 */
#define DIRECT_COLOR(digit)                                                                        \
    "\\E[%?%p1%{8}%<%t" digit "%p1%d%e" digit                                                      \
    "8:2::%p1%{65536}%/%d:%p1%{256}%/%{255}%&%d:%p1%{255}%&%d%;m,"
static const char entry[] =
    "xterm-direct|xterm with direct colour,\n"
    " RGB, colors#0x1000000, ccc@, initc@, oc@,\n"
    " setaf=" DIRECT_COLOR("3") " setab=" DIRECT_COLOR("4") "\n"
                                                            " use=xterm-256color,\n";

/* Puts the compiled entry itself into TERMINFO, which ncurses accepts in place of a path. */
static bool install_entry(void)
{
    Buffer compiled = {0};
    const bool ok =
        setenv("ENTRY", entry, 1) == 0 &&
        score_run("printf %s \"$ENTRY\" | tic -x -0 -q -Q2 - | tr -d '\\n\\t'", &compiled) &&
        setenv("TERMINFO", buffer_text(&compiled), 1) == 0;
    buffer_free(&compiled);
    return ok;
}

typedef struct {
    FILE *file;  /* stands for the terminal */
    off_t taken; /* how much of it has been read back */
    SCREEN *screen;
    int pairs; /* the highest in use */
} Curses;

static bool open_screen(Curses *curses, Size size)
{
    curses->screen = newterm("xterm-direct", curses->file, stdin);
    curses->pairs = 0;
    /* Defining the last pair sizes the table, which would otherwise regrow on the clock. */
    return curses->screen && resize_term(size.rows, size.cols) == OK && start_color() == OK &&
           init_extended_pair(COLOR_PAIRS - 1, 8, 9) == OK;
}

static void close_screen(Curses *curses)
{
    if (curses->screen) {
        endwin();
        delscreen(curses->screen);
    }
}

/* The entry takes the colours under 8 for palette numbers. They are all but black. */
static int direct_color(Ink ink)
{
    return ink < 8 ? 0 : (int)ink;
}

static void draw(Curses *curses, const Grid *frame)
{
    for (int y = 0; y < frame->rows; y++) {
        for (int x = 0; x < frame->cols; x++) {
            const Cell cell = grid_row(frame, y)[x];
            int pair = alloc_pair(direct_color(cell_top(cell)), direct_color(cell_bottom(cell)));
            cchar_t block;
            setcchar(&block, L"▀", A_NORMAL, 0, &pair);
            mvadd_wch(y, x, &block);
            curses->pairs = max_int(curses->pairs, pair);
        }
    }
    refresh();
}

/* Shows the screen what ncurses has written since the last call, and returns how much that was. */
static size_t play_back(Curses *curses, Screen *screen)
{
    const off_t start = curses->taken;
    char bytes[4096];
    char last = 0;
    for (ssize_t count;
         (count = pread(fileno(curses->file), bytes, sizeof bytes, curses->taken)) > 0;) {
        /* libvterm misreads the empty field of 38:2::r:g:b, so it is not shown that. */
        size_t kept = 0;
        for (ssize_t i = 0; i < count; i++) {
            if (bytes[i] != ':' || last != ':')
                bytes[kept++] = bytes[i];
            last = bytes[i];
        }
        screen_feed(screen, bytes, kept);
        curses->taken += count;
    }
    return (size_t)(curses->taken - start);
}

static bool play_frame(Curses *curses, const Grid *frame, Screen *screen, Score *score)
{
    /*
     * Once the pairs run out, alloc_pair scans the screen for each one that it recycles. That is
     * not held against it: it gets a fresh screen, with the last frame on it, free of charge.
     */
    if (curses->pairs > 0 && curses->pairs + frame->cols * frame->rows >= COLOR_PAIRS) {
        close_screen(curses);
        if (!open_screen(curses, grid_size(frame)))
            return false;
        draw(curses, frame - 1);
        play_back(curses, screen);
    }
    const Time start = bench_process_cpu(0);
    draw(curses, frame);
    score->cpu += bench_process_cpu(0) - start;
    score_frame(score, play_back(curses, screen), screen, frame);
    return true;
}

bool baseline_play(const Clip *clip, Score *score)
{
    const Size size = grid_size(&clip->frames[0]);
    Curses curses = {.file = tmpfile()};
    if (!curses.file)
        return false;
    Screen *screen = screen_create(size);
    bool ok = install_entry() && open_screen(&curses, size);
    for (int i = 0; ok && i < TOUR_FRAMES; i++)
        ok = play_frame(&curses, &clip->frames[i], screen, score);
    close_screen(&curses);
    screen_destroy(screen);
    fclose(curses.file);
    return ok;
}
