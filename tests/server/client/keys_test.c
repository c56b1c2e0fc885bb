/* Linking a second key to an account, and unlinking it. */
#include "config.h"

#include "server/client/visitor.h"
#include "server/db/db_fixture.h"
#include "server/db/linked_keys.h"
#include "server/db/stored_saves.h"
#include "server/test_assets.h"

static ShortString make_code(Visitor *visitor)
{
    const Reply reply = db_storage_request(&visitor->storage, MSG_MAKE_CODE, NULL, 0, NULL);
    ck_assert_msg(reply.ok, "%s", reply.text.text);
    return reply.text;
}

static Reply send_code(DbStorage *storage, ShortString code)
{
    return db_storage_request(storage, MSG_LINK, &code, sizeof code, NULL);
}

static Reply unlink_key(Visitor *visitor, const char *key)
{
    const Fingerprint fingerprint = login_of("", key).key;
    return db_storage_request(&visitor->storage, MSG_UNLINK, &fingerprint, sizeof fingerprint,
                              NULL);
}

/* On a connection that ends at once. */
static Reply link_key(const char *key, ShortString code)
{
    DbStorage storage;
    db_fixture_connect(&storage, login_of("other", key));
    const Reply reply = send_code(&storage, code);
    db_storage_close(&storage);
    return reply;
}

#define expect_refusal(request, reason)                                                            \
    do {                                                                                           \
        const Reply answer = request;                                                              \
        ck_assert(!answer.ok);                                                                     \
        ck_assert_contains(answer.text.text, reason);                                              \
    } while (0)

#define expect_nickname(key, expected)                                                             \
    do {                                                                                           \
        const Welcome given = db_fixture_visit(login_of("new", key));                              \
        ck_assert_str_eq(given.nickname.text, expected);                                           \
    } while (0)

static ShortString show_code(Visitor *visitor)
{
    choose(visitor, "Your ssh keys");
    choose(visitor, "Show a code");
    return shortf("%s", hud_of(visitor)->panel.lines[0].second);
}

static void type_code(Visitor *visitor, ShortString code)
{
    choose(visitor, "Your ssh keys");
    choose(visitor, "Type a code");
    enter_text(visitor, EVENT_KEY, code.text);
    press(visitor, KEY_ENTER);
}

static void play_daily(Visitor *visitor, Time time)
{
    choose(visitor, LOBBY);
    hold(visitor, KEY_LEFT, time);
    press(visitor, KEY_ESCAPE);
}

START_TEST(a_linked_key_brings_its_runs_and_takes_the_accounts_nickname_and_settings)
{
    Visitor *desktop = visit("ada", "a", "");
    Visitor *laptop = visit("lovelace", "b", "");
    profile_change_setting(&desktop->profile, SETTING_FOV, 1);
    play_daily(desktop, 2 * SECOND);
    play_daily(laptop, 3 * SECOND);
    db_fixture_query("INSERT INTO times (account, map, layout, ticks, recording) VALUES"
                     " (1, 'x', 0, 1, ''), (2, 'x', 0, 20, ''), (1, 'y', 0, 300, ''),"
                     " (2, 'y', 0, 40, ''), (2, 'z', 0, 5000, '')");
    const int64_t bytes = db_fixture_query("SELECT sum(bytes) FROM saves");
    type_code(laptop, show_code(desktop));
    ck_assert_contains(hud_of(laptop)->panel.note,
                       "joins ada, and brings 3 times and 1 unfinished");
    ck_assert_contains(hud_of(laptop)->panel.note, "The nickname lovelace is given up");
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM accounts"), 2);
    choose(laptop, "Yes");
    expect_shown(laptop, "SHA256:a");
    expect_shown(desktop, "Another key is linked");
    expect_shown(desktop, "SHA256:b");
    ck_assert_str_eq(hud_of(laptop)->status.name, "ada");
    ck_assert(laptop->profile.settings.values[SETTING_FOV] ==
              desktop->profile.settings.values[SETTING_FOV]);
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM accounts"), 1);
    ck_assert_int_eq(db_fixture_query("SELECT sum(ticks) FROM times WHERE account = 1"), 5041);
    ck_assert_int_eq(db_fixture_query("SELECT sum(bytes) FROM saves WHERE account = 1"), bytes);
    expect_nickname("b", "ada");
}
END_TEST

