/* The codes by which an account takes in another key. */
#include "config.h"

#include "server/db/link_codes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

/* Crockford's base 32, which has no I, L, O or U. */
static const char SYMBOLS[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

void link_codes_withdraw(LinkCodes *codes, int64_t client_id)
{
    for (int i = codes->count - 1; i >= 0; i--)
        if (codes->items[i].client_id == client_id)
            codes->items[i] = codes->items[--codes->count];
    if (codes->count == 0) {
        free(codes->items);
        codes->items = NULL;
    }
}

ShortString link_codes_make(LinkCodes *codes, const Login *login, AccountId account, Time now)
{
    unsigned char bytes[LINK_CODE_LENGTH];
    link_codes_withdraw(codes, login->client_id);
    LinkCode *items = getentropy(bytes, sizeof bytes) == 0
                          ? realloc(codes->items, ((size_t)codes->count + 1) * sizeof *items)
                          : NULL;
    if (!items)
        return (ShortString){""};
    codes->items = items;
    LinkCode *code = &items[codes->count++];
    *code = (LinkCode){.client_id = login->client_id,
                       .key = login->key,
                       .account = account,
                       .expires = now + LINK_CODE_TIME};
    for (int i = 0; i < LINK_CODE_LENGTH; i++)
        code->symbols[i] = SYMBOLS[bytes[i] % (sizeof SYMBOLS - 1)];
    return shortf("%.4s-%.4s", code->symbols, code->symbols + 4);
}

/* The letters and digits, with each letter that looks like a digit taken for it. */
static ShortString symbols_of(const char *typed)
{
    ShortString symbols = {""};
    for (size_t length = 0; *typed && length + 1 < sizeof symbols.text; typed++) {
        const int symbol = toupper((unsigned char)*typed);
        if (isalnum(symbol))
            symbols.text[length++] = (char)(symbol == 'O'                    ? '0'
                                            : symbol == 'I' || symbol == 'L' ? '1'
                                                                             : symbol);
    }
    return symbols;
}

bool link_code_is_whole(const char *typed)
{
    return strlen(symbols_of(typed).text) == LINK_CODE_LENGTH;
}

const LinkCode *link_codes_guess(LinkCodes *codes, const char *typed, Time now)
{
    const ShortString symbols = symbols_of(typed);
    for (int i = 0; i < codes->count && link_code_is_whole(typed); i++) {
        const LinkCode *code = &codes->items[i];
        if (now < code->expires && code->misses < LINK_CODE_MAX_MISSES &&
            memcmp(code->symbols, symbols.text, LINK_CODE_LENGTH) == 0)
            return code;
    }
    for (int i = 0; i < codes->count; i++)
        codes->items[i].misses += codes->items[i].misses < LINK_CODE_MAX_MISSES;
    return NULL;
}
