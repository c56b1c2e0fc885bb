/* A map's own texts: its TITLE, GOAL, TIP, STORY and PAR lines. */
#ifndef CUB3D_SCENE_CAPTION_H
#define CUB3D_SCENE_CAPTION_H

#include "cub3d/base/span.h"

/* In bytes, with the NUL. */
enum {
    CAPTION_TITLE_SIZE = 64,
    CAPTION_LINE_SIZE = 128,
    CAPTION_STORY_SIZE = 512,
};

enum {
    CAPTION_MAX_PAR = 99 * 60 + 59
};

/* Each text is empty if it was not given, and holds only whole characters that are safe to show. */
typedef struct {
    char title[CAPTION_TITLE_SIZE];
    char goal[CAPTION_LINE_SIZE];
    char tip[CAPTION_LINE_SIZE];    /* about what is new in this map */
    char story[CAPTION_STORY_SIZE]; /* one paragraph, to be wrapped */
    int par;                        /* in seconds; 0 if there is none */
} Caption;

/* Reads 95 or 1:35 as seconds. False unless it is a time from 0:01 to 99:59. */
bool caption_parse_par(Span time, int *par);

#endif
