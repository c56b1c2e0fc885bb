/*
 * The file in which a folder of maps has its title, its author and its ending. After the line
 * "cub3d-tui campaign 1", each line is one of those three words and then its text.
 */
#ifndef CUB3D_CAMPAIGN_CAMPAIGN_FILE_H
#define CUB3D_CAMPAIGN_CAMPAIGN_FILE_H

#include "cub3d/base/diagnostics.h"
#include "cub3d/scene/caption.h"

#define CAMPAIGN_FILE_NAME "campaign.txt"

enum {
    CAMPAIGN_FILE_MAX_BYTES = 64 * 1024
};

typedef enum {
    CAMPAIGN_TITLE,
    CAMPAIGN_AUTHOR,
    CAMPAIGN_ENDING,
    CAMPAIGN_FIELD_COUNT,
} CampaignField;

/* Each is empty if it was not given, and holds only whole characters that are safe to show. */
typedef struct {
    char of[CAMPAIGN_FIELD_COUNT][CAPTION_STORY_SIZE];
} CampaignWords;

/* The most bytes that a field keeps, with the NUL. */
size_t campaign_field_size(CampaignField field);

/* Several lines of one field are joined. False, after adding an error, if it is no such file. */
bool campaign_file_parse(Span text, CampaignWords *words, Diagnostics *faults);

/* Appends the file `text`, which may be empty, with that value. Every other line is kept. */
void campaign_file_set(Span text, CampaignField field, const char *value, Buffer *out);

#endif
