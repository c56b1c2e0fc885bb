/* The compression that is offered for each first packet. */
#include "config.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "server/ssh/kexinit.h"
#include "server/ssh/ssh_packet.h"
#include "support/suite.h"

#define ANY "none,zlib@openssh.com,zlib"

static const struct {
    const char *listed, *offered;
} CASES[] = {
    {"none,zlib@openssh.com", "zlib@openssh.com"},
    {"none,zlib,zlib@openssh.com", "zlib@openssh.com"},
    {"zlib@openssh.com,none", "zlib@openssh.com"},
    {"none,zlib", "zlib"},
    {"none", ANY},
    {"", ANY},
    {"none,zlib@openssh.com.example,xzlib,", ANY},
};

/* The copy has no spare byte, so that the sanitizers see any read past its end. */
static bool choose(const Buffer *sent, size_t length, CompressionOffer *offer)
{
    char *copy = malloc(length > 0 ? length : 1);
    ck_assert_ptr_nonnull(copy);
    memcpy(copy, sent->data, length);
    const bool is_complete = kexinit_choose_compression((Span){copy, length}, offer);
    free(copy);
    return is_complete;
}

START_TEST(each_direction_gets_zlib_only_if_it_is_listed)
{
    CompressionOffer offer;
    Buffer sent = packet_greeting("SSH-2.0-any", CASES[_i].listed, "none");
    ck_assert(choose(&sent, sent.length, &offer));
    ck_assert_str_eq(offer.from_client, CASES[_i].offered);
    ck_assert_str_eq(offer.to_client, ANY);
    buffer_free(&sent);
    sent = packet_greeting("SSH-2.0-any", "none", CASES[_i].listed);
    ck_assert(choose(&sent, sent.length, &offer));
    ck_assert_str_eq(offer.from_client, ANY);
    ck_assert_str_eq(offer.to_client, CASES[_i].offered);
    buffer_free(&sent);
}
END_TEST

START_TEST(part_of_a_packet_decides_nothing)
{
    Buffer sent = packet_greeting("SSH-2.0-any", "zlib", "zlib");
    for (size_t length = 0; length < sent.length; length++) {
        CompressionOffer offer = {0};
        ck_assert(!choose(&sent, length, &offer));
        ck_assert_str_eq(offer.from_client, ANY);
        ck_assert_str_eq(offer.to_client, ANY);
    }
    buffer_free(&sent);
}
END_TEST

START_TEST(a_damaged_packet_never_gets_an_offer_that_excludes_none)
{
    Buffer sent = packet_greeting("SSH-2.0-any", "none", "none");
    for (size_t at = 0; at < sent.length; at++) {
        const char original = sent.data[at];
        for (int byte = 0; byte < 256; byte++) {
            CompressionOffer offer = {0};
            sent.data[at] = (char)byte;
            choose(&sent, sent.length, &offer);
            if (strcmp(offer.from_client, ANY) != 0 || strcmp(offer.to_client, ANY) != 0)
                ck_abort_msg("with %d at %zu", byte, at);
        }
        sent.data[at] = original;
    }
    buffer_free(&sent);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_direction_gets_zlib_only_if_it_is_listed, 0, COUNT_OF(CASES));
    tcase_add_test(tests, part_of_a_packet_decides_nothing);
    tcase_add_test(tests, a_damaged_packet_never_gets_an_offer_that_excludes_none);
}
