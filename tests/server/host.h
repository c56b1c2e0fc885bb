/* A real arcade on loopback, with its state in the scratch folder, and real clients for it. */
#ifndef TESTS_SERVER_HOST_H
#define TESTS_SERVER_HOST_H

#include "app/program.h"

#define NO_ARGS ((const char *const[]){NULL})
#define GUEST NULL /* in place of a key */
#define LOBBY "The daily maze"

typedef struct {
    pid_t listener, db_server, game_server, launcher;
    char port[8];
    char fingerprint[64]; /* as printed at the start */
} Host;

typedef struct {
    pid_t items[64];
    int count;
} Processes;

/* Skips the suite if that program is not on the PATH. */
void host_need_client(const char *program);

/* Starts a server with these further options. Its standard error goes to the file "log". */
Host host_start(const char *const *options);
Host host_start_program(const char *program, const char *const *options);

/* The same, for a test that must not see midnight. It needs tests/released/fixed_date.so. */
Host host_start_on_fixed_date(const char *const *options);

/* Sends SIGTERM. The server must exit with 0, and leave none of its processes. */
void host_stop(const Host *host);

/* Sends SIGKILL to every process of the server. */
void host_kill(const Host *host);

/* Runs the program on the same state, with options that make it exit. Returns its output. */
const char *host_run_options(const char *const *options, int status);

/* The oldest first. */
Processes host_children(pid_t parent);
void host_expect_children(pid_t parent, int count);

void host_expect_ended(pid_t process);

/* Waits until the process sleeps in poll with no timeout, so that only input can wake it. */
void host_expect_no_timer(pid_t process);

/* The processor time of all the children that `process` has waited for. */
Time host_cpu_of_ended_children(pid_t process);

/* Starts OpenSSH as `user`. The file `key` is made at its first use. `words` follow the host. */
Pty *host_connect(const Host *host, const char *user, const char *key, const char *const *words,
                  PtyOptions options);

/* Runs `command` on an 80x24 terminal, with a key file named `user`, and waits for `text`. */
Pty *host_visit(const Host *host, const char *user, const char *command, const char *text);

/* Enters the lobby from that address on loopback, and waits for `text`. */
Pty *host_visit_from(const Host *host, const char *address, const char *user, const char *key,
                     const char *text);

/* Presses Ctrl-C. ssh must end with status 0 and the terminal restored. It destroys the pty. */
void host_quit(Pty *pty);

/* Waits until ssh has ended with that message and status 1, and the terminal is restored. It
 * destroys the pty. */
void host_expect_sent_away(Pty *pty, const char *message);

/* Runs `command` as a guest with no terminal. Here and below, the output lasts until the next call.
 */
const char *host_exec(const Host *host, const char *command);

/* Waits for the end of any program, checks its status, destroys the pty and gives the output. */
const char *host_output(Pty *pty, int status);

/* `type` and `bits` are as ssh-keygen takes them. */
void host_make_key(const char *key, const char *type, const char *bits);

/* Writes a new certificate beside that public key's file. */
void host_certify(const char *public_key);

/* The fingerprint of the file `key`, by ssh-keygen; valid until the next call. */
const char *host_fingerprint(const char *key);

/* Moves down a menu by that many lines, or up if negative, and presses Enter. */
void host_choose(Pty *pty, int lines);

/* The same for the line that starts with `text`. */
void host_choose_line(Pty *pty, const char *text);

/* Repeats a key, as if it were held, until the text shows. */
void host_hold_until(Pty *pty, const char *key, const char *text);

#endif
