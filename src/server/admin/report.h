/* How one of the host's commands asks the arcades that are open, and what they answer. */
#ifndef CUB3D_SERVER_ADMIN_REPORT_H
#define CUB3D_SERVER_ADMIN_REPORT_H

#include "server/address.h"
#include "server/connect_info.h"
#include "server/control.h"

#define REPORT_TIMEOUT (5 * SECOND)

typedef struct {
    pid_t number; /* the id of its ssh process */
    Address address;
    bool is_old; /* it began before the latest reload */
    bool has_logged_in;
    Fingerprint key;
    Name nickname;
    ShortString activity;
} ReportedVisit;

typedef struct {
    ShortString name; /* empty for a private room */
    ShortString game;
    int players;
} ReportedRoom;

/* Starts as {0}. Several arcades may share a state folder, and then their answers are summed. */
typedef struct {
    int arcades;
    int64_t max_visitors, max_rooms, ended;
    Buffer visits;     /* an array of ReportedVisit */
    Buffer rooms;      /* an array of ReportedRoom */
    Buffer listeners;  /* an array of pid_t */
    ShortString error; /* the last, if there was one */
} AdminReport;

/* Sends a request to each arcade whose state is the working directory, and adds their answers. */
void report_request(AdminReport *report, ControlPacket request, Time timeout);

/* Adds the rows in `text`. */
void report_parse(AdminReport *report, Span text);
void report_free(AdminReport *report);

static inline int report_visit_count(const AdminReport *report)
{
    return (int)(report->visits.length / sizeof(ReportedVisit));
}

static inline ReportedVisit *report_visit(const AdminReport *report, int index)
{
    return (ReportedVisit *)(void *)report->visits.data + index;
}

#endif
