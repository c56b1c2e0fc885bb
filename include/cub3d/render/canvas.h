/* A grid, with the colours and characters that its terminal can show. */
#ifndef CUB3D_RENDER_CANVAS_H
#define CUB3D_RENDER_CANVAS_H

#include "cub3d/base/grid.h"
#include "cub3d/defs/item.h"
#include "cub3d/render/palette.h"

/* Which characters carry the picture. */
typedef enum {
    GLYPHS_LOWER,  /* two pixels a cell, with the lower half block */
    GLYPHS_UPPER,  /* the same with the upper */
    GLYPHS_BLOCKS, /* half, quadrant and eighth blocks, fitted to a finer picture */
    GLYPHS_SPACE,  /* one pixel a cell, as a coloured space */
    GLYPHS_ASCII,  /* one pixel a cell, as a character of its brightness */
} Glyphs;

typedef struct {
    ColorMode colors;
    Glyphs glyphs; /* GLYPHS_ASCII if there is no colour */
    bool unicode;  /* frames, symbols and names may go beyond ASCII */
} Look;

enum {
    CHOICE_AUTO = -1
};

typedef struct {
    int colors;       /* a ColorMode or CHOICE_AUTO */
    int glyphs;       /* a Glyphs or CHOICE_AUTO */
    bool is_unshaded; /* for every View that is shown */
} LookChoice;

/* What the player asked for, and where that is "auto", what the terminal can do. */
Look look_choose(LookChoice choice, ColorMode colors, bool unicode);

typedef struct {
    Grid grid;
    Look look;
    Palette *palette;
} Canvas;

typedef struct {
    Rgb fg, bg;
} Style;

/* The colours of everything but the picture. */
enum {
    THEME_BACK = 0x12151c,
    THEME_BAR = 0x232936,
    THEME_TEXT = 0xd7dde8,
    THEME_DIM = 0x8b95a8,
    THEME_NOTE = 0x87c3e6,
    THEME_LINE = 0x566078,
    THEME_ACCENT = 0xffd75f,
    THEME_ALERT = 0xff6b6b,
};

/* A symbol, or its stand-in where the terminal has only ASCII. */
static inline uint32_t canvas_symbol(const Canvas *canvas, uint32_t unicode, char ascii)
{
    return canvas->look.unicode ? unicode : (uint32_t)ascii;
}

Cell canvas_cell(const Canvas *canvas, uint32_t glyph, Style style);

/* All drawing is clipped to the grid. */
void canvas_fill(Canvas *canvas, Rect area, Cell cell);

/* One cell, on the theme's background. */
void canvas_glyph(Canvas *canvas, int x, int y, ColorGlyph glyph);

/* A filled box with a frame, which is bright and double if it is selected. */
void canvas_frame(Canvas *canvas, Rect area, bool is_selected);

enum {
    BOX_TITLE_MARGINS = 6 /* the columns of a box that its title cannot use */
};

/* As canvas_frame when not selected, with a title in the frame unless that is empty. */
void canvas_box(Canvas *canvas, Rect area, const char *title);

/*
 * Writes on the area's first row and returns the columns used. Text that is too long ends in an
 * ellipsis, and a character that must not be shown becomes a question mark.
 */
int canvas_text(Canvas *canvas, Rect area, const char *text, Style style);
int canvas_text_centered(Canvas *canvas, Rect area, const char *text, Style style);

/* The columns that canvas_text needs for all of the text. */
int canvas_text_width(const Canvas *canvas, const char *text);

#endif
