/* Accounts: who gets which nickname, and what becomes of those that release 1.1.0 stored. */
#include "config.h"

#include "released/copy.h"
#include "server/db/db_fixture.h"
#include "server/db/schema.h"
#include "server/test_assets.h"

#define expect_nickname(login, expected)                                                           \
    do {                                                                                           \
        const Welcome given = db_fixture_visit(login);                                             \
        ck_assert_str_eq(given.nickname.text, expected);                                           \
    } while (0)

static Reply change_nickname(const char *key, const char *nickname)
{
    DbStorage storage;
    db_fixture_connect(&storage, login_of("unused", key));
    const Reply reply = db_storage_set_nickname(&storage, name_of(nickname));
    ck_assert_int_eq(strcmp(storage.welcome.nickname.text, nickname) == 0, reply.ok);
    db_storage_close(&storage);
    return reply;
}

START_TEST(reading_the_boards_neither_takes_nor_frees_a_nickname)
{
    static const struct {
        const char *name, *key;
        bool is_read_only;
        const char *given;
    } visits[] = {{"ada", "a", false, "ada"},
                  {"root", "a", true, "ada"},
                  {"root", "b", true, "~root"},
                  {"ada", "c", false, "ada~2"},
                  {"root", "d", false, "root"}};
    db_fixture_start();
    for (int i = 0; i < COUNT_OF(visits); i++) {
        Login login = login_of(visits[i].name, visits[i].key);
        login.is_read_only = visits[i].is_read_only;
        expect_nickname(login, visits[i].given);
    }
    db_fixture_stop();
}
END_TEST

START_TEST(a_key_keeps_its_nickname_until_its_owner_changes_it)
{
    db_fixture_start();
    expect_nickname(login_of("ada", "a"), "ada");
    expect_nickname(login_of("root", "a"), "ada");
    expect_nickname(login_of("Ada", "b"), "Ada~2");
    expect_nickname(login_of("root", "b"), "Ada~2");
    ck_assert(change_nickname("a", "ADA").ok);
    ck_assert(change_nickname("a", "Lovelace").ok);
    expect_nickname(login_of("ada", "a"), "Lovelace");
    expect_nickname(login_of("root", "b"), "Ada");
    db_fixture_stop();
}
END_TEST

START_TEST(other_alphabets_are_told_apart_and_look_alikes_are_not)
{
    db_fixture_start();
    expect_nickname(login_of("Иван", "a"), "Иван");
    expect_nickname(login_of("Пётр", "b"), "Пётр");
    expect_nickname(login_of("ИВАН", "c"), "ИВАН~3");
    expect_nickname(login_of("cop", "d"), "cop");
    expect_nickname(login_of("сор", "e"), "сор~5"); /* in Cyrillic */
    ck_assert(db_fixture_moderate(ADMIN_BAN, "пётр"));
    expect_nickname(login_of("Пётр", "b"), "");
    db_fixture_stop();
}
END_TEST

START_TEST(a_refused_nickname_is_told_why)
{
    static const struct {
        const char *key, *nickname, *reason;
    } cases[] = {{"b", "ADA", "Another key holds that nickname"},
                 {"b", "АDА", "cannot mix alphabets"},
                 {"b", "ada~1", "letters, digits and _.-"},
                 {"b", "", "from 1 to 16 characters"},
                 {"", "free", "needs an ssh key"}};
    db_fixture_start();
    expect_nickname(login_of("ada", "a"), "ada");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Reply reply = change_nickname(cases[i].key, cases[i].nickname);
        ck_assert_contains(reply.text.text, cases[i].reason);
    }
    db_fixture_fill_disk(true);
    const Reply reply = change_nickname("b", "bob");
    ck_assert_contains(reply.text.text, "could not save your nickname");
    db_fixture_fill_disk(false);

    const Welcome welcome = db_fixture_visit(login_of("аda", "c"));
    ck_assert_str_eq(welcome.nickname.text, "anon~3");
    ck_assert_contains(welcome.note.text, "cannot mix alphabets");
    expect_nickname(login_of("cy", "c"), "cy");
    db_fixture_stop();
}
END_TEST

START_TEST(a_login_that_fails_halfway_leaves_no_account)
{
    db_fixture_start();
    expect_nickname(login_of("ada", "a"), "ada");
    db_fixture_query("CREATE TRIGGER fault BEFORE UPDATE ON accounts"
                     " BEGIN SELECT raise(ABORT, 'fault'); END");
    const Welcome welcome = db_fixture_visit(login_of("bob", "b"));
    ck_assert_str_eq(welcome.nickname.text, "~bob");
    ck_assert_contains(welcome.note.text, "could not save your account");
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM accounts"), 1);
    db_fixture_stop();
}
END_TEST

static void run_on_old_database(const char *sql)
{
    sqlite3 *database = NULL;
    ck_assert_int_eq(sqlite3_open("arcade.db", &database), SQLITE_OK);
    ck_assert_msg(sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK, "%s",
                  sqlite3_errmsg(database));
    sqlite3_close(database);
}

/* Account 1 is ada's, 2 is bob's, and 3 is eve's, which is banned. */
static void start_on_released_database(const char *sql)
{
    copy_file("arcade/arcade.db", "arcade.db");
    run_on_old_database(sql);
    db_fixture_start();
}

