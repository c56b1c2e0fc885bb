/* cub3d-tui-arcade: an ssh server whose visitors play together. */
#include "config.h"

#include <malloc.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "cub3d/base/text.h"
#include "server/flags.h"
#include "server/ssh/listener.h"

enum {
    SPARE_DESCRIPTORS = 64,
    LARGE_BLOCK = 64 << 10
};

static ExitStatus raise_descriptor_limit(const ServerConfig *config)
{
    const rlim_t needed = (rlim_t)config->max_visitors * 2 + SPARE_DESCRIPTORS;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur >= needed)
        return STATUS_SUCCESS;
    limit.rlim_cur = needed;
    if (setrlimit(RLIMIT_NOFILE, &limit) == 0)
        return STATUS_SUCCESS;
    return print_error("%d visitors need %ld open files; raise ulimit -Hn, or lower --max-visitors",
                       config->max_visitors, (long)needed);
}

int main(int argc, char **argv)
{
    ServerConfig config = {0};
    AdminArgs admin = {0};
    /*
     * Most of a large block is never touched, and costs a visitor nothing if it is mapped afresh.
     * Set before the maps are loaded, or calloc would find and clear the holes that they leave.
     */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    print_set_program(PACKAGE "-arcade");
    text_use_utf8();
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    umask(S_IRWXG | S_IRWXO);
    const ExitStatus status = flags_parse(argc, argv, &config, &admin);
    if (status != STATUS_SUCCESS || admin.has_printed_info)
        return (int)status;
    if (admin.command.kind != COMMAND_NONE)
        return (int)admin_command_run(&config, admin.command);
    if (raise_descriptor_limit(&config) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    return (int)listener_run(&config, argv);
}
