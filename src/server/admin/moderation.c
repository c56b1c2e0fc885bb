/*
 * Kicks, bans, pardons and removals. Each is stored before any visit is ended, so a login that
 * comes meanwhile either meets it or is in the list of visits.
 */
#include "config.h"

#include "server/admin/moderation.h"

#include <inttypes.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "server/admin/report.h"
#include "server/db/accounts.h"
#include "server/db/bans.h"
#include "server/duration.h"

typedef struct {
    Db *db;
    AdminCommand command;
    AdminReport present; /* who is here */
    AdminReport result;  /* of the requests that change something */
    Buffer output;
} Moderation;

static void list_visits(Moderation *moderation)
{
    report_free(&moderation->present);
    moderation->present = (AdminReport){0};
    report_request(&moderation->present, control_packet("status"), REPORT_TIMEOUT);
}

static bool is_target(const ReportedVisit *visit, const char *target)
{
    return strcmp(shortf("@%d", (int)visit->number).text, target) == 0 ||
           (visit->has_logged_in && target[0] &&
            (strcmp(visit->key.text, target) == 0 || name_equals(visit->nickname.text, target)));
}

/* NULL if the target is not here. */
static const ReportedVisit *find_target(const Moderation *moderation)
{
    for (int i = 0; i < report_visit_count(&moderation->present); i++)
        if (is_target(report_visit(&moderation->present, i), moderation->command.target))
            return report_visit(&moderation->present, i);
    return NULL;
}

static void end_visit(Moderation *moderation, const ReportedVisit *visit, ShortString message)
{
    report_request(&moderation->result,
                   control_packet("end\t%d\t%s", (int)visit->number, message.text), REPORT_TIMEOUT);
}

static ExitStatus kick_once(Moderation *moderation)
{
    list_visits(moderation);
    if (!find_target(moderation))
        return print_error("%s is not here", moderation->command.target);
    for (int i = 0; i < report_visit_count(&moderation->present); i++)
        if (is_target(report_visit(&moderation->present, i), moderation->command.target))
            end_visit(moderation, report_visit(&moderation->present, i),
                      shortf("The host has ended your visit."));
    return STATUS_SUCCESS;
}

/* A target with @ or ~ names a present visitor, whose key then finds the account. */
static ExitStatus change_account(Moderation *moderation, AdminAction action)
{
    const char *target = moderation->command.target;
    const char *whom = target;
    if (strpbrk(target, "@~")) {
        list_visits(moderation);
        const ReportedVisit *visit = find_target(moderation);
        if (!visit)
            return print_error("%s is not here", target);
        if (!visit->key.text[0])
            return print_error("%s has no key; --ban-address keeps a guest out", target);
        whom = visit->key.text;
    }
    return accounts_moderate(moderation->db, action, whom, moderation->command.seconds)
               ? STATUS_SUCCESS
               : print_error("%s: %s", target, moderation->db->error.text);
}

