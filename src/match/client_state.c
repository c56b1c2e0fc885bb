/* All that a client knows of a match, and the only source of what it draws. */
#include "config.h"

#include "cub3d/match/client_state.h"

#include "cub3d/match/slots.h"
#include "cub3d/world/ray.h"
#include "cub3d/world/viewpoint.h"
#include "match/entities.h"

enum {
    GHOST_COLOR = 0xe8e0ff
};

void client_state_capture(ClientState *state, const Match *match, int slot, Fixed lerp)
{
    snapshot_take(&state->snapshot, match, slot, lerp);
    state->map = match->map;
    state->world = &match->game.world;
    state->seen = &game_team(&match->game, state->snapshot.viewer.player)->seen;
    state->ghost_count = 0;
}

void client_state_add_ghost(ClientState *state, const Game *ghost, Fixed lerp)
{
    state->ghosts[state->ghost_count++] = vec_tile(game_body(ghost, SOLO_PLAYER)->pose.position);
    entities_add_ghost(&state->snapshot, state->world, ghost, lerp);
}

static const Texture *sheet_frame(const SpriteSheet *sheet, const Entity *entity, Vec eye)
{
    const Angle to_eye = angle_toward(entity->pose.position, eye);
    const int side = angle_sector(angle_wrap(to_eye - entity->pose.heading), SPRITE_SHEET_SIDES);
    return sheet ? sprite_sheet_frame(sheet, entity->stance, side) : NULL;
}

/* NULL if the map has no such picture. */
static const Texture *texture_of(const Map *map, const Entity *entity, Vec eye)
{
    const Scene *scene = map->scene;
    switch (entity->sprite) {
    case SPRITE_ITEM:
        return scene->legend[entity->index].texture;
    case SPRITE_CREATURE:
        return sheet_frame(scene->legend[entity->index].sprite_sheet, entity, eye);
    case SPRITE_SPAWNED:
        return sheet_frame(scene->spawned_sprites[entity->index], entity, eye);
    case SPRITE_PLAYER_MARKER:
        return scene->player_marker;
    case SPRITE_ICON:
        return scene->icons[entity->index];
    case SPRITE_RELIC:
        return scene->relics[entity->index];
    case SPRITE_PROJECTILE:
        return scene->projectiles[entity->index];
    case SPRITE_PLAYER:
        return sheet_frame(scene->player_sprite, entity, eye);
    default:
        return map->ghost_texture;
    }
}

/* Only what is in plain sight may be drawn larger than life, or it would show over walls. */
static bool is_emphasized(const ClientState *state, const Entity *entity)
{
    return (entity->sprite != SPRITE_PROJECTILE || entity->is_part_of_body) &&
           entity->sprite != SPRITE_GHOST && entity->sprite != SPRITE_RELIC &&
           ray_is_clear(state->world, state->snapshot.viewer.pose.position, entity->pose.position);
}

void client_state_view(const ClientState *state, double fov, View *view)
{
    const Snapshot *snapshot = &state->snapshot;
    const Viewer *viewer = &snapshot->viewer;
    view->camera = (Camera){.pose = viewer->pose, .fov = fov};
    Pose *eye = &view->camera.pose;
    eye->position = viewpoint_off_walls(state->world, eye->position, viewer->elevation);
    /* An exit is mostly at the end of the way, so one who has reached it looks back. */
    if (snapshot->has_arrived && viewer->player == snapshot->slot)
        eye->heading = viewpoint_open_heading(state->world, *eye);
    view->elevation = viewer->elevation;
    view->is_unshaded = false;
    view->world = state->world;
    view->world_digest = world_digest(state->world);
    view->world_serial = state->map->serial;
    view->anim_frame = snapshot->anim_frame;
    view->held = viewer->holds_weapon ? state->map->scene->weapons[viewer->weapon] : NULL;
    view->is_held_low = viewer->is_firing;
    view->lamp_count = snapshot->lamp_count;
    for (int i = 0; i < snapshot->lamp_count; i++)
        view->lamps[i] = snapshot->lamps[i];
    view->billboard_count = 0;
    for (int i = 0; i < snapshot->entity_count; i++) {
        const Entity *entity = &snapshot->entities[i];
        const Texture *texture = texture_of(state->map, entity, viewer->pose.position);
        if (texture)
            view->billboards[view->billboard_count++] =
                (Billboard){.position = entity->pose.position,
                            .texture = texture,
                            .shrink = entity->shrink,
                            .lift = entity->lift,
                            .own_light = entity->own_light,
                            .tint = entity->tint,
                            .is_ghostly = entity->is_ghostly,
                            .is_emphasized = is_emphasized(state, entity)};
    }
}

static Label label_of(ShortString text, int player)
{
    Label label = {.color = slot_color(player)};
    SET_TEXT(label.text, shortf(" %s ", text.text).text);
    return label;
}

