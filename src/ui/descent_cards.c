/* The cards of relics, creatures and kits. */
#include "config.h"

#include "ui/descent_cards.h"

#include "cub3d/ui/messages.h"

static const Texture *picture_of(const Ui *ui, const char *folder, const char *name, bool is_sheet)
{
    const ShortString path = shortf("textures/%s%s.png", folder, name);
    return ui->maps->picture ? ui->maps->picture(ui->maps, path.text, is_sheet) : NULL;
}

const Texture *built_in_picture(const Ui *ui, const char *name)
{
    return picture_of(ui, "", name, false);
}

static Card card_of(const char *title, const char *text, const Texture *picture, ColorGlyph glyph)
{
    Card card = {.picture = picture, .glyph = glyph};
    SET_TEXT(card.title, title);
    SET_TEXT(card.text, text);
    return card;
}

static ColorGlyph initial_of(const char *title)
{
    return (ColorGlyph){(uint32_t)title[0], title[0], THEME_ACCENT, false};
}

Card relic_card(const Ui *ui, RelicKind kind)
{
    const RelicDef *def = relic_def(kind);
    return card_of(def->title, def->text, picture_of(ui, "relics/", def->name, false), def->glyph);
}

Card relic_card_with_goal(const Ui *ui, RelicKind kind)
{
    const History *history = &ui->profile->history;
    Card card = relic_card(ui, kind);
    if (history->wins > 0 && !relic_set_has(history->stars, kind))
        SET_TEXT(card.footer, "no star yet");
    return card;
}

Card creature_card(const Ui *ui, CreatureKind kind)
{
    const CreatureDef *def = creature_def(kind);
    const ShortString title = message_capitalized(def->title);
    return card_of(title.text, def->advice, picture_of(ui, "creatures/", def->name, true),
                   initial_of(title.text));
}

/* What sets the kit apart: its weapon, or else its boots, or else the lantern. */
static const char *emblem_of(const KitDef *kit)
{
    for (ItemKind item = 0; item < ITEM_KIND_COUNT; item++)
        if (item_def(item)->effect == GIVE_WEAPON && item_def(item)->weapon == kit->weapon)
            return item_def(item)->name;
    return kit->has_dash ? item_def(ITEM_BOOTS)->name : "lantern";
}

Card kit_card(const Ui *ui, KitKind kind)
{
    const KitDef *def = kit_def(kind);
    return card_of(def->title, def->text, built_in_picture(ui, emblem_of(def)),
                   initial_of(def->title));
}

Card blank_card(const char *title, const char *text)
{
    return card_of(title, text, NULL, (ColorGlyph){'?', '?', THEME_DIM, false});
}
