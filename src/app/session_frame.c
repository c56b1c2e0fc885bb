/* What a session shows at one moment. */
#include "config.h"

#include "cub3d/app/session_frame.h"

#include <stdio.h>

static const Stage *shown_stage(const Session *session)
{
    return session->preview ? session->preview : session->launch->stage;
}

Pose session_frame_pose(const Session *session, Time now)
{
    const Game *game = &shown_stage(session)->game;
    return session->phase == PHASE_PLAY ? ticker_pose(&session->ticker, game, now) : game->pose;
}

static Phrase hint_for(const Session *session)
{
    const Launch *launch = session->launch;
    if (session->phase != PHASE_PLAY || session->help)
        return (Phrase){""};
    if (ticker_replay_is_over(&session->ticker))
        return (Phrase){"End of the replay"};
    const int warnings = launch->warnings.warnings;
    if (warnings == 0 || launch->stage->game.ticks > 0 || launch->stage->source.kind != SOURCE_FILE)
        return words_hint(launch->stage, &launch->options->bindings);
    Phrase notice;
    snprintf(notice.text, sizeof notice.text, "%d warning%s, shown when you quit", warnings,
             warnings == 1 ? "" : "s");
    return notice;
}

static Panel panel_for(const Session *session, bool has_mouse)
{
    if (session->help)
        return words_help(&session->launch->options->bindings, has_mouse,
                          session_has_menu(session));
    if (session->phase == PHASE_MENU)
        return menu_panel(&session->menu, &session->progress);
    if (session->phase == PHASE_RESULT)
        return words_result(session->launch->stage, session->result);
    return (Panel){0};
}

bool session_frame_compose(const Session *session, Surroundings surroundings, Time now,
                           Frame *frame)
{
    const Options *options = session->launch->options;
    const Stage *stage = shown_stage(session);
    const bool in_menu = session->phase == PHASE_MENU;
    const Phrase keys = words_key_reminder(&options->bindings, in_menu ? &session->menu : NULL);
    const Phrase hint = hint_for(session);
    const Panel panel = panel_for(session, surroundings.has_mouse);
    const FrameContent content = {
        .game = &stage->game,
        .pose = session_frame_pose(session, now),
        .fov = options->fov,
        .minimap = session->minimap && !in_menu,
        .is_still = in_menu,
        .status = {buffer_text(&stage->title), surroundings.figures, keys.text,
                   buffer_text(&session->alert)},
        .hint = hint.text[0] ? hint.text : NULL,
        .panel = panel.count > 0 ? &panel : NULL,
    };
    return frame_compose(frame, surroundings.size, &content);
}
