/* Nicknames and the names of rooms. */
#include "config.h"

#include "server/name.h"

#include <string.h>
#include <wctype.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"

#define NEUTRAL_CHARACTERS "0123456789_.-" /* which go with the letters of any alphabet */

typedef enum {
    SCRIPT_NONE,
    SCRIPT_LATIN,
    SCRIPT_GREEK,
    SCRIPT_CYRILLIC,
    SCRIPT_EAST_ASIAN,
} Script;

/* The letters of a nickname. Each has one form, and any look-alike of it is in LOOK_ALIKES. */
static const struct {
    wchar_t first, last;
    Script script;
} LETTERS[] = {
    {L'A', L'Z', SCRIPT_LATIN},          {L'a', L'z', SCRIPT_LATIN},
    {L'À', L'Ö', SCRIPT_LATIN},          {L'Ø', L'ö', SCRIPT_LATIN},
    {L'ø', L'ž', SCRIPT_LATIN},          {L'Ơ', L'ơ', SCRIPT_LATIN},
    {L'Ư', L'ư', SCRIPT_LATIN},          {L'Ș', L'ț', SCRIPT_LATIN},
    {L'Ạ', L'ỹ', SCRIPT_LATIN},          {L'Ά', L'Ά', SCRIPT_GREEK},
    {L'Έ', L'ώ', SCRIPT_GREEK},          {L'Ѐ', L'џ', SCRIPT_CYRILLIC},
    {L'Ґ', L'ғ', SCRIPT_CYRILLIC},       {L'Қ', L'қ', SCRIPT_CYRILLIC},
    {L'Ң', L'ң', SCRIPT_CYRILLIC},       {L'Ү', L'ұ', SCRIPT_CYRILLIC},
    {L'Һ', L'һ', SCRIPT_CYRILLIC},       {L'Ә', L'ә', SCRIPT_CYRILLIC},
    {L'Ө', L'ө', SCRIPT_CYRILLIC},       {L'々', L'々', SCRIPT_EAST_ASIAN},
    {L'ぁ', L'ゖ', SCRIPT_EAST_ASIAN},   {L'ァ', L'ヺ', SCRIPT_EAST_ASIAN},
    {L'ー', L'ー', SCRIPT_EAST_ASIAN},   {0x4e00, 0x9fff, SCRIPT_EAST_ASIAN}, /* Han */
    {0xac00, 0xd7a3, SCRIPT_EAST_ASIAN},                                      /* Hangul */
};

/* Each group's characters may be taken for its first, in some font. */
static const wchar_t *const LOOK_ALIKES[] = {
    L"AΑА",  L"aαа",  L"BΒВв", L"bЬь",  L"CС",   L"cсς",  L"EΕЕ",   L"eе",   L"FҒ",   L"HΗНн",
    L"hҺһ",  L"IΙІ",  L"iıιі", L"JЈ",   L"jј",   L"KΚК",  L"kκкĸ",  L"MΜМм", L"NΝ",   L"nη",
    L"OΟО0", L"oοоσ", L"PΡР",  L"pρр",  L"SЅ",   L"sѕ",   L"TΤТтτ", L"uυ",   L"vν",   L"wω",
    L"XΧХ",  L"xχх",  L"YΥУҮ", L"yγуү", L"ZΖ",   L"3Зз",  L"6б",    L"ßβ",   L"ÈЀ",   L"èѐ",
    L"ËЁ",   L"ëё",   L"ÏΪЇ",  L"ïϊї",  L"íί",   L"óό",   L"úύ",    L"áά",   L"ŸΫ",   L"ÐĐ",
    L"ħћ",   L"ŞȘ",   L"şș",   L"ŢȚ",   L"ţț",   L"ΓГ",   L"rг",    L"ΠП",   L"πп",   L"ΦФ",
    L"φф",   L"ΛЛ",   L"ΘӨ",   L"θө",   L"εє",   L"一ー", L"力カ",  L"口ロ", L"工エ", L"二ニ",
    L"八ハ", L"卜ト", L"夕タ", L"才オ", L"千チ", L"へヘ", L"べベ",  L"ぺペ", L"りリ", L"日曰",
};

