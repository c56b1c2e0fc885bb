/* What the events of a match sound like to one player. */
#include "config.h"

#include "cub3d/match/sounds.h"

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"

#define STRIDE (FIXED_ONE * 7 / 4)
#define SAME_PLACE FIXED_ONE

enum {
    MAX_ALIKE = 3, /* of one sound at once; more would only be louder */
    USUAL_PITCH = 100,
    WINDUP_PITCH = 125,
    BOSS_PITCH = 70, /* of the warning before a boss's attack */
    GOING_OUT_PITCH = 72,
    PHASE_PITCH = 85,
};

/* The player who causes an event marked `is_own` hears it from no direction. */
static const struct {
    SoundId sound;
    bool is_own;
    bool is_private; /* nobody else hears it */
} EVENTS[GAME_EVENT_KIND_COUNT] = {
    [GAME_DOOR_OPENED] = {.sound = SOUND_DOOR_OPEN},
    [GAME_DOOR_CLOSED] = {.sound = SOUND_DOOR_CLOSE},
    [GAME_DOOR_UNLOCKED] = {.sound = SOUND_UNLOCK},
    [GAME_DOOR_TRIED] = {.sound = SOUND_DOOR_RATTLE},
    [GAME_SWITCH_THROWN] = {.sound = SOUND_SWITCH},
    [GAME_ITEM_TAKEN] = {.is_own = true},
    [GAME_EXIT_REACHED] = {SOUND_EXIT, .is_own = true},
    [GAME_SECRET_FOUND] = {SOUND_SECRET, .is_own = true, .is_private = true},
    [GAME_CHECKPOINT_REACHED] = {SOUND_CHECKPOINT, .is_own = true, .is_private = true},
    [GAME_DASHED] = {SOUND_DASH, .is_own = true},
    [GAME_SHOT_FIRED] = {.is_own = true},
    [GAME_WEAPON_CHOSEN] = {SOUND_WEAPON_CHOSEN, .is_own = true, .is_private = true},
    [GAME_OUT_OF_FUEL] = {SOUND_NO_FUEL, .is_own = true, .is_private = true},
    [GAME_SHOT_BLOCKED] = {.sound = SOUND_BLOCKED},
    [GAME_SHOT_STOPPED] = {.sound = SOUND_FIZZLE},
    [GAME_BLAST] = {.sound = SOUND_BLAST},
    [GAME_AMBUSH] = {.sound = SOUND_AMBUSH},
    [GAME_PLAYER_HIT] = {.sound = SOUND_HIT, .is_private = true},
    [GAME_PLAYER_HURT] = {SOUND_HURT, .is_own = true, .is_private = true},
    [GAME_PLAYER_DIED] = {SOUND_DEATH, .is_own = true},
    [GAME_PLAYER_TAGGED] = {SOUND_TAG, .is_own = true, .is_private = true},
    [GAME_PLAYER_RESPAWNED] = {SOUND_RESPAWN, .is_own = true, .is_private = true},
    [GAME_CREATURE_HIT] = {.sound = SOUND_HIT},
    [GAME_CREATURE_OUT] = {.sound = SOUND_GO_OUT},
    [GAME_CREATURE_WOUND_UP] = {.sound = SOUND_WINDUP},
    [GAME_BOSS_STUNNED] = {.sound = SOUND_STUNNED},
    [GAME_PLATE_BROKEN] = {.sound = SOUND_BLOCKED},
    [GAME_HUNT_BEGAN] = {SOUND_HUNT, .is_own = true, .is_private = true},
    [GAME_TRAP_SPRUNG] = {SOUND_TRAP, .is_own = true},
    [GAME_GOLD_DROPPED] = {.sound = SOUND_TREASURE},
    [GAME_BOUGHT] = {SOUND_BUY, .is_own = true},
    [GAME_PURCHASE_REFUSED] = {SOUND_NO_FUEL, .is_own = true, .is_private = true},
    [GAME_RELIC_TAKEN] = {SOUND_RELIC, .is_own = true},
    [GAME_RELIC_HINTED] = {SOUND_RELIC_ACTS, .is_own = true, .is_private = true},
    [GAME_RELIC_ACTED] = {SOUND_RELIC_ACTS, .is_own = true, .is_private = true},
    [GAME_SHIELD_BROKEN] = {SOUND_BLOCKED, .is_own = true},
    [GAME_PLAYER_REVIVED] = {SOUND_RESPAWN, .is_own = true},
};

static const SoundId WEAPONS[WEAPON_KIND_COUNT] = {
    [WEAPON_LANTERN] = SOUND_LANTERN,
    [WEAPON_BELLOWS] = SOUND_BELLOWS,
    [WEAPON_PRISM] = SOUND_PRISM,
    [WEAPON_SLING] = SOUND_SLING,
};

static const SoundId VOICES[CREATURE_KIND_COUNT] = {
    [CREATURE_CHASER] = SOUND_CHASER,     [CREATURE_THROWER] = SOUND_THROWER,
    [CREATURE_GUARD] = SOUND_GUARD,       [CREATURE_STATUE] = SOUND_STATUE,
    [CREATURE_WARDEN] = SOUND_WARDEN,     [CREATURE_MOTH] = SOUND_MOTH,
    [CREATURE_SPLITTER] = SOUND_SPLITTER, [CREATURE_DROPLET] = SOUND_DROPLET,
    [CREATURE_MENDER] = SOUND_MENDER,     [CREATURE_HIVE] = SOUND_HIVE,
    [CREATURE_WATCHER] = SOUND_WATCHER,   [CREATURE_PUFFBALL] = SOUND_PUFFBALL,
    [CREATURE_CRAB] = SOUND_CRAB,         [CREATURE_QUEEN] = SOUND_QUEEN,
    [CREATURE_BELL] = SOUND_BELL,         [CREATURE_ECLIPSE] = SOUND_ECLIPSE,
};

