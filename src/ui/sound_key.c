/* The key that turns the sound on and off, and what is said about it. */
#include "config.h"

#include "ui/sound_key.h"

#include "cub3d/base/numbers.h"

#define ANSWER_TIME (3 * SECOND)

static bool is_on(const Ui *ui)
{
    return settings_is_on(&ui->profile->settings, SETTING_SOUND);
}

void sound_key_press(Ui *ui, Time now)
{
    if (ui->caps.has_sound)
        profile_change_setting(ui->profile, SETTING_SOUND, 1);
    ui->news_until = 0;
    ui->sound_answer_until = now + ANSWER_TIME;
}

ShortString sound_state_text(const Ui *ui)
{
    if (!ui->caps.has_sound)
        return ui->why_silent ? shortf("No sound: %s", ui->why_silent)
                              : shortf("There is no sound here");
    if (!is_on(ui))
        return shortf("Sound off");
    return ui->why_silent ? shortf("Sound on, but %s", ui->why_silent) : shortf("Sound on");
}

/* The answer is worded anew for each frame, since a missing device is found out only later. */
void sound_key_draw(Ui *ui, ScreenOutput *output, Time now)
{
    if (is_on(ui) && ui->was_muted)
        sound_list_add(&output->sounds, (Sound){.id = SOUND_TURNED_ON, .pitch = 100});
    ui->was_muted = !is_on(ui);
    if (now >= ui->sound_answer_until)
        return;
    SET_TEXT(output->hud.status.news, sound_state_text(ui).text);
    output->next_change = min_int64(output->next_change, ui->sound_answer_until);
}
