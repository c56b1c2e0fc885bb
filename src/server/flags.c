/* The arcade's command line. */
#include "config.h"

#include "server/flags.h"

#include <getopt.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "server/duration.h"

#define PROGRAM PACKAGE "-arcade"

typedef enum {
    FLAG_LISTEN,
    FLAG_ADDRESS,
    FLAG_STATE,
    FLAG_MAPS,
    FLAG_ALLOW,
    FLAG_PROXY,
    FLAG_NO_TALK,
    FLAG_MAX_VISITORS,
    FLAG_MAX_PER_ADDRESS,
    FLAG_MAX_ROOMS,
    FLAG_IDLE,
    FLAG_LOGIN,
    FLAG_STATUS, /* from here to FLAG_REMOVE, in the order of AdminCommandKind */
    FLAG_RELOAD,
    FLAG_KICK,
    FLAG_BAN,
    FLAG_BAN_ADDRESS,
    FLAG_PARDON,
    FLAG_REMOVE,
    FLAG_FOR,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT,
} Flag;

enum {
    FIRST_CODE = 256,
    HELP_COLUMN = 26,
};

static const struct {
    const char *name, *value, *help;
    int most; /* for a number */
} FLAGS[FLAG_COUNT] = {
    [FLAG_LISTEN] = {"listen", "ADDRESS:PORT", "where to listen (127.0.0.1:2222)", 0},
    [FLAG_ADDRESS] = {"address", "HOST[:PORT]", "what visitors give to ssh (as --listen)", 0},
    [FLAG_STATE] = {"state", "DIR", "holds the host key and the database; made if need be", 0},
    [FLAG_MAPS] = {"maps", "DIR", "also offer this folder's maps, as a campaign", 0},
    [FLAG_ALLOW] = {"allow", "FILE", "admit only the keys in this authorized_keys file", 0},
    [FLAG_PROXY] = {"proxy", "ADDRESS", "take the PROXY protocol from this peer or network", 0},
    [FLAG_NO_TALK] = {"no-talk", NULL, "let visitors make quick calls, but type no lines", 0},
    [FLAG_MAX_VISITORS] = {"max-visitors", "N", "connections at once (100)", 4000},
    [FLAG_MAX_PER_ADDRESS] = {"max-per-address", "N", "of them from one address (16)", 4000},
    [FLAG_MAX_ROOMS] = {"max-rooms", "N", "rooms at once (64)", 1000},
    [FLAG_IDLE] = {"idle", "SECONDS", "end a visit with no key for that long (600)", 86400},
    [FLAG_LOGIN] = {"login", "SECONDS", "the time allowed to log in (300)", 600},
    [FLAG_STATUS] = {"status", NULL, "show the visitors, rooms, load, database and bans", 0},
    [FLAG_RELOAD] = {"reload", NULL, "start afresh, while the present visits play on", 0},
    [FLAG_KICK] = {"kick", "WHOM", "end the visit of that nickname, key or @number", 0},
    [FLAG_BAN] = {"ban", "WHOM", "kick an account, keep it out, and hide its times", 0},
    [FLAG_BAN_ADDRESS] = {"ban-address", "WHOM", "keep a visitor's address, or any address, out",
                          0},
    [FLAG_PARDON] = {"pardon", "WHOM", "lift the ban of a key or an address", 0},
    [FLAG_REMOVE] = {"remove", "WHOM", "delete the account with that nickname or key", 0},
    [FLAG_FOR] = {"for", "TIME", "how long a kick or a ban lasts, as in 15m or 7d", 0},
    [FLAG_HELP] = {"help", NULL, "print this help and exit", 0},
    [FLAG_VERSION] = {"version", NULL, "print the version and exit", 0},
};

static ExitStatus print_about(Flag flag)
{
    Buffer text = {0};
    if (flag == FLAG_VERSION) {
        buffer_append_text(&text, PROGRAM " " VERSION "\nFree software under the MIT licence.\n");
        return print_output(&text);
    }
    buffer_append_text(&text,
                       "Usage: " PROGRAM " [OPTION]...\nHost " PACKAGE " for anyone with ssh.\n\n");
    for (Flag i = 0; i < FLAG_COUNT; i++)
        buffer_printf(&text, "%s  %-*s%s\n",
                      i == FLAG_STATUS ? "\nCommands, for the arcade with the same --state:\n"
                      : i == FLAG_HELP ? "\n"
                                       : "",
                      HELP_COLUMN - 2,
                      shortf("--%s%s%s", FLAGS[i].name, FLAGS[i].value ? "=" : "",
                             FLAGS[i].value ? FLAGS[i].value : "")
                          .text,
                      FLAGS[i].help);
    buffer_append_text(&text, "\nSee " PROGRAM "(6).\n");
    return print_output(&text);
}

static ExitStatus apply_number(Flag flag, const char *value, ServerConfig *config)
{
    int *const numbers[] = {&config->max_visitors, &config->max_per_address, &config->max_rooms,
                            &config->idle_seconds, &config->login_seconds};
    int64_t number = 0;
    if (!span_to_integer(span_of(value), 1, FLAGS[flag].most, &number))
        return print_usage_error("bad value '%s' for --%s: expected a whole number from 1 to %d",
                                 value, FLAGS[flag].name, FLAGS[flag].most);
    *numbers[flag - FLAG_MAX_VISITORS] = (int)number;
    return STATUS_SUCCESS;
}

