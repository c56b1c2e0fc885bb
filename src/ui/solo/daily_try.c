/* The one scored try at a day's descent. */
#include "config.h"

#include "ui/solo/daily_try.h"

#include "cub3d/base/numbers.h"

LoadRequest daily_try_request(const SoloGame *game, Day day)
{
    const Profile *profile = game->ui->profile;
    const Saves *saves = &profile->saves;
    const PastRun *past = history_try(&profile->history, day);
    LoadRequest request = {map_id_daily_descent(day), DIFFICULTY_NORMAL, SAVE_NONE};
    request.map.descent.is_practice = past != NULL;
    for (const Save *save = saves->items; save < saves->items + saves->count; save++) {
        MapId floor;
        if (save->state != SAVE_LISTED || !save_is_daily_try(save, &floor) || floor.day != day)
            continue;
        floor.depth = max_int(floor.depth, save->header.depth);
        if (game->options.has_menu && !(past && past->is_over))
            return (LoadRequest){floor, save->header.difficulty, save->id};
        request.map.descent.is_practice = true;
    }
    return request;
}

void daily_try_play(SoloGame *game, Day day, Time now)
{
    Profile *profile = game->ui->profile;
    profile_refresh_history(profile);
    saves_refresh(&profile->saves, profile->storage);
    const LoadRequest request = daily_try_request(game, day);
    if (request.save != SAVE_NONE)
        ui_tell(game->ui, "Carrying on with the day's one try", now);
    else if (request.map.descent.is_practice)
        ui_tell(game->ui, "The day's try is used, so this is practice", now);
    else
        ui_tell_until_key(game->ui, "The day's one try begins with your first move");
    solo_game_request(game, request, NULL, now);
}

/* False if another window has begun it since this one loaded the first floor. */
static bool begin_try(SoloGame *game)
{
    Profile *profile = game->ui->profile;
    profile_refresh_history(profile);
    if (game->save == SAVE_NONE && history_try(&profile->history, solo_match(game)->map->id.day))
        return false;
    game->is_try_begun = true;
    solo_game_save(game);
    solo_game_store_try(game);
    return true;
}

bool daily_try_hold(SoloGame *game, Time now)
{
    const Match *match = solo_match(game);
    if (!floor_is_daily_try(match->map->id) || !solo_game_sets_time(game) || game->is_finished ||
        match->recording.ticks == 0)
        return true;
    if (!saves_is_superseded(&game->ui->profile->saves, game->save) &&
        (game->is_try_begun || begin_try(game)))
        return true;
    game->is_players_choice = game->is_try_begun = false;
    daily_try_play(game, match->map->id.day, now);
    ui_tell(game->ui, "This try has gone on in another window", now);
    return false;
}
