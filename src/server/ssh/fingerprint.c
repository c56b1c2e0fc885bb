/* The fingerprints of ssh keys. libssh has no call that takes the key out of a certificate. */
#include "config.h"

#include "server/ssh/fingerprint.h"

#include <resolv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/buffer.h"
#include "cub3d/base/numbers.h"
#include "server/ssh/ssh_field.h"

enum {
    LARGEST_KEY_TEXT = 4096 /* in base64; RSA's 16,384 bits take under 3,000 */
};

/* A certificate starts with its type and a nonce, and then has the fields of its key. */
typedef struct {
    enum ssh_keytypes_e certificate_type, key_type;
    int key_fields;
} CertificateFormat;

static const CertificateFormat FORMATS[] = {
    {SSH_KEYTYPE_ED25519_CERT01, SSH_KEYTYPE_ED25519, 1},
    {SSH_KEYTYPE_RSA_CERT01, SSH_KEYTYPE_RSA, 2},
    {SSH_KEYTYPE_ECDSA_P256_CERT01, SSH_KEYTYPE_ECDSA_P256, 2},
    {SSH_KEYTYPE_ECDSA_P384_CERT01, SSH_KEYTYPE_ECDSA_P384, 2},
    {SSH_KEYTYPE_ECDSA_P521_CERT01, SSH_KEYTYPE_ECDSA_P521, 2},
    {SSH_KEYTYPE_SK_ED25519_CERT01, SSH_KEYTYPE_SK_ED25519, 2},
    {SSH_KEYTYPE_SK_ECDSA_CERT01, SSH_KEYTYPE_SK_ECDSA, 3},
    {SSH_KEYTYPE_DSS_CERT01, SSH_KEYTYPE_DSS, 4},
};

/* NULL if `key` is a plain key. */
static const CertificateFormat *format_of(ssh_key key)
{
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        if (FORMATS[i].certificate_type == ssh_key_type(key))
            return &FORMATS[i];
    return NULL;
}

static bool hash_key(ssh_key key, Fingerprint *fingerprint)
{
    unsigned char *hash = NULL;
    size_t length = 0;
    if (ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length) != 0)
        return false;
    char *text = ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, length);
    ssh_clean_pubkey_hash(&hash);
    if (!text)
        return false;
    snprintf(fingerprint->text, sizeof fingerprint->text, "%s", text);
    ssh_string_free_char(text);
    return true;
}

static bool skip_fields(Span *rest, int count)
{
    Span field;
    for (int i = 0; i < count; i++)
        if (!ssh_field_next(rest, &field))
            return false;
    return true;
}

/* Imports the key inside `certificate`, by writing it out as ssh sends a plain key. */
static ssh_key import_inner_key(Span certificate, const CertificateFormat *format)
{
    const char *type = ssh_key_type_to_char(format->key_type);
    if (!type || !skip_fields(&certificate, 2))
        return NULL;
    Span after_key = certificate;
    if (!skip_fields(&after_key, format->key_fields))
        return NULL;
    const unsigned char type_length[SSH_LENGTH_SIZE] = {0, 0, 0, (unsigned char)strlen(type)};
    Buffer blob = {0};
    buffer_append(&blob, type_length, sizeof type_length);
    buffer_append_text(&blob, type);
    buffer_append(&blob, certificate.start, certificate.length - after_key.length);
    char text[LARGEST_KEY_TEXT];
    ssh_key key = NULL;
    const bool ok = !blob.failed &&
                    b64_ntop((unsigned char *)blob.data, blob.length, text, sizeof text) > 0 &&
                    ssh_pki_import_pubkey_base64(text, format->key_type, &key) == SSH_OK;
    buffer_free(&blob);
    return ok ? key : NULL;
}

/* The caller frees the key. NULL on any failure. libssh exports and imports only base64. */
static ssh_key extract_key(ssh_key certificate, const CertificateFormat *format)
{
    char *text = NULL;
    if (ssh_pki_export_pubkey_base64(certificate, &text) != SSH_OK)
        return NULL;
    const size_t capacity = strlen(text);
    char *blob = malloc(capacity);
    const int length = blob ? b64_pton(text, (unsigned char *)blob, capacity) : -1;
    ssh_key key = length > 0 ? import_inner_key((Span){blob, (size_t)length}, format) : NULL;
    free(blob);
    ssh_string_free_char(text);
    return key;
}

bool fingerprint_of_key(ssh_key key, Fingerprint *fingerprint)
{
    const CertificateFormat *format = format_of(key);
    if (!format)
        return hash_key(key, fingerprint);
    ssh_key inner = extract_key(key, format);
    const bool ok = inner && hash_key(inner, fingerprint);
    ssh_key_free(inner);
    return ok;
}

bool fingerprint_of_certificate(ssh_key key, Fingerprint *fingerprint)
{
    *fingerprint = (Fingerprint){""};
    return !format_of(key) || hash_key(key, fingerprint);
}
