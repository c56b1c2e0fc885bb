/* Nicknames, the names of rooms, and the ssh commands that carry them. */
#include "config.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "server/connect_info.h"
#include "server/public_address.h"
#include "support/suite.h"

#define SIXTEEN "0123456789abcdef"

/* A NULL reason means that there must be no fault. */
static void expect_fault(const char *name, const char *fault, const char *reason)
{
    ck_assert_msg(reason ? fault && strstr(fault, reason) : !fault, "%s: %s", name,
                  fault ? fault : "no fault");
}

START_TEST(a_nickname_is_in_one_alphabet_or_is_refused_with_the_reason)
{
    static const struct {
        const char *name, *reason;
    } cases[] = {
        {"Ada_99.x-y", NULL},
        {"Пётр", NULL},
        {"Ґанна-7", NULL},
        {"Οδυσσέας", NULL},
        {"Łukasz", NULL},
        {"Nguyễn", NULL},
        {"さくらSakura", NULL},
        {"김민준", NULL},
        {"一二三四五六七八九十一二三四五六", NULL},
        {"", "from 1 to 16"},
        {SIXTEEN "g", "from 1 to 16"},
        {"аda", "cannot mix"},  /* a Cyrillic a */
        {"Οlga", "cannot mix"}, /* an omicron */
        {"Иβан", "cannot mix"}, /* a beta */
        {"ａｄａ", "letters, digits"},
        {"a\u0301da", "letters, digits"},
        {"ad\u200ba", "letters, digits"},
        {"\u202eada\u202c", "letters, digits"},
        {"ada bob", "letters, digits"},
        {"~ada", "letters, digits"},
        {"Wick[bot]", "letters, digits"},
        {"\033[7m", "letters, digits"},
        {"ad\xff", "letters, digits"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_fault(cases[i].name, nickname_fault(cases[i].name), cases[i].reason);
}
END_TEST

START_TEST(names_are_equal_in_any_case_and_alike_by_their_shapes)
{
    static const struct {
        const char *a, *b;
        bool are_equal, are_alike;
    } cases[] = {
        {"ada", "ADA", true, true},
        {"дом", "ДОМ", true, true},
        {"οδος", "ΟΔΟΣ", true, true},
        {"cop", "сор", false, true},
        {"cop", "СОР", false, true},
        {"TOM", "ΤΟΜ", false, true},
        {"Ian", "lan", false, true},
        {"bill", "bi11", false, true},
        {"Otto", "0tto", false, true},
        {"カロ", "力口", false, true},
        {"дом", "лес", false, false},
        {"Иван", "Пётр", false, false},
        {"ada", "adam", false, false},
        {"mia", "mla", false, false},
        {SIXTEEN "a", SIXTEEN "b", false, false},
    };
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        const char *a = i % 2 ? cases[i / 2].a : cases[i / 2].b;
        const char *b = i % 2 ? cases[i / 2].b : cases[i / 2].a;
        ck_assert_msg(name_equals(a, b) == cases[i / 2].are_equal, "%s, %s", a, b);
        ck_assert_msg(name_looks_like(a, b) == cases[i / 2].are_alike, "%s, %s", a, b);
    }
}
END_TEST

START_TEST(a_user_name_is_made_to_fit_where_that_is_harmless)
{
    static const char *const cases[][2] = {{"", "anon"},
                                           {"CORP\\ada l", "CORP_ada_l"},
                                           {"~ada", "_ada"},
                                           {SIXTEEN "more", SIXTEEN},
                                           {"абвгдежзийклмнопрст", "абвгдежзийклмноп"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Name name = nickname_from_user(cases[i][0]);
        ck_assert_str_eq(name.text, cases[i][1]);
    }
}
END_TEST

START_TEST(a_room_name_is_taken_whole_or_refused_with_the_reason)
{
    static const struct {
        const char *name, *reason;
    } cases[] = {
        {"дом", NULL},
        {"our old attic", NULL},
        {"שלום", NULL},
        {SIXTEEN SIXTEEN SIXTEEN SIXTEEN, NULL},
        {SIXTEEN SIXTEEN SIXTEEN SIXTEEN "x", "the limit is 64 bytes"},
        {SIXTEEN SIXTEEN SIXTEEN SIXTEEN "ж" SIXTEEN SIXTEEN, "the limit is 64 bytes"},
        {"a\033b", "no control or invisible"},
        {"a\u200bb", "no control or invisible"},
        {"\xe4om", "must be UTF-8"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        SshCommand command;
        const char *fault = ssh_command_parse(shortf(" room  %s ", cases[i].name).text, &command);
        expect_fault(cases[i].name, fault, cases[i].reason);
        ck_assert(fault || strcmp(command.name.text, cases[i].name) == 0);
    }
}
END_TEST

START_TEST(an_address_gives_the_line_that_invites_a_friend)
{
    static const char *const cases[][3] = {
        {"example.org:22", "attic", "ssh -t example.org room attic"},
        {"10.0.0.1:2222", "the $attic", "ssh -t -p 2222 10.0.0.1 room 'the $attic'"},
        {"[::1]:23", "ada's \\", "ssh -t -p 23 ::1 room ada\\''s '\\\\"},
    };
    PublicAddress address;
    Buffer line = {0};
    ck_assert(public_address_parse(cases[_i][0], &address));
    public_address_ssh_line(&line, &address, "room", cases[_i][1]);
    ck_assert_str_eq(buffer_text(&line), cases[_i][2]);
    buffer_free(&line);
}
END_TEST

START_TEST(an_address_is_a_host_and_perhaps_a_port)
{
    static const char *const bad[] = {"",     ":22",    "a:",  "a:0", "a:65536",
                                      "[::1", "[::1]2", "a b", "-oX", "ada@example.org"};
    PublicAddress address;
    for (int i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!public_address_parse(bad[i], &address), "%s", bad[i]);
    ck_assert(public_address_parse("2001:db8::1", &address));
    ck_assert_str_eq(address.host, "2001:db8::1");
    ck_assert_int_eq(address.port, 0);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_address_gives_the_line_that_invites_a_friend, 0, 3);
    tcase_add_test(tests, an_address_is_a_host_and_perhaps_a_port);
    tcase_add_test(tests, a_nickname_is_in_one_alphabet_or_is_refused_with_the_reason);
    tcase_add_test(tests, names_are_equal_in_any_case_and_alike_by_their_shapes);
    tcase_add_test(tests, a_user_name_is_made_to_fit_where_that_is_harmless);
    tcase_add_test(tests, a_room_name_is_taken_whole_or_refused_with_the_reason);
}
