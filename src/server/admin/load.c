/* How much of the processor some processes and all their descendants use. */
#include "config.h"

#include "server/admin/load.h"

#include <fcntl.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "server/control.h"

#define SAMPLE_LENGTH (250 * MILLISECOND)

typedef struct {
    pid_t process;
    Time used;
} Sample;

/* -1 if the process has ended. */
static Time processor_time(pid_t process)
{
    clockid_t clock = 0;
    struct timespec used;
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0)
        return -1;
    return used.tv_sec * SECOND + used.tv_nsec / (1000000000 / SECOND);
}

static void add_sample(Buffer *samples, pid_t process)
{
    const Sample sample = {process, processor_time(process)};
    if (sample.used >= 0)
        buffer_append(samples, &sample, sizeof sample);
}

static void add_children(Buffer *samples, int proc, int parent)
{
    const int file = openat(proc, shortf("%d/task/%d/children", parent, parent).text, O_RDONLY);
    if (file < 0)
        return;
    Buffer text = {0};
    control_read_file(file, &text);
    close(file);
    int64_t child = 0;
    for (Span rest = buffer_span(&text);
         span_to_integer(span_next_word(&rest), 1, INT32_MAX, &child);)
        add_sample(samples, (pid_t)child);
    samples->failed |= text.failed;
    buffer_free(&text);
}

bool load_measure(int proc, const Buffer *roots, double *cores)
{
    Buffer samples = {0};
    Sample sample;
    const Time start = clock_now();
    for (size_t offset = 0; offset < roots->length; offset += sizeof sample.process) {
        memcpy(&sample.process, roots->data + offset, sizeof sample.process);
        add_sample(&samples, sample.process);
    }
    for (size_t offset = 0; offset < samples.length; offset += sizeof sample) {
        memcpy(&sample, samples.data + offset, sizeof sample);
        add_children(&samples, proc, sample.process);
    }
    clock_wait(NULL, 0, clock_now() + SAMPLE_LENGTH);
    const Time elapsed = max_int64(clock_now() - start, 1);
    Time used = 0;
    for (size_t offset = 0; offset < samples.length; offset += sizeof sample) {
        memcpy(&sample, samples.data + offset, sizeof sample);
        used += max_int64(processor_time(sample.process) - sample.used, 0);
    }
    *cores = (double)used / (double)elapsed;
    const bool ok = !samples.failed;
    buffer_free(&samples);
    return ok;
}
