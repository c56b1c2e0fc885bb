/* The game's own menu, over a preview of whatever is selected. */
#include "config.h"

#include "ui/solo/main_menu.h"

#include "cub3d/campaign/daily.h"
#include "cub3d/game/ticks.h"
#include "cub3d/ui/messages.h"
#include "cub3d/ui/question.h"
#include "ui/result.h"
#include "ui/settings_menu.h"
#include "ui/solo/maze_menu.h"
#include "ui/solo/resume_options.h"
#include "ui/solo/run_loader.h"

enum {
    ITEM_CONTINUE = 1,
    ITEM_RANGE, /* of the levels that are listed */
    ITEM_LEVEL,
    ITEM_DESCENT,
    ITEM_TAG,
    ITEM_DAILY,
    ITEM_NEW_MAZE,
    ITEM_CHOOSE_MAZE,
    ITEM_DIFFICULTY,
    ITEM_SETTINGS,
};

static const Size USUAL_MAZE = {33, 25};

typedef struct {
    Menu menu;
    SoloGame *game;
    const Campaign *campaign;
    ResumeOptions options;
    bool has_fresh_saves; /* the storage has been listed since the menu opened */
    int first_level;      /* of those that are listed */
    MazeChoice maze;
    uint64_t seed; /* of the descent and the tag that are offered */
    Preview preview;
} MainMenu;

static const ResumeOption *selected_option(const MainMenu *main)
{
    return &main->options.items[main->options.selected];
}

static bool pauses_run(const MainMenu *main)
{
    return main->options.items[0].is_current;
}

static int end_level(const MainMenu *main)
{
    return min_int(main->first_level + main->campaign->page_size, main->campaign->count);
}

static bool has_pages(const MainMenu *main)
{
    return main->campaign->count > main->campaign->page_size;
}

/* What Enter would play, or else what stands behind the menu. */
static ResumeOption option_for(const MainMenu *main, MenuItem item)
{
    const Ui *ui = main->game->ui;
    ResumeOption option = {0};
    MapId *map = &option.request.map;
    if (item.id == ITEM_LEVEL || item.id == ITEM_RANGE)
        *map = map_id_level(main->campaign, item.value);
    else if (item.id == ITEM_DESCENT)
        *map = (MapId){.kind = MAP_FLOOR, .seed = main->seed, .depth = 1};
    else if (item.id == ITEM_TAG)
        *map = (MapId){.kind = MAP_ARENA,
                       .level = (int)(main->seed % (uint64_t)bundled_arena_count()),
                       .seed = main->seed};
    else if (item.id == ITEM_DAILY)
        *map = map_id_daily(ui->today);
    else if (item.id == ITEM_NEW_MAZE || main->maze.is_menu_open)
        *map = maze_choice_map(&main->maze);
    else
        option = *selected_option(main);
    if (option.request.save == SAVE_NONE)
        option.request.difficulty = settings_difficulty(&ui->profile->settings);
    return option;
}

/* The goal of what a line would play, once that is loaded. */
static const char *goal_for(const MainMenu *main, MenuItem item)
{
    const ResumeOption option = option_for(main, item);
    if (option.is_current)
        return message_goal(solo_match(main->game)->map);
    return main->preview.match ? message_goal(main->preview.match->map) : "";
}

static bool has_twin(const MainMenu *main, const ResumeOption *option)
{
    const Saves *saves = &main->game->ui->profile->saves;
    const Save *own = saves_find(saves, option->request.save);
    for (const Save *save = saves->items; own && save < saves->items + saves->count; save++)
        if (save != own && save->state <= SAVE_IN_USE && map_name_equals(save->map, own->map))
            return true;
    return false;
}

static void add_continue(const MainMenu *main, MenuPage *page)
{
    const Ui *ui = main->game->ui;
    const ResumeOption *option = selected_option(main);
    const MenuItem item = {ITEM_CONTINUE, 0};
    const bool is_first = !option->is_current && option->request.save == SAVE_NONE &&
                          !campaign_is_begun(main->campaign, &ui->profile->progress);
    const ShortString label = resume_option_label(option, ui);
    menu_add(page, is_first ? "Start" : "Continue",
             main->options.count > 1 ? menu_arrows(label.text).text : label.text, item);
    menu_note(page, has_twin(main, option) ? "One of several runs here. Delete forgets it."
                                           : goal_for(main, item));
}

/* Where there are several episodes, each is one page of levels. */
static void add_range(const MainMenu *main, MenuPage *page)
{
    const Campaign *campaign = main->campaign;
    const Episode *episode = campaign_episode_of(campaign, main->first_level);
    ShortString label = shortf("Levels");
    ShortString range =
        shortf("%d to %d of %d", main->first_level + 1, end_level(main), campaign->count);
    if (campaign->episode_count > 1) {
        label = shortf("Episode %d", (int)(episode - campaign->episodes) + 1);
        range = shortf("%s", episode->title);
    }
    menu_add(page, label.text, menu_arrows(range.text).text,
             (MenuItem){ITEM_RANGE, main->first_level})
        ->color = THEME_NOTE;
    menu_note(page, episode->about);
}