START_TEST(declining_changes_nothing_and_a_code_ends_with_its_page)
{
    Visitor *desktop = visit("ada", "a", "");
    Visitor *laptop = visit("bob", "b", "");
    const ShortString code = show_code(desktop);
    type_code(laptop, code);
    expect_shown(laptop, "Link this key?");
    press(laptop, KEY_ENTER);
    expect_nickname("b", "bob");
    if (_i)
        arcade_pass(LINK_CODE_TIME + SECOND);
    else
        press(desktop, KEY_ESCAPE);
    expect_not_shown(desktop, code.text);
    expect_refusal(send_code(&laptop->storage, code), "is wrong");
}
END_TEST

START_TEST(linked_keys_have_one_seat)
{
    Visitor *desktop = visit("ada", "a", "room den");
    Visitor *playing = visit("bob", "b", "room den");
    ck_assert(link_key("b", make_code(desktop)).ok);
    expect_nickname("b", "ada");
    arcade_pass(0);
    expect_shown(playing, LOBBY);
    choose(playing, "Back to the room");
    expect_shown(desktop, "playing from another connection");
}
END_TEST

START_TEST(a_code_works_once_and_a_connection_has_few_guesses)
{
    Visitor *ada = visit("ada", "a", "");
    Visitor *eve = visit("eve", "e", "");
    const ShortString code = make_code(ada);
    expect_refusal(send_code(&ada->storage, code), "this account's own");
    expect_refusal(link_key("", code), "needs an ssh key");
    expect_refusal(send_code(&eve->storage, shortf("short")), "has eight");
    for (int i = 0; i < LINK_MAX_GUESSES; i++)
        expect_refusal(send_code(&eve->storage, shortf("UUUU-UUUU")), "is wrong");
    expect_refusal(send_code(&eve->storage, code), "too many wrong codes");
    ck_assert(link_key("b", code).ok);
    expect_refusal(link_key("c", code), "is wrong");
    expect_refusal(link_key("b", make_code(eve)), "linked to others");
}
END_TEST

START_TEST(a_code_forgives_typing_but_not_age_or_many_guesses)
{
    LinkCodes codes = {0};
    const ShortString code = link_codes_make(&codes, &(Login){.client_id = 1}, 7, 0);
    ck_assert_ptr_nonnull(link_codes_guess(&codes, code.text, LINK_CODE_TIME - 1));
    ck_assert_ptr_null(link_codes_guess(&codes, code.text, LINK_CODE_TIME));
    memcpy(codes.items[0].symbols, "0110ABCD", LINK_CODE_LENGTH);
    for (int i = 1; i < LINK_CODE_MAX_MISSES; i++) {
        ck_assert_ptr_nonnull(link_codes_guess(&codes, " olIO abcd", 0));
        ck_assert_ptr_null(link_codes_guess(&codes, "0110-ABCE", 0));
    }
    ck_assert_ptr_null(link_codes_guess(&codes, "0110-ABCD", 0));
    link_codes_withdraw(&codes, 1);
}
END_TEST

START_TEST(a_ban_by_any_key_or_the_nickname_covers_every_key)
{
    static const char *const targets[] = {"SHA256:a", "SHA256:b", "ada"};
    Visitor *ada = visit("ada", "a", "");
    ck_assert(link_key("b", make_code(ada)).ok);
    const ShortString code = make_code(ada);
    ck_assert(db_fixture_moderate(ADMIN_BAN, targets[_i]));
    expect_nickname("a", "");
    expect_nickname("b", "");
    ck_assert(!unlink_key(ada, "b").ok);
    ck_assert(!link_key("c", code).ok);
    ck_assert(db_fixture_moderate(ADMIN_PARDON, targets[_i]));
    expect_nickname("b", "ada");
    ck_assert(db_fixture_moderate(ADMIN_REMOVE, targets[_i]));
    expect_nickname("b", "new");
}
END_TEST

