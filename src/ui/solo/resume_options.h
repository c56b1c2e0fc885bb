/* The places to which "Continue" can lead, the likeliest first. */
#ifndef CUB3D_UI_SOLO_RESUME_OPTIONS_H
#define CUB3D_UI_SOLO_RESUME_OPTIONS_H

#include "cub3d/ui/solo_game.h"

typedef struct {
    LoadRequest request;
    int64_t ticks;   /* already played */
    bool is_current; /* the run that the menu pauses */
} ResumeOption;

typedef struct {
    ResumeOption items[SAVES_MAX + 2];
    int count;
    int selected;
} ResumeOptions;

void resume_options_list(ResumeOptions *options, const SoloGame *game);

/* As "level 3, 0:42". */
ShortString resume_option_label(const ResumeOption *option, const Ui *ui);

#endif
