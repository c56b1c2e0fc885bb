/* The table of marked variants. */
#include "config.h"

#include "cub3d/defs/variant.h"

#include <string.h>

/* None shortens a windup, which is the time that a player on a slow link has to answer. */
static const VariantDef VARIANTS[VARIANT_KIND_COUNT] = {
    [VARIANT_NONE] = {.name = "", .adjective = "", .advice = ""},
    [VARIANT_SWIFT] = {"swift", "a swift", "A swift one never rests: put it out first.", .id = 's',
                       .speed_percent = 70, .size_percent = -15, .rest_percent = -80,
                       .tint = 0x98f4ff, .icon = ICON_SWIFT},
    [VARIANT_ARMORED] = {"armored", "an armoured", "Its plates stop three hits, but not a blast.",
                         .id = 'a', .speed_percent = -10, .size_percent = 10, .plates = 3,
                         .tint = 0xc8d0e0, .icon = ICON_ARMORED},
    [VARIANT_VOLATILE] = {"volatile", "a volatile", "It bursts after it goes out: leave the ring.",
                          .id = 'v', .blast = {.radius = 22, .damage = 3, .player_damage = 2},
                          .fuse = 110, .tint = 0xa8ff68, .icon = ICON_VOLATILE},
    [VARIANT_GIANT] = {"giant", "a giant", "A giant is slow, but takes and deals heavy blows.",
                       .id = 'g', .health_percent = 150, .speed_percent = -20, .size_percent = 55,
                       .extra_damage = 1, .gold = 1, .tint = 0xd0a0ff, .icon = ICON_GIANT},
    [VARIANT_GILDED] = {"gilded", "a gilded", "A gilded one is tough, and drops gold.", .id = 'l',
                        .health_percent = 100, .gold = 3, .tint = 0xffe058, .icon = ICON_GILDED},
    [VARIANT_HUNTER] = {"hunter", "a hunting", "A hunter always finds you: pick where to meet it.",
                        .id = 'h', .health_percent = 300, .speed_percent = 20, .size_percent = 25,
                        .gold = 4, .hunts_after = 2500, .tint = 0xff6060, .icon = ICON_HUNTER},
};

const VariantDef *variant_def(VariantKind kind)
{
    return &VARIANTS[kind];
}

ShortString variant_title(VariantKind variant, CreatureKind creature)
{
    const char *title = creature_def(creature)->title;
    const char *adjective = VARIANTS[variant].adjective;
    if (variant == VARIANT_NONE || creature == CREATURE_NONE)
        return shortf("%s", title);
    const char *noun = strchr(title, ' ');
    return creature_def(creature)->is_boss ? shortf("the%s%s", strchr(adjective, ' '), noun)
                                           : shortf("%s%s", adjective, noun);
}
