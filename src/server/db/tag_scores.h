/* What each account has made of lantern tag, day by day. Only the game server reports it. */
#ifndef CUB3D_SERVER_DB_TAG_SCORES_H
#define CUB3D_SERVER_DB_TAG_SCORES_H

#include "server/db/db.h"
#include "server/protocol.h"

/* Does nothing for an account that is gone or banned. */
bool tag_scores_add(Db *db, TagResult result, Day today);

/* Within a transaction, adds the scores of `from` to those that `into` has for the same days. */
bool tag_scores_merge(Db *db, AccountId from, AccountId into);

#endif
