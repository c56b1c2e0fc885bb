/* The figures and words around the picture, and the status line that shows most of them. */
#ifndef CUB3D_RENDER_HUD_H
#define CUB3D_RENDER_HUD_H

#include "cub3d/render/cards.h"
#include "cub3d/render/chat_hud.h"
#include "cub3d/render/combat_hud.h"
#include "cub3d/render/descent_hud.h"
#include "cub3d/render/report.h"
#include "cub3d/render/sidebar.h"
#include "cub3d/world/world.h"

enum {
    HUD_TEXT_SIZE = 512,
    HUD_MAX_LABELS = 5,
    HUD_MAX_MARKERS = 32,
    FAULT_LIST_SIZE = 40,
};

/* Someone else on the minimap. */
typedef struct {
    Point tile;
    Rgb color;
    bool is_fallen;
    bool is_call; /* it is not a player, but a place that one has pointed out */
} Marker;

typedef struct {
    char text[HUD_TEXT_SIZE];
    Point tile; /* its y is negative if it is not among the map's rows */
    bool is_error;
} ListedFault;

/* For its author: a map's faults, which are numbered on the whole of it and listed below. */
typedef struct {
    ListedFault faults[FAULT_LIST_SIZE];
    int count;
} FaultList;

/* The last row of the screen. */
typedef struct {
    char name[HUD_TEXT_SIZE];  /* of the map */
    char alert[HUD_TEXT_SIZE]; /* an error, which takes the whole line */
    char news[HUD_TEXT_SIZE];  /* takes the whole line too, in place of any alert */
    char clock[PANEL_TEXT_SIZE];
    char reminder[PANEL_TEXT_SIZE]; /* of the few keys worth remembering */
    char link_stats[PANEL_TEXT_SIZE];
    bool is_reminder_urgent;
    bool has_player;  /* false for a backdrop, which shows no heading and no keys */
    bool has_degrees; /* before the heading's nearest compass point */
    Angle heading;
    int keys;
    unsigned color_keys; /* the bit 1 << LockKind, for each */
} StatusLine;

/* Lines of text over the picture. */
typedef struct {
    char badge[PANEL_TEXT_SIZE];     /* in the top right corner */
    char hint[PANEL_TEXT_SIZE];      /* near the bottom */
    char notice[2][PANEL_TEXT_SIZE]; /* two rows at the top, over all else */
} Banners;

typedef struct {
    bool has_pane;       /* beside the picture */
    bool is_whole;       /* the whole map takes the place of the pane and the picture */
    const TileSet *seen; /* the tiles that may be shown; NULL for all */
    int seen_count;
    const FaultList *fault_list; /* or NULL */
    const World *faulty_world;   /* shown with a fault list; NULL leaves the map blank */
    int fault_list_serial;       /* changes whenever the list or that world does */
    Marker markers[HUD_MAX_MARKERS];
    int marker_count;
    Rgb own_color; /* of the viewer's arrow among other players; otherwise 0 */
} MinimapHud;

/* For a game with several players. Each list ends at its first empty label. */
typedef struct {
    Label scores[HUD_MAX_LABELS]; /* down the top right of the picture */
    Label feed[HUD_MAX_LABELS];   /* down the top left */
    Label sighted;                /* under the middle: the player who is straight ahead */
} PlayerLabels;

/* For a screen that draws its own panes in place of the minimap and the gauges. */
typedef struct {
    /* Where the picture goes, from the top row down. If this is NULL, or that empty, nowhere. */
    Rect (*place_viewport)(void *context, Size size);
    /* Called after the picture and the status line are drawn, and before the panel. */
    void (*draw)(void *context, Canvas *canvas);
    void *context;
    uint64_t serial; /* changes whenever the panes do */
} CustomPanes;

/* {0} shows nothing. hud_equals follows no pointer, so a copy may outlive its game. */
typedef struct {
    StatusLine status;
    Banners banners;
    MinimapHud minimap;
    PlayerLabels labels;
    ChatHud chat;
    CombatHud combat;
    DescentHud descent;
    CustomPanes panes;
    Panel panel;          /* shown unless it is empty */
    Card card;            /* beside the panel, if it has a title */
    Sidebar sidebar;      /* likewise, above any chat */
    Report report;        /* if it has a title, and the panel is empty */
    CardRow offer;        /* if there is neither a panel nor a report */
    bool has_logo;        /* above the panel, where there is room */
    bool compares_glyphs; /* the picture is drawn in both kinds of block, beside the panel */
} Hud;

bool hud_equals(const Hud *a, const Hud *b);

/* On the last row. */
void hud_draw_status(Canvas *canvas, const StatusLine *status);

#endif
