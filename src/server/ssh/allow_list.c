/* The keys that --allow admits. The file's form is in sshd(8). */
#include "config.h"

#include "server/ssh/allow_list.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cub3d/base/file.h"
#include "cub3d/base/numbers.h"
#include "cub3d/store/paths.h"
#include "server/ssh/fingerprint.h"

enum {
    MAX_FILE_BYTES = 16 << 20
};

static enum ssh_keytypes_e key_type_of(Span word)
{
    const ShortString name = shortf("%.*s", (int)word.length, word.start);
    /* libssh also knows short names, such as "rsa", which no key file has. */
    return strchr(name.text, '-') ? ssh_key_type_from_name(name.text) : SSH_KEYTYPE_UNKNOWN;
}

/* To ignore one of these options would admit someone whom sshd would not. */
static bool limits_who_may_log_in(Span option)
{
    static const char *const names[] = {"cert-authority",
                                        "from=", "expiry-time=", "verify-required"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (option.length >= strlen(names[i]) &&
            strncasecmp(option.start, names[i], strlen(names[i])) == 0)
            return true;
    return false;
}

/* Takes the options off the start of a line. False if one of them limits who may log in. */
static bool skip_options(Span *rest)
{
    bool ok = !limits_who_may_log_in(*rest);
    for (bool is_quoted = false;
         rest->length > 0 && (is_quoted || !byte_is_in(rest->start[0], " \t"));) {
        const char byte = rest->start[0];
        const bool is_escape = byte == '\\' && rest->length > 1 && rest->start[1] == '"';
        is_quoted ^= byte == '"';
        *rest = span_skip(*rest, is_escape ? 2 : 1);
        ok &= is_quoted || byte != ',' || !limits_who_may_log_in(*rest);
    }
    return ok;
}

static bool fingerprint_of_base64(enum ssh_keytypes_e type, Span base64, Fingerprint *fingerprint)
{
    char *text = strndup(base64.start, base64.length);
    ssh_key key = NULL;
    const bool ok = text && ssh_pki_import_pubkey_base64(text, type, &key) == SSH_OK &&
                    fingerprint_of_key(key, fingerprint);
    ssh_key_free(key);
    free(text);
    return ok;
}

const char *allow_list_parse_line(Span line, Fingerprint *key)
{
    *key = (Fingerprint){""};
    /* Files that were joined together may have a byte order mark on any line. */
    line = span_trim(span_skip_bom(line));
    if (line.length == 0 || line.start[0] == '#')
        return NULL;
    Span rest = line;
    enum ssh_keytypes_e type = key_type_of(span_next_word(&rest));
    if (type == SSH_KEYTYPE_UNKNOWN) {
        rest = line;
        if (!skip_options(&rest))
            return "cert-authority, from, expiry-time and verify-required are not supported";
        type = key_type_of(span_next_word(&rest));
    }
    if (type == SSH_KEYTYPE_UNKNOWN)
        return "expected a public key on one line, as in id_ed25519.pub";
    return fingerprint_of_base64(type, span_next_word(&rest), key)
               ? NULL
               : "the key is damaged, or broken across lines";
}

static void add_keys(AllowList *list, Span text)
{
    Span line;
    for (int number = 1; span_next_line(&text, &line); number++) {
        Fingerprint key;
        const char *fault = allow_list_parse_line(line, &key);
        if (fault)
            print_error("%s:%d: left out: %s", list->path, number, fault);
        else if (key.text[0])
            buffer_append(&list->keys, &key, sizeof key);
    }
}

ExitStatus allow_list_load(AllowList *list, const char *path)
{
    *list = (AllowList){.path = path, .stamp = path ? paths_stamp(path) : 0};
    if (!path)
        return STATUS_SUCCESS;
    Buffer text = {0};
    const FileStatus status = file_read(path, MAX_FILE_BYTES, &text);
    const char *fault = status != FILE_OK ? file_status_text(status) : NULL;
    if (!fault && strlen(buffer_text(&text)) < text.length)
        fault = "it is UTF-16 or not text; save it as UTF-8";
    if (!fault)
        add_keys(list, buffer_span(&text));
    buffer_free(&text);
    if (list->keys.failed)
        return print_out_of_memory();
    if (list->keys.length == 0)
        return print_error("%s admits nobody: %s", path, fault ? fault : "it has no public key");
    return STATUS_SUCCESS;
}

void allow_list_free(AllowList *list)
{
    buffer_free(&list->keys);
}

void allow_list_refresh(AllowList *list)
{
    if (!list->path || paths_stamp(list->path) == list->stamp)
        return;
    allow_list_free(list);
    allow_list_load(list, list->path);
}

bool allow_list_admits(const AllowList *list, const Fingerprint *key)
{
    for (size_t offset = 0; key && offset < list->keys.length; offset += sizeof *key)
        if (strcmp(list->keys.data + offset, key->text) == 0)
            return true;
    return !list->path;
}
