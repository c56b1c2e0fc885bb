/* The file that keeps a map's unsaved text. */
#include "config.h"

#include "cub3d/edit/recovery.h"

#include <inttypes.h>

#include "cub3d/base/file_magic.h"
#include "cub3d/base/random.h"
#include "cub3d/base/text.h"

enum {
    RECOVERY_VERSION = 1
};

uint64_t recovery_hash(Span text)
{
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < text.length; i++)
        hash = hash_add(hash, (unsigned char)text.start[i]);
    return hash;
}

void recovery_format(Recovery recovery, const char *map_path, Buffer *out)
{
    buffer_printf(out, "cub3d-tui recovery %d\nmap ", RECOVERY_VERSION);
    text_protect(out, span_of(map_path));
    buffer_printf(out, "\nbase %" PRIu64 "\ntext %" PRIu64 "\n", recovery.base,
                  recovery_hash(recovery.text));
    buffer_append(out, recovery.text.start, recovery.text.length);
}

static bool take_field(Span *file, const char *name, Span *value)
{
    if (!span_next_line(file, value) || !span_equals(span_next_word(value), name))
        return false;
    *value = span_trim(*value);
    return true;
}

bool recovery_parse(Span file, Recovery *recovery)
{
    Span value;
    uint64_t hash = 0;
    if (file_magic_version(&file, "recovery") != RECOVERY_VERSION ||
        !take_field(&file, "map", &value) || !take_field(&file, "base", &value) ||
        !span_to_unsigned(value, &recovery->base) || !take_field(&file, "text", &value) ||
        !span_to_unsigned(value, &hash))
        return false;
    recovery->text = file;
    return hash == recovery_hash(file);
}