Name name_of(const char *text)
{
    Name name = {""};
    SET_TEXT(name.text, text);
    return name;
}

/* Both cases are tried, since the final sigma has a capital in common with the other. */
static bool is_same_letter(wchar_t a, wchar_t b)
{
    return towlower((wint_t)a) == towlower((wint_t)b) || towupper((wint_t)a) == towupper((wint_t)b);
}

static wchar_t shape_of(wchar_t character)
{
    for (int i = 0; i < COUNT_OF(LOOK_ALIKES); i++)
        if (wcschr(LOOK_ALIKES[i], character))
            return LOOK_ALIKES[i][0];
    return character;
}

/* These three are alike, though i, the other case of the first, is not like the rest. */
static bool is_upright_stroke(wchar_t shape)
{
    return shape == L'I' || shape == L'l' || shape == L'1';
}

static bool is_look_alike(wchar_t a, wchar_t b)
{
    return is_same_letter(a, b) || is_same_letter(shape_of(a), shape_of(b)) ||
           (is_upright_stroke(shape_of(a)) && is_upright_stroke(shape_of(b)));
}

static bool all_match(Span a, Span b, bool (*matches)(wchar_t, wchar_t))
{
    while (a.length > 0 && b.length > 0)
        if (!matches(text_next(&a).code, text_next(&b).code))
            return false;
    return a.length == 0 && b.length == 0;
}

bool name_equals(const char *a, const char *b)
{
    return all_match(span_of(a), span_of(b), is_same_letter);
}

bool name_looks_like(const char *a, const char *b)
{
    return all_match(span_of(a), span_of(b), is_look_alike);
}

static Script script_of(Character character)
{
    for (int i = 0; i < COUNT_OF(LETTERS) && character.width > 0; i++)
        if (character.code >= LETTERS[i].first && character.code <= LETTERS[i].last)
            return LETTERS[i].script;
    return SCRIPT_NONE;
}

const char *nickname_fault(const char *text)
{
    Script alphabet = SCRIPT_NONE;
    if (!text[0] || text_length(span_of(text)) > NICKNAME_MAX_CHARACTERS)
        return "A nickname has from 1 to 16 characters.";
    for (Span rest = span_of(text); rest.length > 0;) {
        const Character character = text_next(&rest);
        const Script script = script_of(character);
        if (script == SCRIPT_NONE && !byte_is_in(character.bytes.start[0], NEUTRAL_CHARACTERS))
            return "A nickname takes Latin, Greek, Cyrillic or CJK letters, digits and _.-";
        /* East Asian characters are twice as wide, and so look like no other letter. */
        if (script == SCRIPT_NONE || script == SCRIPT_EAST_ASIAN)
            continue;
        if (alphabet != SCRIPT_NONE && script != alphabet)
            return "A nickname cannot mix alphabets, since their letters look alike.";
        alphabet = script;
    }
    return NULL;
}

const char *room_name_fault(const char *text)
{
    if (strlen(text) > ROOM_NAME_MAX_BYTES)
        return "That room name is too long: the limit is 64 bytes.";
    for (Span rest = span_of(text); rest.length > 0;)
        if (text_next(&rest).width < 0)
            return "A room name must be UTF-8 text, with no control or invisible character.";
    return NULL;
}

Name nickname_from_user(const char *user)
{
    Name name = {""};
    size_t length = 0;
    Span rest = span_of(user[0] ? user : "anon");
    for (int i = 0; i < NICKNAME_MAX_CHARACTERS && rest.length > 0; i++) {
        const Character character = text_next(&rest);
        const char first = character.bytes.start[0];
        const bool is_punctuation = (unsigned char)first < 0x80 &&
                                    script_of(character) == SCRIPT_NONE &&
                                    !byte_is_in(first, NEUTRAL_CHARACTERS);
        const Span bytes = is_punctuation ? span_of("_") : character.bytes;
        if (length + bytes.length >= sizeof name.text)
            break;
        memcpy(name.text + length, bytes.start, bytes.length);
        length += bytes.length;
    }
    return name;
}
