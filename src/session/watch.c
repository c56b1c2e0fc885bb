/* What a session makes of each save of a watched map. */
#include "config.h"

#include "cub3d/session/session.h"

#include <stdio.h>
#include <string.h>

#include "session/phases.h"

/* What was said as the run began is not said again, unless it is what the author has changed. */
static void carry_on(Run *run, const Run *old)
{
    const Caption *words = &run->scene->caption;
    const Caption *said = &old->scene->caption;
    game_migrate_state(&run->game, &old->game);
    run->is_story_told = old->is_story_told && strcmp(words->story, said->story) == 0;
    if (strcmp(words->goal, said->goal) == 0 && strcmp(words->tip, said->tip) == 0)
        run->walked_ticks = old->walked_ticks;
}

void session_give_edit(Session *session, Run *run, Time now)
{
    if (session->phase != PHASE_WAIT && !game_is_over(&session->run->game))
        carry_on(run, session->run);
    session_replace_run(session, &session->run, run);
    session_replace_run(session, &session->draft, NULL);
    session->is_save_broken = false;
    if (session->phase != PHASE_PLAY)
        session_enter(session, PHASE_PLAY, now);
}

void session_give_draft(Session *session, Run *draft)
{
    session_replace_run(session, &session->draft, draft);
    session->is_save_broken = true;
}

static void add_fault(FaultList *fault_list, const Diagnostic *diagnostic, Point tile)
{
    ListedFault *fault = &fault_list->faults[fault_list->count++];
    const Span hint = diagnostic_first_hint(diagnostic);
    fault->tile = tile;
    fault->is_error = diagnostic->severity == SEVERITY_ERROR;
    snprintf(fault->text, sizeof fault->text, "%d:%d: %s: %s%s%.*s", diagnostic->line,
             diagnostic->column, fault->is_error ? "error" : "warning",
             buffer_text(&diagnostic->message), hint.length > 0 ? "; " : "", (int)hint.length,
             hint.start);
}

void session_give_faults(Session *session, const Diagnostics *faults, const Point *tiles)
{
    static const Severity order[] = {SEVERITY_ERROR, SEVERITY_WARNING};
    session->fault_lists_given++;
    session->fault_list.count = 0;
    for (size_t turn = 0; turn < sizeof order / sizeof *order; turn++)
        for (int i = 0; i < faults->count && session->fault_list.count < FAULT_LIST_SIZE; i++)
            if (faults->items[i].severity == order[turn])
                add_fault(&session->fault_list, &faults->items[i], tiles[i]);
}
