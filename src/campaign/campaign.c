/* Levels in an order, and how far a player has come. */
#include "config.h"

#include "cub3d/campaign/campaign.h"

int campaign_find(const Campaign *campaign, Span name)
{
    for (int i = 0; i < campaign->count; i++)
        if (span_equals(map_name_stem(name), campaign->levels[i].id))
            return i;
    return LEVEL_NONE;
}

const Episode *campaign_episode_of(const Campaign *campaign, int level)
{
    const Episode *episode = campaign->episodes;
    while (level >= episode->first + episode->count)
        episode++;
    return episode;
}

int campaign_level_number(const Campaign *campaign, int level)
{
    return campaign_episode_of(campaign, level)->is_extra ? 0 : level + 1;
}

ShortString campaign_level_title(const Campaign *campaign, int level)
{
    const int number = campaign_level_number(campaign, level);
    const char *title = campaign->levels[level].title;
    return number > 0 ? shortf("%d %s", number, title) : shortf("%s", title);
}

bool campaign_is_prologue(const Campaign *campaign, int level)
{
    return campaign->first_level > 0 && level == campaign->first_level;
}

MapName level_name(const Level *level, Difficulty difficulty)
{
    const MapName name = map_name(level->id);
    return map_name_in_edition(level->has_danger ? map_name_at(name, difficulty) : name,
                               RULES_EDITION);
}

int64_t level_best(const Level *level, const Progress *progress, Difficulty difficulty)
{
    return progress_best(progress, level_name(level, difficulty).text);
}

static bool is_finished(const Level *level, const Progress *progress)
{
    for (Difficulty i = 0; i < (level->has_danger ? DIFFICULTY_COUNT : 1); i++)
        if (level_best(level, progress, i) > 0)
            return true;
    return false;
}

bool campaign_is_begun(const Campaign *campaign, const Progress *progress)
{
    for (int i = 0; i < campaign->count; i++)
        if (is_finished(&campaign->levels[i], progress))
            return true;
    return false;
}

bool campaign_has_begun_episode(const Campaign *campaign, const Progress *progress)
{
    for (int i = 0; i < campaign->count; i++)
        if (campaign_level_number(campaign, i) > 0 && is_finished(&campaign->levels[i], progress))
            return true;
    return false;
}

int campaign_next_in(const Campaign *campaign, const Episode *episode, const Progress *progress)
{
    int after_furthest = LEVEL_NONE;
    int first_left = LEVEL_NONE;
    for (int i = episode->first; i < episode->first + episode->count; i++) {
        if (is_finished(&campaign->levels[i], progress)) {
            after_furthest = LEVEL_NONE;
        } else if (campaign->levels[i].has_exit) {
            after_furthest = after_furthest == LEVEL_NONE ? i : after_furthest;
            first_left = first_left == LEVEL_NONE ? i : first_left;
        }
    }
    return after_furthest == LEVEL_NONE ? first_left : after_furthest;
}

int campaign_next(const Campaign *campaign, const Progress *progress)
{
    const int last = campaign_find(campaign, progress_last_level(progress));
    const int latest = (int)(campaign_episode_of(campaign, last) - campaign->episodes);
    int next = campaign->first_level > 0 && !campaign_is_begun(campaign, progress)
                   ? campaign->first_level
                   : LEVEL_NONE;
    /* Backwards, so that the episode with creatures follows the prologue. */
    for (int i = campaign->episode_count; i > 0 && next == LEVEL_NONE; i--) {
        const Episode *episode = &campaign->episodes[(latest + i) % campaign->episode_count];
        next = episode->is_extra ? LEVEL_NONE : campaign_next_in(campaign, episode, progress);
    }
    return next;
}