static SoundId item_sound(ItemKind item)
{
    switch (item_def(item)->effect) {
    case GIVE_KEYS:
    case GIVE_COLOR_KEY:
        return SOUND_KEY;
    case GIVE_TREASURE:
        return SOUND_TREASURE;
    case GIVE_DASH:
    case GIVE_WEAPON:
    case GIVE_CAPACITY:
        return SOUND_GEAR;
    case GIVE_FUEL:
        return SOUND_FUEL;
    case GIVE_HEALTH:
        return SOUND_HEALTH;
    case GIVE_RELIC:
        return SOUND_RELIC;
    }
    return SOUND_NONE;
}

static SoundId attack_sound(AttackKind attack)
{
    switch (attack) {
    case ATTACK_LUNGE:
        return SOUND_LUNGE;
    case ATTACK_SHOOT:
        return SOUND_SPARK;
    case ATTACK_BEAM:
        return SOUND_BEAM;
    case ATTACK_SUMMON:
        return SOUND_SUMMON;
    case ATTACK_GLARE:
        return SOUND_GLARE;
    case ATTACK_MORTAR:
    case ATTACK_BURST:
        break; /* the blast is an event of its own */
    }
    return SOUND_NONE;
}

static SoundId effect_of(const GameEvent *event)
{
    if (event->kind == GAME_CREATURE_OUT && creature_def(event->creature)->is_boss)
        return SOUND_BOSS_END;
    return event->kind == GAME_ITEM_TAKEN          ? item_sound(event->item)
           : event->kind == GAME_SHOT_FIRED        ? WEAPONS[event->weapon]
           : event->kind == GAME_CREATURE_ATTACKED ? attack_sound(event->attack)
                                                   : EVENTS[event->kind].sound;
}

/* Each relic has a note of a pentatonic scale, so that several at once make a chord. */
static int effect_pitch(const GameEvent *event)
{
    static const int notes[] = {75, 89, 100, 119, 133, 150};
    if (effect_of(event) == SOUND_RELIC_ACTS)
        return notes[(int)event->relic % COUNT_OF(notes)];
    return event->kind == GAME_CREATURE_WOUND_UP && creature_def(event->creature)->is_boss
               ? BOSS_PITCH
               : USUAL_PITCH;
}

/* The pitch of the creature's voice, or 0 if it is not heard. */
static int voice_pitch(GameEventKind kind)
{
    switch (kind) {
    case GAME_CREATURE_WOKE:
        return USUAL_PITCH;
    case GAME_CREATURE_WOUND_UP:
        return WINDUP_PITCH;
    case GAME_CREATURE_OUT:
        return GOING_OUT_PITCH;
    case GAME_BOSS_PHASE:
        return PHASE_PITCH;
    default:
        return 0;
    }
}

static bool is_redundant(const SoundList *list, Sound sound)
{
    int alike = 0;
    for (const Sound *other = list->items; other < list->items + list->count; other++) {
        if (other->id != sound.id || other->is_placed != sound.is_placed)
            continue;
        if (++alike == MAX_ALIKE || !sound.is_placed ||
            vec_is_within(other->position, sound.position, SAME_PLACE))
            return true;
    }
    return false;
}

/* In a full list, the player's own sound takes the place of one from the world. */
static void add(SoundList *list, Sound sound)
{
    if (sound.id == SOUND_NONE || sound.pitch == 0 || is_redundant(list, sound))
        return;
    for (int i = list->count - 1; i >= 0 && list->count == SOUND_LIST_SIZE && !sound.is_placed; i--)
        if (list->items[i].is_placed)
            list->items[i] = list->items[--list->count];
    sound_list_add(list, sound);
}

static void hear_event(SoundList *list, const Game *game, int player, const GameEvent *event)
{
    const Vec ear = game_body(game, player)->pose.position;
    const bool is_mine = event->player == player;
    Sound sound = {.id = effect_of(event),
                   .pitch = effect_pitch(event),
                   .is_placed = !(is_mine && EVENTS[event->kind].is_own),
                   .position = event_position(event)};
    if ((EVENTS[event->kind].is_private && !is_mine) ||
        (sound.is_placed && !vec_is_within(ear, sound.position, SOUND_RANGE * FIXED_ONE)))
        return;
    sound.is_muffled = sound.is_placed && !ray_is_clear(&game->world, ear, sound.position);
    add(list, sound);
    sound.id = VOICES[event->creature];
    sound.pitch = voice_pitch(event->kind);
    add(list, sound);
}

static void hear_steps(ClientState *state, const Game *game, int player)
{
    const Thing *body = game_body(game, player);
    if (vec_equals(body->pose.position, body->previous.position) ||
        game->players[player].dash_ticks > 0 ||
        vec_is_within(body->pose.position, state->last_step, STRIDE))
        return;
    state->last_step = body->pose.position;
    add(&state->sounds, (Sound){.id = SOUND_STEP, .pitch = USUAL_PITCH});
}

void sounds_hear(ClientState *state, const Match *match, int slot)
{
    for (int i = 0; i < match->log_count; i++)
        hear_event(&state->sounds, &match->game, slot, &match->log[i]);
    hear_steps(state, &match->game, slot);
}
