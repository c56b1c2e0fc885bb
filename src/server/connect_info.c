/* What an ssh process learns of its client. */
#include "config.h"

#include "server/connect_info.h"

#include <string.h>

#define PLAIN "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.-+@"

const char *const ENV_NAMES[ENV_COUNT] = {"TERM",   "COLORTERM", "LANG",
                                          "LC_ALL", "LC_CTYPE",  "NO_COLOR"};

bool env_value_is_plain(const char *value)
{
    const size_t length = strnlen(value, ENV_VALUE_SIZE);
    return length < ENV_VALUE_SIZE && value[0] != '.' && strspn(value, PLAIN) == length;
}

const char *ssh_command_parse(const char *line, SshCommand *command)
{
    static const char *const words[SSH_COMMAND_COUNT] = {
        [SSH_COMMAND_LOBBY] = "",          [SSH_COMMAND_ROOM] = "room",
        [SSH_COMMAND_DAILY] = "daily",     [SSH_COMMAND_WATCH] = "watch",
        [SSH_COMMAND_WHO] = "who",         [SSH_COMMAND_TOP] = "top",
        [SSH_COMMAND_DESCENT] = "descent", [SSH_COMMAND_FEED] = "feed",
        [SSH_COMMAND_SHARE] = "share"};
    Span rest = span_of(line);
    const Span word = span_next_word(&rest);
    rest = span_trim(rest);
    *command = (SshCommand){0};
    while (command->kind < SSH_COMMAND_COUNT && !span_equals(word, words[command->kind]))
        command->kind++;
    const bool is_complete = command->kind == SSH_COMMAND_ROOM
                                 ? rest.length > 0
                                 : command->kind == SSH_COMMAND_WATCH ||
                                       command->kind == SSH_COMMAND_TOP || rest.length == 0;
    if (command->kind == SSH_COMMAND_COUNT || !is_complete)
        return "The commands are: room NAME, daily, descent, watch [NAME], who, top [GAME], feed "
               "and share.";
    /* One byte past the limit is enough to show that a name is too long. */
    memcpy(command->name.text, rest.start,
           rest.length > ROOM_NAME_MAX_BYTES ? ROOM_NAME_MAX_BYTES + 1 : rest.length);
    return room_name_fault(command->name.text);
}

void connect_info_sanitize(ConnectInfo *info)
{
    info->user = nickname_from_user(name_terminated(info->user).text);
    info->key.text[sizeof info->key.text - 1] = '\0';
    info->certificate.text[sizeof info->certificate.text - 1] = '\0';
    info->command.name = name_terminated(info->command.name);
    if ((unsigned)info->command.kind >= SSH_COMMAND_COUNT)
        info->command.kind = SSH_COMMAND_LOBBY;
}