static void add_level(const MainMenu *main, MenuPage *page, int level)
{
    const Profile *profile = main->game->ui->profile;
    const MenuItem item = {ITEM_LEVEL, level};
    const int64_t par = main->campaign->levels[level].par;
    *menu_add(page, "", "", item) =
        result_level_line(map_id_level(main->campaign, level), &profile->progress,
                          settings_difficulty(&profile->settings));
    if (!menu_is_on_last(page))
        return;
    Buffer note = {0};
    buffer_append_text(&note, goal_for(main, item));
    if (par > 0)
        buffer_printf(&note, " Par %s.", ticks_as_clock(par * TICKS_PER_SECOND).text);
    menu_note(page, buffer_text(&note));
    buffer_free(&note);
}

static void add_daily(const Ui *ui, MenuPage *page)
{
    const Progress *progress = &ui->profile->progress;
    const int64_t best = progress_best(progress, daily_name(ui->today, RULES_EDITION).text);
    menu_add(page, "Daily maze", shortf("%s    ", best ? ticks_as_duration(best).text : "-").text,
             (MenuItem){ITEM_DAILY, 0});
    const int streak = menu_is_on_last(page) ? daily_streak(progress, ui->today) : 0;
    const ShortString days = shortf(" Your streak: %d day%s.", streak, streak == 1 ? "" : "s");
    menu_note(page,
              shortf("The same maze for everyone today.%s", streak > 0 ? days.text : "").text);
}

static void add_other_games(const MainMenu *main, MenuPage *page)
{
    const Profile *profile = main->game->ui->profile;
    const int depth =
        progress_best_depth(&profile->progress, settings_difficulty(&profile->settings));
    menu_add(page, "Endless descent", depth > 0 ? shortf("depth %d    ", depth).text : "-    ",
             (MenuItem){ITEM_DESCENT, 0});
    menu_note(page, "Each floor is harder than the last. One fall ends it.");
    menu_add(page, "Lantern tag", "with bots    ", (MenuItem){ITEM_TAG, 0});
    menu_note(page, goal_for(main, (MenuItem){ITEM_TAG, 0}));
    add_daily(main->game->ui, page);
    menu_add(page, "New maze", "", (MenuItem){ITEM_NEW_MAZE, 0});
    menu_note(page, "One that you have not seen.");
    menu_add(page, "Choose a maze...", "", (MenuItem){ITEM_CHOOSE_MAZE, 0});
    menu_note(page, "By its size and its seed.");
}

static void build(const Menu *menu, MenuPage *page)
{
    const MainMenu *main = (const MainMenu *)menu;
    const Ui *ui = menu->screen.ui;
    SET_TEXT(page->panel.title, pauses_run(main) ? "Paused" : main->campaign->title);
    page->panel.note_rows = 2;
    add_continue(main, page);
    menu_add_gap(page);
    if (has_pages(main))
        add_range(main, page);
    for (int level = main->first_level; level < end_level(main); level++)
        add_level(main, page, level);
    menu_add_gap(page);
    if (main->campaign == &CAMPAIGN_BUNDLED)
        add_other_games(main, page);
    settings_menu_add(ui, page, (MenuItem){ITEM_DIFFICULTY, 0}, SETTING_DIFFICULTY);
    menu_add(page, "Settings...", "", (MenuItem){ITEM_SETTINGS, 0});
    page->reminder =
        shortf("Up Down choose  Enter play  %s",
               message_reminder(ui_bindings(ui), pauses_run(main) || ui->caps.has_lobby).text);
}

static void list_page_of(MainMenu *main, int level)
{
    main->first_level = level - level % main->campaign->page_size;
}

static void select_level(MainMenu *main, int level)
{
    const int lines_above = 2 + has_pages(main);
    list_page_of(main, level);
    main->menu.selected = lines_above + level - main->first_level;
}

static void turn_page(MainMenu *main, MenuItem item, int direction)
{
    const int count = main->campaign->count;
    const int row = item.value - main->first_level;
    list_page_of(main, (direction > 0 ? end_level(main) : main->first_level - 1 + count) % count);
    /* The last page may be a short one. */
    if (item.id == ITEM_LEVEL)
        select_level(main, min_int(main->first_level + row, end_level(main) - 1));
}

static void adjust(Menu *menu, MenuItem item, int direction)
{
    MainMenu *main = (MainMenu *)menu;
    ResumeOptions *options = &main->options;
    if (item.id == ITEM_CONTINUE)
        options->selected = (options->selected + direction + options->count) % options->count;
    else if (item.id == ITEM_RANGE || item.id == ITEM_LEVEL)
        turn_page(main, item, direction);
    else if (item.id == ITEM_DIFFICULTY)
        settings_menu_adjust(menu->screen.ui, SETTING_DIFFICULTY, direction);
}

