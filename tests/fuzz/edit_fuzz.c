/* Any bytes as a map that is edited, as a recovery file and as a campaign file. */
#include "config.h"

#include <assert.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "cub3d/base/text.h"
#include "cub3d/campaign/campaign_file.h"
#include "cub3d/edit/catalog.h"
#include "cub3d/edit/choices.h"
#include "cub3d/edit/elements.h"
#include "cub3d/edit/excerpt.h"
#include "cub3d/edit/heights.h"
#include "cub3d/edit/recovery.h"
#include "cub3d/edit/tools.h"
#include "fuzz/fuzz.h"

static Brush any_brush(const Tools *tools, Random *random)
{
    if (random_below(random, 2))
        return paint_pick(tools->document, tools->cursor);
    Catalog catalog = {0};
    catalog_add_built_in(&catalog, tools->document);
    catalog_add_own(&catalog, "own.png");
    const Brush brush = catalog.entries[random_below(random, catalog.count)].brush;
    catalog_free(&catalog);
    return brush;
}

/* As the menu of a cell does. */
static void step_choices(Document *document, Point tile, Random *random)
{
    static const Property stepped[] = {PROPERTY_VARIANT,  PROPERTY_FACING, PROPERTY_DIFFICULTY,
                                       PROPERTY_COLORKEY, PROPERTY_PRICE,  PROPERTY_TRAP,
                                       PROPERTY_SIZE,     PROPERTY_SOLID};
    for (int i = 0; i < COUNT_OF(stepped); i++) {
        const Property property = stepped[i];
        const unsigned char symbol = document_at(document, tile);
        assert(paint_describe(document, symbol).text[0]);
        if (choices_apply_to(document, symbol, property) && random_below(random, 2))
            choices_step(document, tile, property, random_below(random, 2) ? 1 : -1);
    }
}

static void carry(Tools *tools, Random *random)
{
    tools_carry(tools, random_below(random, 2));
    if (tools->state != TOOLS_CARRYING)
        return;
    if (random_below(random, 2))
        clipboard_mirror(&tools->clipboard);
    for (int turns = random_below(random, 4); turns > 0; turns--)
        clipboard_turn(&tools->clipboard, tools->cursor);
}

/* As the menus of lamps and of the level do. */
static void read_values(const Document *document)
{
    Buffer story = {0};
    elements_join(document, "STORY", &story);
    buffer_free(&story);
    for (int symbol = SYMBOL_VOID; symbol < SYMBOL_LIMIT; symbol++) {
        if (document->uses[symbol] == 0)
            continue;
        const TileDef def = legend_def(document, (unsigned char)symbol);
        assert(tile_def_lamp(&def).color <= RGB_MASK);
    }
}

static void act(Tools *tools, Random *random)
{
    Document *document = tools->document;
    const int action = random_below(random, 13);
    tools_move(tools, (Point){random_between(random, -2, 9), random_between(random, -2, 9)});
    if (action < 4)
        tools_press(tools);
    else if (action == 4)
        tools_choose(tools, (Tool)random_below(random, TOOL_COUNT));
    else if (action == 5)
        tools->brush = random_below(random, 2) ? any_brush(tools, random)
                                               : catalog_quick_brush(random_below(random, 8));
    else if (action == 6)
        carry(tools, random);
    else if (action == 7)
        tools_erase(tools);
    else if (action == 8)
        (random_below(random, 2) ? heights_raise : heights_raise_roof)(document,
                                                                       tools_target(tools), 1);
    else if (action == 9)
        paint_lamp(document, tools->cursor, (Lamp){0xff8000, 2});
    else if (action == 10)
        elements_set(document, "TITLE", random_below(random, 2) ? "Mine" : "");
    else if (action == 11)
        step_choices(document, tools->cursor, random);
    else
        legend_prune(document, true);
}

static void edit(Span text)
{
    Document document;
    Tools tools;
    Buffer out = {0};
    Random random = {recovery_hash(text)};
    tools_init(&tools, &document);
    if (!document_init(&document, text)) {
        assert(document_equals(&document, text));
        read_values(&document);
        for (int i = 0; i < 24; i++)
            act(&tools, &random);
        excerpt_format(&document, tools.cursor, &out);
        buffer_clear(&out);
        document_format(&document, &out);
        while (!tools_undo(&tools))
            continue;
        assert(document_equals(&document, text));
        while (!tools_redo(&tools))
            continue;
        assert(document_equals(&document, buffer_span(&out)));
    }
    tools_free(&tools);
    document_free(&document);
    buffer_free(&out);
}

static void read_recovery(Span text)
{
    Recovery recovery;
    Buffer file = {0};
    if (recovery_parse(text, &recovery))
        assert(recovery.text.length < text.length);
    recovery_format((Recovery){1, text}, "a.cub", &file);
    const bool ok = recovery_parse(buffer_span(&file), &recovery);
    assert(ok && recovery.text.length == text.length);
    buffer_free(&file);
}

static void read_campaign(Span text)
{
    CampaignWords before;
    CampaignWords after;
    Diagnostics faults = {0};
    Buffer changed = {0};
    if (campaign_file_parse(text, &before, &faults)) {
        for (Span rest = span_of(before.of[CAMPAIGN_ENDING]); rest.length > 0;) {
            const Character character = text_next(&rest);
            assert(character.width >= 0);
        }
        campaign_file_set(text, CAMPAIGN_AUTHOR, "Ada", &changed);
        const bool ok = campaign_file_parse(buffer_span(&changed), &after, &faults);
        assert(ok && strcmp(after.of[CAMPAIGN_AUTHOR], "Ada") == 0);
        assert(strcmp(after.of[CAMPAIGN_TITLE], before.of[CAMPAIGN_TITLE]) == 0);
    }
    diagnostics_free(&faults);
    buffer_free(&changed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bool has_locale;
    if (!has_locale)
        text_use_utf8();
    has_locale = true;
    const Span text = {(const char *)data, size};
    edit(text);
    read_recovery(text);
    read_campaign(text);
    return 0;
}