/* A tie goes by the colour, which is no more than a fixed order of the slots. */
static bool ranks_above(const Snapshot *snapshot, int player, int other)
{
    const int64_t score = snapshot->players[player].score;
    const int64_t others = snapshot->players[other].score;
    return score != others ? score > others : slot_color(player) < slot_color(other);
}

/* Returns how many players there are. */
static int rank(const Snapshot *snapshot, int order[GAME_MAX_PLAYERS])
{
    int count = 0;
    for (int player = 0; player < GAME_MAX_PLAYERS; player++) {
        if (!snapshot->players[player].is_present)
            continue;
        int at = count++;
        for (; at > 0 && ranks_above(snapshot, player, order[at - 1]); at--)
            order[at] = order[at - 1];
        order[at] = player;
    }
    return count;
}

static ShortString score_text(const Snapshot *snapshot, int player)
{
    return game_mode(snapshot->mode)->score_text(snapshot->players[player].score);
}

/* A viewer who is not among the leaders has the last line. */
static void add_scores(const Snapshot *snapshot, Label scores[HUD_MAX_LABELS])
{
    const int viewer = snapshot->viewer.player;
    int order[GAME_MAX_PLAYERS];
    const int count = rank(snapshot, order);
    bool is_listed = false;
    for (int i = 0; i < count && i < HUD_MAX_LABELS; i++) {
        const int shown = i == HUD_MAX_LABELS - 1 && !is_listed ? viewer : order[i];
        is_listed |= shown == viewer;
        scores[i] =
            label_of(shortf("%s%s %s", shown == viewer ? "› " : "", snapshot->players[shown].name,
                            score_text(snapshot, shown).text),
                     shown);
    }
}

static void add_marker(MinimapHud *minimap, Marker marker)
{
    if (minimap->marker_count < HUD_MAX_MARKERS)
        minimap->markers[minimap->marker_count++] = marker;
}

static void add_players(const Snapshot *snapshot, Hud *hud)
{
    const Viewer *viewer = &snapshot->viewer;
    add_scores(snapshot, hud->labels.scores);
    for (int i = 0; i < snapshot->feed_count; i++)
        hud->labels.feed[i] = label_of(snapshot->feed[i].text, snapshot->feed[i].player);
    if (viewer->sighted != NO_PLAYER)
        hud->labels.sighted =
            label_of(shortf("%s", snapshot->players[viewer->sighted].name), viewer->sighted);
    hud->minimap.own_color = slot_color(viewer->player);
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        if (i != viewer->player && snapshot->players[i].is_on_map)
            add_marker(&hud->minimap, (Marker){snapshot->players[i].tile, slot_color(i),
                                               .is_fallen = snapshot->players[i].is_fallen});
}

bool client_state_is_hurt_by_ground(const ClientState *state)
{
    const Viewer *viewer = &state->snapshot.viewer;
    return viewer->combat.health > 0 && viewer->hurt_by.kind == SOURCE_FLOOR &&
           scene_type_at(state->map->scene, vec_tile(viewer->pose.position))->damage > 0;
}

void client_state_hud(const ClientState *state, Hud *hud)
{
    const Viewer *viewer = &state->snapshot.viewer;
    *hud = (Hud){.status = {.has_player = true,
                            .heading = viewer->heading,
                            .keys = viewer->keys,
                            .color_keys = viewer->color_keys},
                 .minimap = {.seen = state->map->scene->has_exit ? state->seen : NULL,
                             .seen_count = state->seen->count},
                 .combat = viewer->combat};
    /* The foot of the view stands for below as well as for behind. */
    if (hud->combat.blow != 0 && client_state_is_hurt_by_ground(state))
        hud->combat.blow = 1 + BLOW_DIRECTIONS / 2;
    /* An author checks a map by the compass. A player needs no more than its point. */
    hud->status.has_degrees = state->map->id.kind == MAP_FILE;
    SET_TEXT(hud->status.name, buffer_text(&state->map->title));
    if (game_mode_is_multiplayer(state->snapshot.mode))
        add_players(&state->snapshot, hud);
    for (int i = 0; i < state->ghost_count; i++)
        add_marker(&hud->minimap, (Marker){state->ghosts[i], .color = GHOST_COLOR});
}

Panel client_state_standings(const ClientState *state)
{
    const Snapshot *snapshot = &state->snapshot;
    int order[GAME_MAX_PLAYERS];
    const int count = rank(snapshot, order);
    Panel panel = {.selected = PANEL_NO_SELECTION};
    if (game_mode(snapshot->mode)->rules.is_free_for_all && count > 0)
        SET_TEXT(panel.title, shortf("Winner: %s", snapshot->players[order[0]].name).text);
    else
        SET_TEXT(panel.title,
                 snapshot->is_won ? "Done! Creatures put out" : "Every lantern went out");
    for (int i = 0; i < count; i++)
        panel_add(&panel, shortf("%2d %s", i + 1, snapshot->players[order[i]].name).text,
                  score_text(snapshot, order[i]).text)
            ->color = slot_color(order[i]);
    return panel;
}
