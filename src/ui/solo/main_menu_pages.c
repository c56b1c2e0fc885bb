/* The lines of each page of the game's own menu. */
#include "config.h"

#include "ui/solo/main_menu_pages.h"

#include "cub3d/campaign/daily.h"
#include "cub3d/game/ticks.h"
#include "cub3d/ui/messages.h"
#include "ui/result.h"
#include "ui/settings_menu.h"
#include "ui/solo/descent_page.h"

int main_menu_end_level(const MainMenu *main)
{
    return min_int(main->first_level + main->campaign->page_size, main->campaign->count);
}

static bool has_pages(const MainMenu *main)
{
    return main->campaign->count > main->campaign->page_size;
}

ResumeOption main_menu_option_for(const MainMenu *main, MenuItem item)
{
    const Ui *ui = main->game->ui;
    if (main->page == PAGE_DESCENT)
        return descent_page_option_for(main, item);
    ResumeOption option = {0};
    MapId *map = &option.request.map;
    if (item.id == ITEM_LEVEL || item.id == ITEM_RANGE)
        *map = map_id_level(main->campaign, item.value);
    else if (item.id == ITEM_TAG)
        *map = (MapId){.kind = MAP_ARENA,
                       .level = (int)(main->seed % (uint64_t)bundled_arena_count()),
                       .seed = main->seed};
    else if (item.id == ITEM_DAILY)
        *map = map_id_daily(ui->today);
    else if (item.id == ITEM_NEW_MAZE || main->maze.is_menu_open)
        *map = maze_choice_map(&main->maze);
    else
        option = *main_menu_resume_option(main);
    if (option.request.save == SAVE_NONE)
        option.request.difficulty = settings_difficulty(&ui->profile->settings);
    return option;
}

/* The goal of what a line would play, once that is loaded. */
static const char *goal_for(const MainMenu *main, MenuItem item)
{
    const ResumeOption option = main_menu_option_for(main, item);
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
    const ResumeOption *option = main_menu_resume_option(main);
    const MenuItem item = {ITEM_CONTINUE, 0};
    const MapId map = option->request.map;
    const bool is_first = !option->is_current && option->request.save == SAVE_NONE &&
                          !campaign_has_begun_episode(main->campaign, &ui->profile->progress);
    /* To someone who has played only the prologue, a level's number would look like progress. */
    const ShortString label =
        is_first && main->campaign->episode_count > 1 &&
                campaign_level_number(main->campaign, map.level) > 0
            ? shortf("%s", campaign_episode_of(main->campaign, map.level)->title)
            : resume_option_label(option, ui);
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
        shortf("%d to %d of %d", main->first_level + 1, main_menu_end_level(main), campaign->count);
    if (campaign->episode_count > 1) {
        label = episode->is_extra ? shortf("Extras")
                                  : shortf("Episode %d", (int)(episode - campaign->episodes) + 1);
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
    const ShortString days = shortf(" Your streak: %s.", plural(streak, "day").text);
    menu_note(page,
              shortf("The same maze for everyone today.%s", streak > 0 ? days.text : "").text);
}

static void add_levels(const MainMenu *main, MenuPage *page)
{
    if (has_pages(main))
        add_range(main, page);
    for (int level = main->first_level; level < main_menu_end_level(main); level++)
        add_level(main, page, level);
    menu_add_gap(page);
    settings_menu_add(main->game->ui, page, (MenuItem){ITEM_DIFFICULTY, 0}, SETTING_DIFFICULTY);
}

static void add_mazes(const MainMenu *main, MenuPage *page)
{
    add_daily(main->game->ui, page);
    menu_add(page, "New maze", "", (MenuItem){ITEM_NEW_MAZE, 0});
    menu_note(page, "One that you have not seen.");
    menu_add(page, "Choose a maze...", "", (MenuItem){ITEM_CHOOSE_MAZE, 0});
    menu_note(page, "By its size and its seed.");
    menu_add_gap(page);
}

static void add_games(const MainMenu *main, MenuPage *page)
{
    descent_page_add_link(main, page);
    menu_add(page, "Levels...", "", (MenuItem){ITEM_PAGE, PAGE_LEVELS});
    menu_note(page, "Two episodes, with medals and ghosts to race.");
    menu_add(page, "Lantern tag", "with bots", (MenuItem){ITEM_TAG, 0});
    menu_note(page, goal_for(main, (MenuItem){ITEM_TAG, 0}));
    menu_add(page, "Mazes...", "", (MenuItem){ITEM_PAGE, PAGE_MAZES});
    menu_note(page, "Today's, a new one, or one of any size.");
}

static const char *title_of(const MainMenu *main)
{
    if (main->page == PAGE_DESCENT)
        return "The descent";
    if (main->page == PAGE_LEVELS || main->page == PAGE_MAZES)
        return main->page == PAGE_LEVELS ? "Levels" : "Mazes";
    return main_menu_pauses_run(main) ? "Paused" : main->campaign->title;
}

/* What can be done on the selected line. */
static const char *keys_for(const MenuPage *page)
{
    const MenuItem item = page->items[clamp_int(page->panel.selected, 0, page->panel.count - 1)];
    switch (item.id) {
    case ITEM_RANGE:
    case ITEM_DIFFICULTY:
    case ITEM_KIT:
    case ITEM_RANK:
        return "Left Right change";
    case ITEM_PAGE:
    case ITEM_CHOOSE_MAZE:
    case ITEM_HISTORY:
    case ITEM_BOOK:
    case ITEM_EDITOR:
    case ITEM_SETTINGS:
        return "Enter go";
    default:
        return "Enter play";
    }
}

void main_menu_build(const Menu *menu, MenuPage *page)
{
    const MainMenu *main = (const MainMenu *)menu;
    const Ui *ui = menu->screen.ui;
    const bool is_first_page = main->page == PAGE_HOME || main->page == PAGE_FOLDER;
    SET_TEXT(page->panel.title, title_of(main));
    page->panel.note_rows = main->page == PAGE_HOME || main->page == PAGE_DESCENT ? 3 : 2;
    if (main->page == PAGE_FOLDER && main->campaign->author)
        menu_add(page, shortf("by %s", main->campaign->author).text, "", (MenuItem){MENU_LABEL, 0});
    if (is_first_page)
        add_continue(main, page);
    if (main->page == PAGE_FOLDER)
        menu_add_gap(page);
    if (main->page == PAGE_HOME)
        add_games(main, page);
    else if (main->page == PAGE_DESCENT)
        descent_page_add_lines(main, page);
    else if (main->page == PAGE_MAZES)
        add_mazes(main, page);
    else
        add_levels(main, page);
    if (main->page == PAGE_HOME && ui->editor.start) {
        menu_add(page, "Level editor...", "", (MenuItem){ITEM_EDITOR, 0});
        menu_note(page, "Build a level of your own, and play it at once.");
    }
    if (is_first_page) {
        menu_add(page, "Settings...", "", (MenuItem){ITEM_SETTINGS, 0});
        menu_note(page, "The picture, the mouse, the sound and the keys.");
    } else {
        menu_add(page, "Back", "", (MenuItem){ITEM_PAGE, PAGE_HOME});
    }
    const bool goes_back = !is_first_page || main_menu_pauses_run(main) || ui->caps.has_lobby;
    page->reminder = shortf("Up Down choose  %s  %s", keys_for(page),
                            message_reminder(ui_bindings(ui), goes_back).text);
}