START_TEST(an_unlinked_key_starts_afresh_and_the_account_keeps_everything)
{
    Visitor *desktop = visit("ada", "a", "");
    play_daily(desktop, 2 * SECOND);
    ck_assert(link_key("b", make_code(desktop)).ok);
    Visitor *laptop = visit("ada", "b", "");
    Visitor *gone = _i ? desktop : laptop;
    Visitor *kept = _i ? laptop : desktop;
    const ShortString code = make_code(gone);
    expect_refusal(unlink_key(visit("eve", "e", ""), "b"), "not a key of this account");
    choose(kept, "Your ssh keys");
    choose(kept, gone->storage.welcome.key.text);
    choose(kept, "Yes");
    expect_not_shown(kept, gone->storage.welcome.key.text);
    expect_refusal(unlink_key(kept, _i ? "b" : "a"), "keeps its last key");
    expect_refusal(link_key("c", code), "cannot take");
    arcade_pass(0);
    ck_assert_str_eq(hud_of(gone)->status.name, "~ada");
    expect_nickname(_i ? "a" : "b", "new");
    expect_nickname(_i ? "b" : "a", "ada");
    ck_assert_int_eq(db_fixture_query("SELECT account FROM saves"), 1);
}
END_TEST

START_TEST(a_link_is_refused_whole_past_a_limit_or_on_a_full_disk)
{
    Visitor *ada = visit("ada", "a", "");
    Visitor *bob = visit("bob", "b", "");
    const ShortString code = make_code(ada);
    db_fixture_fill_disk(true);
    expect_refusal(send_code(&bob->storage, code), "nothing has changed");
    db_fixture_fill_disk(false);
    db_fixture_query("WITH n(i) AS (SELECT 0 UNION SELECT i + 1 FROM n WHERE i < 64)"
                     " INSERT INTO saves (account, name, header, ticks, checksum, bytes, updated,"
                     " depth) SELECT 1 + i % 2, i, '', 0, 0, 0, 0, 0 FROM n");
    expect_refusal(send_code(&bob->storage, code), "too many unfinished runs");
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM saves"), SAVE_QUOTA_COUNT + 1);
    expect_nickname("b", "bob");
    for (int i = 1; i < ACCOUNT_MAX_KEYS; i++)
        ck_assert(link_key(shortf("%d", i).text, make_code(ada)).ok);
    expect_refusal(db_storage_request(&ada->storage, MSG_MAKE_CODE, NULL, 0, NULL), "all the keys");
}
END_TEST

void suite_add_tests(TCase *tests)
{
    test_assets_share(tests);
    tcase_add_checked_fixture(tests, arcade_start, arcade_stop);
    tcase_add_test(tests,
                   a_linked_key_brings_its_runs_and_takes_the_accounts_nickname_and_settings);
    tcase_add_loop_test(tests, declining_changes_nothing_and_a_code_ends_with_its_page, 0, 2);
    tcase_add_test(tests, linked_keys_have_one_seat);
    tcase_add_test(tests, a_code_works_once_and_a_connection_has_few_guesses);
    tcase_add_test(tests, a_code_forgives_typing_but_not_age_or_many_guesses);
    tcase_add_loop_test(tests, a_ban_by_any_key_or_the_nickname_covers_every_key, 0, 3);
    tcase_add_loop_test(tests, an_unlinked_key_starts_afresh_and_the_account_keeps_everything, 0,
                        2);
    tcase_add_test(tests, a_link_is_refused_whole_past_a_limit_or_on_a_full_disk);
}
