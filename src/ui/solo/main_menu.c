/* The game's own menu, over the demo or a preview of whatever is selected. */
#include "config.h"

#include "ui/solo/main_menu.h"

#include "cub3d/ui/question.h"
#include "ui/settings_menu.h"
#include "ui/solo/descent_page.h"
#include "ui/solo/main_menu_pages.h"

static const Size USUAL_MAZE = {33, 25};

static void list_page_of(MainMenu *main, int level)
{
    main->first_level = level - level % main->campaign->page_size;
}

static void select_level(MainMenu *main, int level)
{
    main->page = main->page == PAGE_FOLDER ? PAGE_FOLDER : PAGE_LEVELS;
    list_page_of(main, level);
    menu_select_item(&main->menu, (MenuItem){ITEM_LEVEL, level});
}

/* The levels open at the one that comes next, and the home page at the line that was taken. */
static void open_page(MainMenu *main, MainPage page)
{
    const MainPage left = main->page;
    const MapId likeliest = main->options.items[0].request.map;
    main->page = page;
    main->menu.selected = 0;
    if (page == PAGE_HOME)
        menu_select_item(&main->menu, (MenuItem){ITEM_PAGE, (int)left});
    else if (page == PAGE_LEVELS)
        select_level(main, likeliest.kind == MAP_LEVEL &&
                                   campaign_level_number(main->campaign, likeliest.level) > 0
                               ? likeliest.level
                               : 0);
    else if (page == PAGE_DESCENT)
        descent_page_select_first(main);
}

static void turn_page(MainMenu *main, MenuItem item, int direction)
{
    const int count = main->campaign->count;
    const int row = item.value - main->first_level;
    list_page_of(main, (direction > 0 ? main_menu_end_level(main) : main->first_level - 1 + count) %
                           count);
    /* The last page may be a short one. */
    if (item.id == ITEM_LEVEL)
        select_level(main, min_int(main->first_level + row, main_menu_end_level(main) - 1));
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
    else
        descent_page_adjust(main, item, direction);
}

static void go_back_to_run(MainMenu *main)
{
    buffer_clear(&main->game->ui->alert);
    screen_close(&main->menu.screen);
}

static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    MainMenu *main = (MainMenu *)menu;
    const ResumeOption option = main_menu_option_for(main, item);
    if (descent_page_activate(main, item, input->now))
        return;
    if (item.id == ITEM_RANGE || item.id == ITEM_DIFFICULTY)
        adjust(menu, item, 1);
    else if (item.id == ITEM_PAGE)
        open_page(main, (MainPage)item.value);
    else if (item.id == ITEM_CHOOSE_MAZE)
        maze_menu_open(&main->maze, menu, (MenuItem){ITEM_NEW_MAZE, 0});
    else if (item.id == ITEM_SETTINGS)
        settings_menu_open(menu->screen.ui);
    else if (item.id == ITEM_EDITOR)
        menu->screen.ui->editor.start(menu->screen.ui->editor.context);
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
    if (likeliest.kind == MAP_LEVEL && main->page == PAGE_FOLDER && main->menu.selected == 0)
        list_page_of(main, likeliest.level);
}

static void on_forget_answer(void *context, int answer, Time now)
{
    (void)now;
    MainMenu *main = context;
    if (answer != 1)
        return;
    saves_set_state(&main->game->ui->profile->saves,
                    main_menu_option_for(main, menu_selected(&main->menu)).request.save,
                    SAVE_DELETED);
    list_options(main);
}

static void on_give_up_answer(void *context, int answer, Time now)
{
    MainMenu *main = context;
    SoloGame *game = main->game;
    if (answer != 1)
        return;
    solo_game_request(game, main_menu_option_for(main, menu_selected(&main->menu)).request, NULL,
                      now);
    game->is_request_given_up = true;
}

/* A daily try cannot be forgotten, since it counts already. */
static void ask_to_forget(MainMenu *main, ResumeOption option)
{
    Ui *ui = main->game->ui;
    const bool is_try = floor_is_daily_try(option.request.map);
    question_ask(ui,
                 &(Question){.title = is_try ? "Give up the day's one try?" : "Forget this run?",
                             .note = resume_option_label(&option, ui),
                             .answers = {"No, keep it",
                                         is_try ? "Yes, score it as it stands" : "Yes, forget it"},
                             .on_answer = is_try ? on_give_up_answer : on_forget_answer,
                             .context = main});
}

static bool offers_save(const MainMenu *main, MenuItem item)
{
    return (item.id == ITEM_CONTINUE || item.id == ITEM_LEFT_DESCENT ||
            item.id == ITEM_DAILY_DESCENT) &&
           main_menu_option_for(main, item).request.save != SAVE_NONE;
}

