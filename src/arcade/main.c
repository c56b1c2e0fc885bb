/* cub3d-tui-arcade: an ssh server whose visitors play together. */
#include "config.h"

#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/clerk.h"
#include "arcade/flags.h"
#include "arcade/hall.h"
#include "arcade/wire.h"
#include "cub3d/base/file.h"
#include "cub3d/base/text.h"
#include "cub3d/term/signals.h"
#include "server/sandbox.h"
#include "server/ssh/listener.h"

enum {
    SPARE_DESCRIPTORS = 64,
    LARGE_BLOCK = 64 << 10
};

/* It is closed again before any process is started, since SQLite cannot be carried across a fork.
 */
static ExitStatus use_ledger(const House *house, const Orders *orders)
{
    const FilePath path = clerk_ledger_path(house);
    if (orders->whom ? access(path.text, F_OK) != 0 : !file_make_parents(path.text))
        return print_error("cannot use %s: %s", path.text, strerror(errno));
    Ledger ledger;
    ExitStatus status = STATUS_SUCCESS;
    if (!ledger_open(&ledger, path.text))
        status = print_error("cannot use %s: %s", path.text, ledger.fault.text);
    else if (orders->whom && !ledger_judge(&ledger, orders->verdict, orders->whom))
        status = print_error("%s: %s", orders->whom, ledger.fault.text);
    ledger_close(&ledger);
    return status;
}

static ExitStatus raise_limit(const House *house)
{
    const rlim_t needed = (rlim_t)house->max_visitors * 2 + SPARE_DESCRIPTORS;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur >= needed)
        return STATUS_SUCCESS;
    limit.rlim_cur = needed;
    if (setrlimit(RLIMIT_NOFILE, &limit) == 0)
        return STATUS_SUCCESS;
    return print_error("%d visitors need %ld open files; raise ulimit -Hn, or lower --max-visitors",
                       house->max_visitors, (long)needed);
}

/* Both start before the host key is read, so that neither they nor any visitor ever holds it. */
static bool start_staff(House *house, int arrivals, int lifeline)
{
    int enrolments[2];
    int wire[2];
    const pid_t clerk =
        wire_pair(SOCK_DGRAM, enrolments) && wire_pair(SOCK_STREAM, wire) ? fork() : -1;
    if (clerk == 0) {
        signals_ignore();
        sandbox_keep_only((const int[]){enrolments[0], wire[0]}, 2);
        _exit((int)clerk_serve(house, enrolments[0], wire[0]));
    }
    const pid_t hall = clerk > 0 ? fork() : -1;
    if (hall == 0) {
        signals_ignore();
        sandbox_keep_only((const int[]){lifeline, arrivals, enrolments[1], wire[1]}, 4);
        _exit((int)hall_serve(house, (HallSockets){lifeline, arrivals, enrolments[1], wire[1]}));
    }
    return hall > 0;
}

static ExitStatus open_arcade(House *house)
{
    const int listener = raise_limit(house) == STATUS_SUCCESS ? listener_open(house) : -1;
    if (listener < 0 || house_load(house) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    int arrivals[2];
    int lifeline[2];
    if (!wire_pair(SOCK_DGRAM, arrivals) || !wire_pair(SOCK_STREAM, lifeline) ||
        !start_staff(house, arrivals[0], lifeline[0]))
        return print_error("cannot start the arcade's processes: %s", strerror(errno));
    sandbox_keep_only((const int[]){listener, arrivals[1], lifeline[1]}, 3);
    /* An ssh process may wait its turn to be heard by the hall. */
    fcntl(arrivals[1], F_SETFL, 0);
    return listener_serve(house, listener, arrivals[1], lifeline[1]);
}

int main(int argc, char **argv)
{
    static House house;
    Orders orders = {0};
    /* Most of a large block is never touched, and costs a visitor nothing if it is mapped afresh.
     * Set before the maps are loaded, or calloc would find and clear the holes that they leave. */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    print_set_program(PACKAGE "-arcade");
    text_use_utf8();
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    umask(S_IRWXG | S_IRWXO);
    ExitStatus status = flags_parse(argc, argv, &house, &orders);
    if (status == STATUS_SUCCESS && !orders.is_done)
        status = use_ledger(&house, &orders);
    if (status != STATUS_SUCCESS || orders.is_done || orders.whom)
        return (int)status;
    house.data_dir = paths_data_dir("/proc/self/exe", argv[0]);
    return (int)open_arcade(&house);
}