static void go_back_to_run(MainMenu *main)
{
    buffer_clear(&main->game->ui->alert);
    screen_close(&main->menu.screen);
}

static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    MainMenu *main = (MainMenu *)menu;
    const ResumeOption option = option_for(main, item);
    if (item.id == ITEM_RANGE || item.id == ITEM_DIFFICULTY)
        adjust(menu, item, 1);
    else if (item.id == ITEM_CHOOSE_MAZE)
        maze_menu_open(&main->maze, menu, (MenuItem){ITEM_NEW_MAZE, 0});
    else if (item.id == ITEM_SETTINGS)
        settings_menu_open(menu->screen.ui);
    else if (option.is_current)
        go_back_to_run(main);
    else
        solo_game_request(main->game, option.request,
                          preview_take_map(&main->preview, &option.request), input->now);
}

static void list_options(MainMenu *main)
{
    resume_options_list(&main->options, main->game);
    const MapId likeliest = main->options.items[0].request.map;
    if (likeliest.kind == MAP_LEVEL && main->menu.selected == 0)
        list_page_of(main, likeliest.level);
}

static void on_forget_answer(void *context, int answer, Time now)
{
    (void)now;
    MainMenu *main = context;
    if (answer != 1)
        return;
    saves_set_state(&main->game->ui->profile->saves, selected_option(main)->request.save,
                    SAVE_DELETED);
    list_options(main);
}

static bool intercept(Menu *menu, MenuItem item, const UiInput *input)
{
    MainMenu *main = (MainMenu *)menu;
    const bool is_spare_key = input->is_down && input->action == ACTION_NONE;
    const int digit = is_spare_key ? key_digit(input->key) : -1;
    if (digit > 0 && digit <= main->campaign->count)
        select_level(main, digit - 1);
    else if (is_spare_key && input->key->key == KEY_DELETE && item.id == ITEM_CONTINUE &&
             selected_option(main)->request.save != SAVE_NONE)
        question_ask(menu->screen.ui, &(Question){.title = "Forget this run?",
                                                  .note = resume_option_label(selected_option(main),
                                                                              menu->screen.ui),
                                                  .answers = {"No, keep it", "Yes, forget it"},
                                                  .on_answer = on_forget_answer,
                                                  .context = main});
    else if ((input_is(input, ACTION_QUIT) || input_is(input, ACTION_MENU)) && pauses_run(main))
        go_back_to_run(main);
    else if (input_is(input, ACTION_QUIT))
        screen_close(&main->game->play->screen);
    else
        return input_is(input, ACTION_MENU);
    return true;
}

/* The saves are listed again only now, so that a key that opens the menu costs nothing. */
static Time after_input(Screen *screen, Time now)
{
    MainMenu *main = (MainMenu *)screen;
    Profile *profile = screen->ui->profile;
    if (!main->has_fresh_saves) {
        saves_refresh(&profile->saves, profile->storage);
        list_options(main);
        main->has_fresh_saves = true;
    }
    for (;;) {
        const ResumeOption option = option_for(main, menu_selected(&main->menu));
        if (option.is_current)
            return NEVER;
        preview_load(&main->preview, screen->ui, &option.request, now);
        const Save *save = saves_find(&profile->saves, option.request.save);
        if (option.request.save == SAVE_NONE || (save && save->state == SAVE_LISTED))
            return NEVER;
        /* A save that cannot be loaded has left the list, and must leave the menu. */
        list_options(main);
    }
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    MainMenu *main = (MainMenu *)screen;
    Connection *connection = &main->game->connection.base;
    if (main->preview.match && !option_for(main, menu_selected(&main->menu)).is_current)
        client_state_capture(&connection->state, main->preview.match, SOLO_PLAYER, FIXED_ONE);
    else
        connection->refresh(connection, NEVER);
    play_screen_draw_backdrop(screen->ui, &connection->state, output);
    menu_draw(screen, output, now);
}

static void destroy(Screen *screen)
{
    preview_free(&((MainMenu *)screen)->preview);
}

void main_menu_open(SoloGame *game)
{
    static const ScreenType screen_type = {.level = SCREEN_OPAQUE,
                                           .handle = menu_handle,
                                           .after_input = after_input,
                                           .draw = draw,
                                           .destroy = destroy};
    static const MenuType type = {build, activate, adjust, intercept};
    screen_close_above(game->top);
    MainMenu *main = screen_push(game->ui, &screen_type, sizeof *main);
    if (!main)
        return;
    const MapId current = solo_match(game)->map->id;
    const MapId maze =
        map_id_new_maze(current.kind == MAP_MAZE ? current.maze : USUAL_MAZE, &game->ui->random);
    main->menu.type = &type;
    main->game = game;
    main->campaign = map_id_campaign(current);
    main->maze = maze_choice_of(maze);
    main->seed = maze.seed;
    list_options(main);
}
