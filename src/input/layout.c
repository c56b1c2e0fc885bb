/* Common keyboard layouts, for terminals that tell only a key's label or only its place. */
#include "config.h"

#include "input/layout.h"

#include <wchar.h>

#include "cub3d/base/numbers.h"

/* Each lists the same places, row by row. */
static const wchar_t US[] = L"1234567890qwertyuiop[]asdfghjkl;'zxcvbnm,./";

static const wchar_t *const LATIN[] = {
    L"&é\"'(-è_çàazertyuiop^$qsdfghjklmùwxcvbn,;:!", /* AZERTY */
    L"1234567890',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",  /* Dvorak */
    L"1234567890qwfpgjluy;[]arstdhneio'zxcvbkm,./",  /* Colemak */
};

static const wchar_t *const OTHER_SCRIPTS[] = {
    L"1234567890йцукенгшщзхъфывапролджэячсмитьбю.", /* Russian */
    L"1234567890йцукенгшщзхїфівапролджєячсмитьбю.", /* Ukrainian */
    L"1234567890;ςερτυθιοπ[]ασδφγηξκλ΄'ζχψωβνμ,./", /* Greek */
    L"1234567890/"
    L"'\x5e7\x5e8\x5d0\x5d8\x5d5\x5df\x5dd\x5e4]["
    L"\x5e9\x5d3\x5d2\x5db\x5e2\x5d9\x5d7\x5dc\x5da\x5e3,"
    L"\x5d6\x5e1\x5d1\x5d4\x5e0\x5de\x5e6\x5ea\x5e5.", /* Hebrew */
};

enum {
    FIRST_NON_LATIN = 0x370
};

/* The key of layout `to` at the position that `key` has in layout `from`. */
static Key translate(Key key, const wchar_t *from, const wchar_t *to)
{
    const wchar_t *place = key == KEY_NONE ? NULL : wcschr(from, (wchar_t)key);
    return place ? (Key)to[place - from] : KEY_NONE;
}

Key layout_position(Key label)
{
    for (int i = 0; label >= FIRST_NON_LATIN && i < COUNT_OF(OTHER_SCRIPTS); i++) {
        const Key position = translate(label, OTHER_SCRIPTS[i], US);
        if (position != KEY_NONE)
            return position;
    }
    return label;
}

Key layout_scanned(int scan_code)
{
    static const char keys[] = "\0\0"
                               "1234567890-=\0\0qwertyuiop[]\0\0asdfghjkl;'`\0\\zxcvbnm,./";
    return scan_code >= 0 && scan_code < COUNT_OF(keys) ? (unsigned char)keys[scan_code] : KEY_NONE;
}

Key layout_label(const KeyEvent *seen, Key position)
{
    /* A keyboard for another script has the US labels as well. */
    if (seen->key == seen->position || seen->key >= FIRST_NON_LATIN)
        return KEY_NONE;
    if (position == seen->position)
        return seen->key;
    for (int i = 0; i < COUNT_OF(LATIN); i++)
        if (translate(seen->position, US, LATIN[i]) == seen->key)
            return translate(position, US, LATIN[i]);
    return KEY_NONE;
}
