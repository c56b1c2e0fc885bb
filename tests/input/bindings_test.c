/* Keys to actions, on any layout. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "cub3d/input/bindings.h"
#include "support/suite.h"

static const struct {
    Key key, shifted, position;
    Action action;
} LAYOUTS[] = {
    {'w', 'W', 'w', ACTION_FORWARD},
    {'/', '?', '/', ACTION_HELP},
    {'/', 0, '/', ACTION_NONE},
    /* AZERTY */
    {'z', 0, 'w', ACTION_FORWARD},
    {'q', 0, 'a', ACTION_STRAFE_LEFT},
    {'w', 0, 'z', ACTION_QUARTER_LEFT},
    {'m', 0, ';', ACTION_MINIMAP},
    {',', 0, 'm', ACTION_MINIMAP},
    {',', '?', 'm', ACTION_HELP},
    /* Russian */
    {L'ц', 0, 'w', ACTION_FORWARD},
    {L'ь', 0, 'm', ACTION_MINIMAP},
    /* Colemak */
    {'r', 0, 's', ACTION_BACK},
};

static Action action_of(const Bindings *bindings, Key key, Key position)
{
    return bindings_action(bindings, &(KeyEvent){.key = key, .position = position});
}

START_TEST(movement_goes_by_position_and_the_rest_by_label)
{
    Bindings bindings;
    bindings_set_defaults(&bindings);
    KeyEvent event = {
        .key = LAYOUTS[_i].key, .shifted = LAYOUTS[_i].shifted, .position = LAYOUTS[_i].position};
    ck_assert_int_eq(bindings_action(&bindings, &event), LAYOUTS[_i].action);
    event.control = true;
    ck_assert_int_eq(bindings_action(&bindings, &event), ACTION_NONE);
}
END_TEST

START_TEST(a_bound_key_is_the_one_with_that_label)
{
    Bindings bindings;
    bindings_set_defaults(&bindings);
    static const char *const assignments[] = {"UP=minimap", "z = back", "==use", "m=none",
                                              "Ж=help"};
    for (int i = 0; i < COUNT_OF(assignments); i++)
        ck_assert_int_eq(bindings_bind(&bindings, span_of(assignments[i]), SOURCE_FLAG), BIND_OK);
    ck_assert_int_eq(action_of(&bindings, KEY_UP, KEY_UP), ACTION_MINIMAP);
    ck_assert_int_eq(action_of(&bindings, 'z', 'w'), ACTION_BACK);
    ck_assert_int_eq(action_of(&bindings, '=', '='), ACTION_USE);
    ck_assert_int_eq(action_of(&bindings, 'm', 'm'), ACTION_NONE);
    ck_assert_str_eq(bindings_key_name(&bindings, ACTION_MINIMAP, 0).text, "Up");
    ck_assert_str_eq(bindings_key_name(&bindings, ACTION_MINIMAP, 1).text, "");
    ck_assert_str_eq(bindings_key_name(&bindings, ACTION_HELP, 1).text, "Ж");
}
END_TEST

START_TEST(a_bad_assignment_is_named)
{
    Bindings bindings;
    bindings_set_defaults(&bindings);
    ck_assert_int_eq(bindings_bind(&bindings, span_of("up"), SOURCE_FLAG), BIND_NO_EQUALS);
    ck_assert_int_eq(bindings_bind(&bindings, span_of("=use"), SOURCE_FLAG), BIND_UNKNOWN_KEY);
    ck_assert_int_eq(bindings_bind(&bindings, span_of("\033=use"), SOURCE_FLAG), BIND_UNKNOWN_KEY);
    ck_assert_int_eq(bindings_bind(&bindings, span_of("upp=use"), SOURCE_FLAG), BIND_UNKNOWN_KEY);
    ck_assert_int_eq(bindings_bind(&bindings, span_of("up=fly"), SOURCE_FLAG), BIND_UNKNOWN_ACTION);
}
END_TEST

START_TEST(a_flag_beats_the_menu_in_either_order_and_outlasts_a_reset)
{
    Bindings bindings;
    bindings_set_defaults(&bindings);
    for (int i = 0; i < 2; i++)
        bindings_bind(&bindings, span_of(i == _i ? "z=back" : "z=use"),
                      i == _i ? SOURCE_FLAG : SOURCE_MENU);
    bindings_bind(&bindings, span_of("w=none"), SOURCE_MENU);
    ck_assert_int_eq(action_of(&bindings, 'z', 'z'), ACTION_BACK);
    bindings_withdraw(&bindings, SOURCE_MENU);
    ck_assert_int_eq(action_of(&bindings, 'z', 'z'), ACTION_BACK);
    ck_assert_int_eq(action_of(&bindings, 'w', 'w'), ACTION_FORWARD);
}
END_TEST

START_TEST(a_users_binding_beats_a_default_that_came_later)
{
    static const char keys[] = "1234vn";
    Bindings bindings;
    bindings_set_defaults(&bindings);
    ck_assert_int_ne(action_of(&bindings, keys[_i], keys[_i]), ACTION_NONE);
    bindings_bind(&bindings, span_of(shortf("%c=use", keys[_i]).text), SOURCE_MENU);
    ck_assert_int_eq(action_of(&bindings, keys[_i], keys[_i]), ACTION_USE);
}
END_TEST

START_TEST(the_top_row_chooses_weapons_on_azerty_without_shift)
{
    Bindings bindings;
    bindings_set_defaults(&bindings);
    ck_assert_int_eq(action_of(&bindings, '&', '1'), ACTION_WEAPON_1);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_users_binding_beats_a_default_that_came_later, 0, 6);
    tcase_add_test(tests, the_top_row_chooses_weapons_on_azerty_without_shift);
    tcase_add_loop_test(tests, movement_goes_by_position_and_the_rest_by_label, 0,
                        COUNT_OF(LAYOUTS));
    tcase_add_test(tests, a_bound_key_is_the_one_with_that_label);
    tcase_add_test(tests, a_bad_assignment_is_named);
    tcase_add_loop_test(tests, a_flag_beats_the_menu_in_either_order_and_outlasts_a_reset, 0, 2);
}
