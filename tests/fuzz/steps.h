/*
 * A fuzzer's input as a list of messages. Each is a byte for who sends it, a byte for its type, two
 * for its length, the high one first, and then that many.
 */
#ifndef TESTS_FUZZ_STEPS_H
#define TESTS_FUZZ_STEPS_H

#include "cub3d/base/numbers.h"
#include "server/channel.h"

typedef struct {
    int sender;
    Message message;
} Step;

/* The type is counted from `first`, so that new messages for one server spare the other's seeds. */
static inline bool take_step(Span *input, unsigned first, Step *step)
{
    unsigned char head[4];
    Message rest = {.bytes = *input};
    if (!message_read(&rest, head, sizeof head))
        return false;
    const size_t length = (size_t)min_int64(head[2] << 8 | head[3], (int64_t)rest.bytes.length);
    *step = (Step){head[0], {first + head[1] % 32U, {rest.bytes.start, length}}};
    *input = span_skip(rest.bytes, length);
    return true;
}

#endif