static ExitStatus keep_key_out(Moderation *moderation, AdminAction action)
{
    if (change_account(moderation, action) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    list_visits(moderation);
    for (int i = 0; i < report_visit_count(&moderation->present); i++) {
        const ReportedVisit *visit = report_visit(&moderation->present, i);
        Account account;
        if (!accounts_find(moderation->db, &visit->key, &account))
            return print_error("cannot read the accounts: %s", moderation->db->error.text);
        if (account.is_banned)
            end_visit(moderation, visit,
                      shortf("The host has banned this key%s.",
                             duration_phrase(account.seconds_banned).text));
    }
    return STATUS_SUCCESS;
}

/* An IPv6 address alone stands for its /64, as it does in a visitor's limits. */
static bool parse_banned_network(const char *text, IpNetwork *network)
{
    if (!network_parse(span_of(text), network))
        return false;
    if (!strchr(text, '/'))
        *network = network_of_visitor(network->first);
    return true;
}

static ExitStatus ban_network(Moderation *moderation, IpNetwork network)
{
    const int64_t seconds = moderation->command.seconds;
    if (!bans_add(moderation->db, network, seconds))
        return print_error("cannot store the ban: %s", moderation->db->error.text);
    const ShortString line =
        shortf("Banned %s%s.\n", network_format(network).text, duration_phrase(seconds).text);
    if (!strstr(buffer_text(&moderation->output), line.text))
        buffer_append_text(&moderation->output, line.text);
    return STATUS_SUCCESS;
}

/* Any guest can take another guest's name, and so could bring a ban on them. */
static bool names_several_people(const Moderation *moderation, const ReportedVisit *first)
{
    for (int i = 0; i < report_visit_count(&moderation->present); i++) {
        const ReportedVisit *other = report_visit(&moderation->present, i);
        if (!first->key.text[0] && is_target(other, moderation->command.target) &&
            !network_contains(network_of_visitor(first->address), other->address))
            return true;
    }
    return false;
}

static ExitStatus ban_address(Moderation *moderation)
{
    const char *target = moderation->command.target;
    IpNetwork network;
    const bool is_address = parse_banned_network(target, &network);
    list_visits(moderation);
    const ReportedVisit *first = find_target(moderation);
    if (!first && !is_address)
        return print_error("%s is not here, and only a present visitor's address is known", target);
    if (first && is_address)
        return print_error(
            "%s is also a nickname; give %s/32 for the address, or @%d for the visitor", target,
            target, (int)first->number);
    if (first && names_several_people(moderation, first))
        return print_error(
            "guests from several addresses are called %s; give a number from --status", target);
    ExitStatus status = is_address ? ban_network(moderation, network) : STATUS_SUCCESS;
    for (int i = 0; status == STATUS_SUCCESS && i < report_visit_count(&moderation->present); i++) {
        const ReportedVisit *visit = report_visit(&moderation->present, i);
        if (is_target(visit, target))
            status = ban_network(moderation, network_of_visitor(visit->address));
    }
    report_request(&moderation->result, control_packet("bans"), REPORT_TIMEOUT);
    return status;
}

/* A nickname can look like an IPv4 address, so one that is not banned is tried as an account. */
static ExitStatus pardon(Moderation *moderation)
{
    const char *target = moderation->command.target;
    IpNetwork network;
    if (!parse_banned_network(target, &network))
        return change_account(moderation, ADMIN_PARDON);
    if (bans_remove(moderation->db, network)) {
        report_request(&moderation->result, control_packet("bans"), REPORT_TIMEOUT);
        return STATUS_SUCCESS;
    }
    const ShortString error = moderation->db->error;
    return accounts_moderate(moderation->db, ADMIN_PARDON, target, 0)
               ? STATUS_SUCCESS
               : print_error("%s: %s", target, error.text);
}

static ExitStatus carry_out(Moderation *moderation)
{
    switch (moderation->command.kind) {
    case COMMAND_KICK:
        return moderation->command.seconds > 0 ? keep_key_out(moderation, ADMIN_KICK)
                                               : kick_once(moderation);
    case COMMAND_BAN:
        return keep_key_out(moderation, ADMIN_BAN);
    case COMMAND_BAN_ADDRESS:
        return ban_address(moderation);
    case COMMAND_PARDON:
        return pardon(moderation);
    default:
        return change_account(moderation, ADMIN_REMOVE);
    }
}

ExitStatus moderation_run(Db *db, AdminCommand command)
{
    Moderation moderation = {.db = db, .command = command};
    ExitStatus status = carry_out(&moderation);
    const int64_t ended = moderation.result.ended;
    if (ended > 0)
        buffer_printf(&moderation.output, "Ended %" PRId64 " visit%s.\n", ended,
                      ended == 1 ? "" : "s");
    if (print_output(&moderation.output) != STATUS_SUCCESS)
        status = STATUS_FAILURE;
    const AdminReport *reports[] = {&moderation.present, &moderation.result};
    for (int i = 0; i < COUNT_OF(reports); i++)
        if (reports[i]->error.text[0])
            status = print_error("%s", reports[i]->error.text);
    report_free(&moderation.present);
    report_free(&moderation.result);
    return status;
}
