/* What people have said, and the line that the player is typing. */
#ifndef CUB3D_RENDER_CHAT_HUD_H
#define CUB3D_RENDER_CHAT_HUD_H

#include "cub3d/render/panel.h"

enum {
    CHAT_HUD_LINES = 10,
    CHAT_NAME_SIZE = 80,
};

typedef struct {
    char name[CHAT_NAME_SIZE];
    char text[PANEL_TEXT_SIZE];
    Rgb color; /* of the name */
} ChatHudLine;

typedef struct {
    ChatHudLine lines[CHAT_HUD_LINES]; /* the oldest first */
    int count;

    bool is_typing; /* the rest takes the place of the status line */
    char typed[PANEL_TEXT_SIZE];
    size_t cursor; /* in bytes */
} ChatHud;

bool chat_hud_equals(const ChatHud *a, const ChatHud *b);

/* Wraps as many of the newest lines as fit. They stand at the top of `area`, or at its foot. */
void chat_hud_draw_lines(Canvas *canvas, Rect area, const ChatHud *chat, bool is_at_foot);

/* On the last row, with `reminder` at its end while there is space. */
void chat_hud_draw_typed(Canvas *canvas, const ChatHud *chat, const char *reminder);

#endif
