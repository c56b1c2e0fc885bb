/* A document and its tools, for the tests of edit/. */
#include "config.h"

#include "edit/editing.h"

#include <string.h>

#include "cub3d/edit/catalog.h"
#include "support/suite.h"

Document document;
Tools tools;

const char *text_now(void)
{
    static Buffer text;
    buffer_clear(&text);
    document_format(&document, &text);
    ck_assert(!document.failed && document_equals(&document, buffer_span(&text)));
    return buffer_text(&text);
}

void begin(const char *text)
{
    tools_free(&tools);
    document_free(&document);
    ck_assert_ptr_null(document_init(&document, span_of(text)));
    tools_init(&tools, &document);
}

const char *use(Tool tool, Point from, Point to)
{
    tools_choose(&tools, tool);
    tools_move(&tools, from);
    const char *refusal = tools_press(&tools);
    if (tool != TOOL_FILL)
        tools_move(&tools, to);
    if (tools.state == TOOLS_SHAPING)
        refusal = tools_press(&tools);
    tools_release(&tools);
    return refusal;
}

void dab(int quick_brush, Point tile)
{
    tools.brush = catalog_quick_brush(quick_brush - 1);
    ck_assert_ptr_null(use(TOOL_BRUSH, tile, tile));
}

void expect_body(const char *body)
{
    ck_assert(strncmp(text_now(), HEADER, strlen(HEADER)) == 0);
    const char *actual = text_now() + strlen(HEADER);
    ck_assert_str_eq(actual, body);
}