static bool intercept(Menu *menu, MenuItem item, const UiInput *input)
{
    MainMenu *main = (MainMenu *)menu;
    const bool is_spare_key = input->is_down && input->action == ACTION_NONE;
    const int digit = is_spare_key ? key_digit(input->key) : -1;
    if (main->page != PAGE_DESCENT && digit > 0 && digit <= main->campaign->count)
        select_level(main, digit - 1);
    else if (is_spare_key && input->key->key == KEY_DELETE && offers_save(main, item))
        ask_to_forget(main, main_menu_option_for(main, item));
    else if (input_is(input, ACTION_QUIT) && main->page != PAGE_HOME && main->page != PAGE_FOLDER)
        open_page(main, PAGE_HOME);
    else if ((input_is(input, ACTION_QUIT) || input_is(input, ACTION_MENU)) &&
             main_menu_pauses_run(main))
        go_back_to_run(main);
    else if (input_is(input, ACTION_QUIT))
        screen_close(&main->game->play->screen);
    else
        return input_is(input, ACTION_MENU);
    return true;
}

static void load_preview(MainMenu *main, Time now)
{
    Ui *ui = main->game->ui;
    for (;;) {
        const ResumeOption option = main_menu_option_for(main, menu_selected(&main->menu));
        if (option.is_current)
            return;
        preview_load(&main->preview, ui, &option.request, now);
        const Save *save = saves_find(&ui->profile->saves, option.request.save);
        if (option.request.save == SAVE_NONE || (save && save->state == SAVE_LISTED))
            return;
        /* A save that cannot be loaded has left the list, and must leave the menu. */
        list_options(main);
    }
}

/* The saves are listed again only now, so that a key that opens the menu costs nothing. */
static Time after_input(Screen *screen, Time now)
{
    MainMenu *main = (MainMenu *)screen;
    Profile *profile = screen->ui->profile;
    if (!main->has_fresh_saves) {
        saves_refresh(&profile->saves, profile->storage);
        profile_refresh_history(profile);
        list_options(main);
        main->has_fresh_saves = true;
    }
    load_preview(main, now);
    if (main_menu_is_title(main))
        demo_update(&main->demo, screen->ui, main->preview.match ? main->preview.match->map : NULL,
                    now);
    return NEVER;
}

static void draw_preview(MainMenu *main, ScreenOutput *output)
{
    Connection *connection = &main->game->connection.base;
    if (main->preview.match && !main_menu_option_for(main, menu_selected(&main->menu)).is_current)
        client_state_capture(&connection->state, main->preview.match, SOLO_PLAYER, FIXED_ONE);
    else
        connection->refresh(connection, NEVER);
    play_screen_draw_backdrop(main->game->ui, &connection->state, output);
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    MainMenu *main = (MainMenu *)screen;
    const bool is_title = main_menu_is_title(main);
    if (!is_title ||
        !demo_draw(&main->demo, screen->ui, &main->game->connection.base.state, output, now))
        draw_preview(main, output);
    if (is_title)
        SET_TEXT(output->hud.status.name, PACKAGE_VERSION);
    output->hud.has_logo = is_title && !screen->above;
    menu_draw(screen, output, now);
}

static void destroy(Screen *screen)
{
    MainMenu *main = (MainMenu *)screen;
    preview_free(&main->preview);
    demo_free(&main->demo);
}

/* The descent is selected after a descent or the prologue, unless there is a run to go on with. */
static bool is_descent_likeliest(const MainMenu *main)
{
    const Profile *profile = main->game->ui->profile;
    const int last = campaign_find(main->campaign, progress_last_level(&profile->progress));
    return (profile->history.played > 0 || campaign_is_prologue(main->campaign, last)) &&
           main->options.items[0].ticks == 0 && !main_menu_pauses_run(main);
}

void main_menu_open(SoloGame *game)
{
    static const ScreenType screen_type = {.level = SCREEN_OPAQUE,
                                           .handle = menu_handle,
                                           .after_input = after_input,
                                           .draw = draw,
                                           .destroy = destroy};
    static const MenuType type = {main_menu_build, activate, adjust, intercept};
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
    main->page = main->campaign == &CAMPAIGN_BUNDLED ? PAGE_HOME : PAGE_FOLDER;
    main->maze = maze_choice_of(maze);
    main->seed = maze.seed;
    list_options(main);
    descent_page_init(main);
    if (is_descent_likeliest(main))
        menu_select_item(&main->menu, (MenuItem){ITEM_PAGE, PAGE_DESCENT});
}