static Login with_certificate(const char *user, const char *key)
{
    Login login = login_of(user, key);
    login.certificate = login_of(user, "certificate").key;
    return login;
}

START_TEST(an_account_or_a_ban_under_a_certificates_hash_moves_to_its_key)
{
    start_on_released_database(
        shortf("UPDATE accounts SET key = 'SHA256:certificate' WHERE id = %d", _i ? 3 : 1).text);
    expect_nickname(with_certificate("root", "key"), _i ? "" : "ada");
    expect_nickname(login_of("root", "key"), _i ? "" : "ada");
    ck_assert_int_eq(db_fixture_query("SELECT id FROM accounts WHERE key = 'SHA256:key'"),
                     _i ? 3 : 1);
    db_fixture_stop();
}
END_TEST

START_TEST(a_certificates_ban_holds_while_the_disk_is_full_and_for_a_key_with_an_account)
{
    start_on_released_database("UPDATE accounts SET key = 'SHA256:certificate' WHERE id = 3;"
                               "UPDATE accounts SET key = 'SHA256:key' WHERE id = 2");
    expect_nickname(login_of("bob", "key"), "bob");
    db_fixture_fill_disk(true);
    expect_nickname(with_certificate("bob", "key"), "");
    db_fixture_fill_disk(false);
    expect_nickname(with_certificate("bob", "key"), "");
    expect_nickname(login_of("bob", "key"), "");
    db_fixture_stop();
}
END_TEST

/* Each of the two has the better time on some map, and they have saves under the same names. */
START_TEST(two_accounts_of_one_key_become_one_with_the_best_of_both)
{
    static const char *const totals[] = {
        "SELECT sum(t) FROM (SELECT min(ticks) AS t FROM times WHERE account < 3 GROUP BY map)",
        "SELECT sum(bytes) FROM saves WHERE account < 3",
        "SELECT max(length(body)) FROM settings WHERE account < 3"};
    int64_t before[COUNT_OF(totals)];
    start_on_released_database(
        "UPDATE accounts SET key = 'SHA256:certificate' WHERE id = 1;"
        "UPDATE accounts SET key = 'SHA256:key', nickname = NULL WHERE id = 2;"
        "DELETE FROM files WHERE account = 2;"
        "INSERT INTO files SELECT 2, name, body FROM files WHERE account = 1 AND name != ''");
    for (int i = 0; i < COUNT_OF(totals); i++)
        ck_assert_int_gt(before[i] = db_fixture_query(totals[i]), 0);
    expect_nickname(with_certificate("root", "key"), "ada");
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM accounts WHERE id < 3"), 1);
    for (int i = 0; i < COUNT_OF(totals); i++)
        ck_assert_int_eq(db_fixture_query(totals[i]), before[i]);
    db_fixture_stop();
}
END_TEST

START_TEST(the_migration_from_the_first_schema_keeps_every_row)
{
    static const struct {
        const char *old, *new;
    } tables[] = {{"* FROM copied_accounts", "id, key, nickname, banned FROM accounts"},
                  {"* FROM copied_times", "id, account, map, ticks, recording FROM times"},
                  {"account, body FROM copied_files WHERE name = ''", "* FROM settings"},
                  {"* FROM copied_files WHERE name != ''",
                   "updated, account, name, body FROM saves JOIN save_parts ON save = saves.id"}};
    copy_file("arcade/arcade.db", "arcade.db");
    run_on_old_database("CREATE TABLE copied_accounts AS SELECT * FROM accounts;"
                        "CREATE TABLE copied_times AS SELECT rowid, * FROM times;"
                        "CREATE TABLE copied_files AS SELECT rowid, * FROM files;");
    ck_assert_int_eq(db_fixture_query("PRAGMA user_version"), SCHEMA_VERSION);
    for (int i = 0; i < COUNT_OF(tables); i++) {
        Buffer sql = {0};
        const int64_t rows =
            db_fixture_query(shortf("SELECT count(*) FROM (SELECT %s)", tables[i].old).text);
        ck_assert_int_gt(rows, 0);
        buffer_printf(&sql, "SELECT count(*) FROM (SELECT %s INTERSECT SELECT %s)", tables[i].old,
                      tables[i].new);
        ck_assert_int_eq(db_fixture_query(buffer_text(&sql)), rows);
        buffer_free(&sql);
    }
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM saves WHERE checksum = 0"), 0);
    ck_assert_int_eq(db_fixture_query("SELECT count(*) FROM times WHERE layout = 0"), 0);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    test_assets_share(tests);
    tcase_add_test(tests, reading_the_boards_neither_takes_nor_frees_a_nickname);
    tcase_add_test(tests, a_key_keeps_its_nickname_until_its_owner_changes_it);
    tcase_add_test(tests, other_alphabets_are_told_apart_and_look_alikes_are_not);
    tcase_add_test(tests, a_refused_nickname_is_told_why);
    tcase_add_test(tests, a_login_that_fails_halfway_leaves_no_account);
    tcase_add_loop_test(tests, an_account_or_a_ban_under_a_certificates_hash_moves_to_its_key, 0,
                        2);
    tcase_add_test(tests,
                   a_certificates_ban_holds_while_the_disk_is_full_and_for_a_key_with_an_account);
    tcase_add_test(tests, two_accounts_of_one_key_become_one_with_the_best_of_both);
    tcase_add_test(tests, the_migration_from_the_first_schema_keeps_every_row);
}
