/* Cards, each with a picture, a title and a few words: a row to choose from, or one by a menu. */
#ifndef CUB3D_RENDER_CARDS_H
#define CUB3D_RENDER_CARDS_H

#include "cub3d/defs/item.h"
#include "cub3d/image/texture.h"
#include "cub3d/render/panel.h"
#include "cub3d/render/track.h"

enum {
    CARDS_MAX = 3,
    CARD_FOOTER_SIZE = 32,
};

typedef struct {
    char title[PANEL_TEXT_SIZE];
    char text[PANEL_TEXT_SIZE];
    char footer[CARD_FOOTER_SIZE]; /* dim, in the foot of the frame */
    const Texture *picture;        /* or NULL, and then the glyph stands in its place */
    ColorGlyph glyph;              /* its colour is also the title's */
} Card;

/* {0} shows nothing. */
typedef struct {
    char title[PANEL_TEXT_SIZE];
    char news[PANEL_TEXT_SIZE]; /* in a box above the cards, with the track */
    Track track;
    Card cards[CARDS_MAX];
    int count;
    int selected; /* or PANEL_NO_SELECTION */
} CardRow;

/* Where each card fell on the screen. */
typedef struct {
    Rect cards[CARDS_MAX];
} CardLayout;

bool card_equals(const Card *a, const Card *b);
bool card_row_equals(const CardRow *a, const CardRow *b);

/* The cards are numbered from 1. In a small area they are a list. */
CardLayout card_row_draw(Canvas *canvas, Rect area, const CardRow *row);

/* The card that covers a cell, or PANEL_NO_SELECTION. */
int card_at(const CardLayout *layout, Point cell);

/* Draws the card to the right of the panel or, in a small window, its text as the panel's note. */
PanelLayout card_draw_with_panel(Canvas *canvas, Rect viewport, const Card *card,
                                 const Panel *panel);

#endif
