/* libFuzzer: any bytes at the start of a connection, from a trusted proxy or from ssh. */
#include "config.h"

#include <assert.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "fuzz/fuzz.h"
#include "server/ssh/kexinit.h"
#include "server/ssh/proxy_header.h"

/* Reading piece by piece agrees with parsing the whole, and takes no byte of the client's. */
static void read_proxy_header(Span bytes)
{
    const size_t size = bytes.length;
    Address parsed = {{0}};
    Address taken = {{0}};
    size_t length = 0;
    const ProxyResult result = proxy_header_parse(bytes, &length, &parsed);
    assert(result != PROXY_INCOMPLETE || (length > size && length <= PROXY_HEADER_MAX_BYTES));

    int ends[2];
    int left = 0;
    const bool is_written = pipe(ends) == 0 && write(ends[1], bytes.start, size) == (ssize_t)size;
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
}

/* Once the first packet is whole, what follows it changes nothing. */
static void read_kexinit(Span bytes)
{
    CompressionOffer offer;
    CompressionOffer earlier;
    const bool is_whole = kexinit_choose_compression(bytes, &offer);
    assert(strstr(offer.from_client, "zlib") && strstr(offer.to_client, "zlib"));
    if (kexinit_choose_compression((Span){bytes.start, bytes.length / 2}, &earlier))
        assert(is_whole && strcmp(earlier.from_client, offer.from_client) == 0 &&
               strcmp(earlier.to_client, offer.to_client) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Span bytes = {(const char *)data, size};
    if (size <= (size_t)2 * PROXY_HEADER_MAX_BYTES)
        read_proxy_header(bytes);
    read_kexinit(bytes);
    return 0;
}