static ExitStatus apply_address(const char *value, ServerConfig *config)
{
    return public_address_parse(value, &config->address)
               ? STATUS_SUCCESS
               : print_usage_error("bad value '%s' for --address: expected HOST or HOST:PORT, as "
                                   "in example.org:22",
                                   value);
}

static ExitStatus apply_proxy(const char *value, ServerConfig *config)
{
    if (config->proxy_count == MAX_PROXIES)
        return print_usage_error("--proxy can be given only %d times", MAX_PROXIES);
    if (!network_parse(span_of(value), &config->proxies[config->proxy_count++]))
        return print_usage_error("bad value '%s' for --proxy: expected an address or a network, as "
                                 "in 127.0.0.1 or 10.0.0.0/24",
                                 value);
    return STATUS_SUCCESS;
}

static ExitStatus apply_command(Flag flag, const char *value, AdminCommand *command)
{
    if (flag == FLAG_FOR)
        return duration_parse(span_of(value), &command->seconds)
                   ? STATUS_SUCCESS
                   : print_usage_error(
                         "bad value '%s' for --for: expected a whole number and s, m, h or d, "
                         "as in 15m, up to 3650d",
                         value);
    if (command->kind != COMMAND_NONE)
        return print_usage_error("only one of the commands can be given; --%s is a second",
                                 FLAGS[flag].name);
    command->kind = (AdminCommandKind)((int)flag - FLAG_STATUS + COMMAND_STATUS);
    command->target = value;
    return STATUS_SUCCESS;
}

static ExitStatus apply(Flag flag, const char *value, ServerConfig *config, AdminArgs *admin)
{
    if (flag >= FLAG_STATUS && flag <= FLAG_FOR)
        return apply_command(flag, value, &admin->command);
    if (flag == FLAG_PROXY)
        return apply_proxy(value, config);
    if (flag == FLAG_NO_TALK) {
        config->forbids_talk = true;
        return STATUS_SUCCESS;
    }
    if (!FLAGS[flag].value) {
        admin->has_printed_info = true;
        return print_about(flag);
    }
    if (FLAGS[flag].most > 0)
        return apply_number(flag, value, config);
    if (flag == FLAG_ADDRESS)
        return apply_address(value, config);
    const char *colon = strrchr(value, ':');
    int64_t port = 0;
    if (flag == FLAG_LISTEN &&
        (!colon || colon == value || !span_to_integer(span_of(colon + 1), 0, UINT16_MAX, &port)))
        return print_usage_error(
            "bad value '%s' for --listen: expected ADDRESS:PORT, as in 127.0.0.1:2222 for this "
            "machine alone, or 0.0.0.0:2222 for everyone",
            value);
    if (flag == FLAG_ALLOW && config->allow)
        return print_usage_error("--allow can be given only once; put all the keys in one file");
    if (flag == FLAG_MAPS && config->maps)
        return print_usage_error("--maps can be given only once; put the maps of '%s' and '%s' in "
                                 "one folder",
                                 config->maps, value);
    if (flag == FLAG_LISTEN)
        config->listen = value;
    else if (flag == FLAG_STATE)
        config->state = paths_concat(value, "");
    else if (flag == FLAG_MAPS)
        config->maps = value;
    else
        config->allow = value;
    return STATUS_SUCCESS;
}

ExitStatus flags_parse(int argc, char **argv, ServerConfig *config, AdminArgs *admin)
{
    struct option table[FLAG_COUNT + 1] = {{0}};
    for (Flag i = 0; i < FLAG_COUNT; i++)
        table[i] = (struct option){FLAGS[i].name, FLAGS[i].value ? required_argument : no_argument,
                                   NULL, FIRST_CODE + (int)i};
    config->listen = "127.0.0.1:2222";
    config->state = paths_state_file("/arcade");
    config->max_visitors = 100;
    config->max_per_address = 16;
    config->max_rooms = 64;
    config->idle_seconds = 600;
    config->login_seconds = 300;
    for (int code = 0;
         !admin->has_printed_info && (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (code != 'h' && code < FIRST_CODE)
            return print_usage_error(code == ':' ? "%s needs a value"
                                                 : "unknown or ambiguous option %s",
                                     argv[optind - 1]);
        const ExitStatus status =
            apply(code == 'h' ? FLAG_HELP : (Flag)(code - FIRST_CODE), optarg, config, admin);
        if (status != STATUS_SUCCESS)
            return status;
    }
    if (!admin->has_printed_info && optind < argc)
        return print_usage_error("unexpected argument '%s'; a folder of maps follows --maps",
                                 argv[optind]);
    const AdminCommand *command = &admin->command;
    if (!admin->has_printed_info && command->seconds > 0 &&
        (command->kind < COMMAND_KICK || command->kind > COMMAND_BAN_ADDRESS))
        return print_usage_error("--for goes with --kick, --ban or --ban-address");
    return admin->has_printed_info || config->state.text[0]
               ? STATUS_SUCCESS
               : print_usage_error("there is no home folder, so --state must name one");
}
