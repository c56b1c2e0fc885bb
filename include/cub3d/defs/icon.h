/* The small pictures that hang over creatures, wares and players, or stand where one fell. */
#ifndef CUB3D_DEFS_ICON_H
#define CUB3D_DEFS_ICON_H

typedef enum {
    ICON_SWIFT,
    ICON_ARMORED,
    ICON_VOLATILE,
    ICON_GIANT,
    ICON_GILDED,
    ICON_HUNTER,
    ICON_BURNING,
    ICON_CHILLED,
    ICON_GOLD_PRICE,
    ICON_HEART_PRICE,
    ICON_FALLEN,
    ICON_MEMORIAL,
    ICON_COUNT,
} IconId;

/* Its picture is textures/icons/NAME.png. */
static inline const char *icon_name(IconId icon)
{
    static const char *const names[ICON_COUNT] = {
        "swift",   "armored", "volatile",   "giant",       "gilded", "hunter",
        "burning", "chilled", "gold-price", "heart-price", "fallen", "memorial"};
    return names[icon];
}

#endif
