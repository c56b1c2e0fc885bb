/* Fingerprints of keys and certificates, against those that ssh-keygen gives. */
#include "config.h"

#include <resolv.h>
#include <stdio.h>

#include "cub3d/base/numbers.h"
#include "server/host.h"
#include "server/ssh/fingerprint.h"
#include "server/ssh/ssh_packet.h"

static const struct {
    const char *type, *bits;
} KEYS[] = {
    {"ed25519", "256"}, {"rsa", "2048"}, {"ecdsa", "256"}, {"ecdsa", "384"}, {"ecdsa", "521"}};

typedef struct {
    Fingerprint key, certificate;
} Fingerprints;

static Fingerprints read_fingerprints(const char *path)
{
    ssh_key key = NULL;
    Fingerprints read;
    ck_assert_int_eq(ssh_pki_import_pubkey_file(path, &key), SSH_OK);
    ck_assert(fingerprint_of_key(key, &read.key));
    ck_assert(fingerprint_of_certificate(key, &read.certificate));
    ssh_key_free(key);
    return read;
}

/* What release 1.1.0 stored: libssh's hash of whatever the client presented. */
static void expect_hash_of_whole(const char *path, const Fingerprint *fingerprint)
{
    ssh_key key = NULL;
    unsigned char *hash = NULL;
    size_t length = 0;
    ck_assert_int_eq(ssh_pki_import_pubkey_file(path, &key), SSH_OK);
    ck_assert_int_eq(ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length), 0);
    char *text = ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, length);
    ck_assert_str_eq(fingerprint->text, text);
    ssh_string_free_char(text);
    ssh_clean_pubkey_hash(&hash);
    ssh_key_free(key);
}

static void expect_renewal_to_keep_the_fingerprint(void)
{
    const Fingerprints plain = read_fingerprints("key.pub");
    ck_assert_str_eq(plain.key.text, host_fingerprint("key.pub"));
    ck_assert_str_eq(plain.certificate.text, "");
    Fingerprint previous = plain.key;
    for (int renewal = 0; renewal < 2; renewal++) {
        host_certify("key.pub");
        const Fingerprints certified = read_fingerprints("key-cert.pub");
        ck_assert_str_eq(certified.key.text, plain.key.text);
        expect_hash_of_whole("key-cert.pub", &certified.certificate);
        ck_assert_str_ne(certified.certificate.text, previous.text);
        previous = certified.certificate;
    }
}

START_TEST(a_certificate_has_the_fingerprint_of_its_key)
{
    host_make_key("key", KEYS[_i].type, KEYS[_i].bits);
    expect_renewal_to_keep_the_fingerprint();
}
END_TEST

/* Making one needs a hardware token, but its public half is a plain key and an application name. */
START_TEST(so_does_that_of_a_security_key)
{
    const char *type = _i ? "sk-ecdsa-sha2-nistp256@openssh.com" : "sk-ssh-ed25519@openssh.com";
    host_make_key("plain", _i ? "ecdsa" : "ed25519", "256");
    char plain_type[64];
    char plain_text[256];
    char *line = scratch_read("plain.pub");
    ck_assert_int_eq(sscanf(line, "%63s %255s", plain_type, plain_text), 2);
    unsigned char plain[sizeof plain_text];
    const int length = b64_pton(plain_text, plain, sizeof plain);
    ck_assert_int_gt(length, 0);
    const size_t type_size = sizeof(uint32_t) + strlen(plain_type);
    Buffer blob = {0};
    packet_add_text(&blob, type);
    buffer_append(&blob, plain + type_size, (size_t)length - type_size);
    packet_add_text(&blob, "ssh:");
    char text[256];
    ck_assert_int_gt(b64_ntop((unsigned char *)blob.data, blob.length, text, sizeof text), 0);
    Buffer file = {0};
    buffer_printf(&file, "%s %s comment\n", type, text);
    scratch_write("key.pub", buffer_text(&file));
    expect_renewal_to_keep_the_fingerprint();
    free(line);
    buffer_free(&blob);
    buffer_free(&file);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    host_need_client("ssh-keygen");
    tcase_add_loop_test(tests, a_certificate_has_the_fingerprint_of_its_key, 0, COUNT_OF(KEYS));
    tcase_add_loop_test(tests, so_does_that_of_a_security_key, 0, 2);
}
