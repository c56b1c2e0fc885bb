/* The server's own ssh key. */
#include "config.h"

#include "server/ssh/host_key.h"

#include <unistd.h>

static int generate_key(ssh_key *key)
{
#if LIBSSH_VERSION_INT >= SSH_VERSION_INT(0, 12, 0)
    return ssh_pki_generate_key(SSH_KEYTYPE_ED25519, NULL, key);
#else
    return ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, key);
#endif
}

static ExitStatus create_key_file(const char *path)
{
    ssh_key key = NULL;
    char *text = NULL;
    Buffer contents = {0};
    const bool is_made = generate_key(&key) == SSH_OK &&
                         ssh_pki_export_privkey_base64(key, NULL, NULL, NULL, &text) == SSH_OK;
    if (is_made)
        buffer_append_text(&contents, text);
    ssh_string_free_char(text);
    ssh_key_free(key);
    return is_made ? print_to_file(path, &contents) : print_error("cannot make a host key");
}

ExitStatus host_key_load(const char *path, ssh_bind bind, Fingerprint *fingerprint)
{
    const bool reads_config = false;
    ssh_key key = NULL;
    if (access(path, F_OK) != 0 && create_key_file(path) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    if (ssh_pki_import_privkey_file(path, "", NULL, NULL, &key) != SSH_OK)
        return print_error("cannot read the host key %s; mend it, or remove it to get a new one",
                           path);
    if (fingerprint_of_key(key, fingerprint) &&
        ssh_bind_options_set(bind, SSH_BIND_OPTIONS_PROCESS_CONFIG, &reads_config) == 0 &&
        ssh_bind_options_set(bind, SSH_BIND_OPTIONS_IMPORT_KEY, key) == 0)
        return STATUS_SUCCESS;
    ssh_key_free(key);
    return print_error("cannot use the host key %s", path);
}
