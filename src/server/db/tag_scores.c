/* What each account has made of lantern tag. */
#include "config.h"

#include "server/db/tag_scores.h"

#include "server/db/accounts.h"
#include "server/db/feed.h"

#define ADD_ON_CONFLICT                                                                            \
    " ON CONFLICT (account, day) DO UPDATE SET matches = matches + excluded.matches,"              \
    " wins = wins + excluded.wins, tags = tags + excluded.tags"

static ShortString win_text(TagResult result)
{
    const int others = result.humans - 1;
    return others > 0 ? shortf("won at tag against %s", plural(others, "other").text)
                      : shortf("won at tag against the bots");
}

bool tag_scores_add(Db *db, TagResult result, Day today)
{
    bool ok = db_begin(db, false) &&
              db_run(db,
                     "INSERT INTO tag_scores SELECT id, :day, 1, :score, :number FROM accounts"
                     " WHERE id = :account AND NOT " ACCOUNT_IS_BANNED ADD_ON_CONFLICT,
                     (DbValues){.account = result.account,
                                .day = today,
                                .score = result.is_winner,
                                .number = result.tags});
    if (ok && result.is_winner && sqlite3_changes(db->handle) > 0)
        ok = feed_add(db, result.account, "tag", win_text(result).text);
    return db_end(db, ok);
}

bool tag_scores_merge(Db *db, AccountId from, AccountId into)
{
    return db_run(db,
                  "INSERT INTO tag_scores SELECT :account, day, matches, wins, tags FROM tag_scores"
                  " WHERE account = :other" ADD_ON_CONFLICT,
                  (DbValues){.account = into, .other = from});
}
