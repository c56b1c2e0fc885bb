/* libFuzzer: any bytes at the start of a connection from a trusted proxy. */
#include "config.h"

#include <assert.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "fuzz/fuzz.h"
#include "server/ssh/proxy_header.h"

/* Reading piece by piece agrees with parsing the whole, and takes no byte of the client's. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > (size_t)2 * PROXY_HEADER_MAX_BYTES)
        return 0;
    Address parsed = {{0}};
    Address taken = {{0}};
    size_t length = 0;
    const ProxyResult result =
        proxy_header_parse((Span){(const char *)data, size}, &length, &parsed);
    assert(result != PROXY_INCOMPLETE || (length > size && length <= PROXY_HEADER_MAX_BYTES));

    int ends[2];
    int left = 0;
    const bool is_written = pipe(ends) == 0 && write(ends[1], data, size) == (ssize_t)size;
    assert(is_written);
    close(ends[1]);
    const bool is_read = proxy_header_read(ends[0], 0, &taken);
    ioctl(ends[0], FIONREAD, &left);
    close(ends[0]);
    assert(is_read == (result == PROXY_COMPLETE) && memcmp(&parsed, &taken, sizeof parsed) == 0);
    assert(!is_read || length + (size_t)left == size);

    /* The address reaches the listener as text. */
    const ShortString text = address_format(parsed);
    const bool is_address = address_parse(span_of(text.text), &taken);
    assert(is_address && memcmp(&parsed, &taken, sizeof parsed) == 0);
    return 0;
}
