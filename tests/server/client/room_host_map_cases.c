/* A room on one of the host's own maps. */
#include "config.h"

#include <string.h>

#include "server/client/room_visitor.h"
#include "support/fixture.h"

/* The first and the last have an exit. The third has floor that cannot be reached. */
static void add_host_maps(Assets *assets)
{
    static const char *const rows[] = {"1E0>111", "1E00001", "1E00101", "1E00>11"};
    for (int i = 0; i < COUNT_OF(rows); i++)
        fixture_write_map(shortf("own%d.cub", i).text,
                          shortf("1111111\n%s\n1111111\n", rows[i]).text);
    ck_assert_int_eq(assets_load_host_maps(assets, "."), STATUS_SUCCESS);
}

static void choose_host_map(Visitor *visitor, int level)
{
    press(visitor, KEY_TAB);
    press(visitor, KEY_UP);
    for (int i = 0; i < level; i++)
        press(visitor, KEY_RIGHT);
    expect_shown(visitor, level == 1   ? "own1: lantern tag"
                          : level == 2 ? "explore it"
                                       : "the exit");
    press(visitor, KEY_ENTER);
}

START_TEST(a_room_plays_a_map_of_the_hosts_in_the_way_that_suits_it)
{
    Visitor *ada = visit("ada", "a", "room den");
    add_host_maps(ada->server.assets);
    Visitor *bob = visit("bob", "b", "room den");
    choose_host_map(ada, _i);
    expect_shown(bob, shortf("own%d", _i).text);
    ck_assert_int_eq(match_of(bob)->config.mode, _i == 1 ? MODE_TAG : MODE_COOP_EPISODE);
    const Scene *scene = bob->server.base.state.map->scene;
    ck_assert(scene->player_sprite && scene->player_marker && scene->weapons[WEAPON_LANTERN]);
    const Visitor *eve = visit("eve", "", "");
    const ListedPlayer listed = server_player(&eve->server, 0);
    ck_assert_str_eq(listed.activity.text, _i == 1 ? "Lantern tag" : "The host's maps, together");
    const int serial = match_of(bob)->map->serial;
    server_connection_send(&ada->server, MSG_CHOOSE_MAP, &(HostMapChoice){4, 0},
                           sizeof(HostMapChoice));
    server_connection_send(&bob->server, MSG_CHOOSE_MAP, &(HostMapChoice){0, 0},
                           sizeof(HostMapChoice));
    arcade_pass(0);
    ck_assert_int_eq(match_of(bob)->map->serial, serial);
}
END_TEST

START_TEST(a_won_map_of_the_hosts_leads_to_the_next_with_an_exit)
{
    Visitor *ada = visit("ada", "a", "room den");
    add_host_maps(ada->server.assets);
    choose_host_map(ada, 0);
    hold(ada, 'w', 2 * SECOND);
    arcade_pass(8 * SECOND);
    expect_shown(ada, "Room den: own3");
}
END_TEST

START_TEST(a_room_teaches_the_lantern_only_where_there_is_something_to_shoot)
{
    Visitor *ada = visit("ada", "a", "room den");
    fixture_write_map("own0.cub", _i ? "BARREL x\n111111\n1E00>1\n100x01\n111111\n"
                                     : "HURT x\n111111\n1E00>1\n100x01\n111111\n");
    ck_assert_int_eq(assets_load_host_maps(ada->server.assets, "."), STATUS_SUCCESS);
    choose_host_map(ada, 0);
    Visitor *bob = visit("bob", "b", "room den");
    expect_shown(bob, _i ? "F throws a bolt" : "A D strafe");
}
END_TEST

void room_host_map_add_cases(TCase *tests)
{
    tcase_add_loop_test(tests, a_room_plays_a_map_of_the_hosts_in_the_way_that_suits_it, 0, 3);
    tcase_add_test(tests, a_won_map_of_the_hosts_leads_to_the_next_with_an_exit);
    tcase_add_loop_test(tests, a_room_teaches_the_lantern_only_where_there_is_something_to_shoot, 0,
                        2);
}
