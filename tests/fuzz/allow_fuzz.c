/* libFuzzer: any file for --allow. */
#include "config.h"

#include <assert.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "server/ssh/allow_list.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Span line;
    for (Span rest = {(const char *)data, size}; span_next_line(&rest, &line);) {
        Fingerprint key;
        const char *fault = allow_list_parse_line(line, &key);
        assert(!key.text[0] || (!fault && strncmp(key.text, "SHA256:", strlen("SHA256:")) == 0));
    }
    return 0;
}
