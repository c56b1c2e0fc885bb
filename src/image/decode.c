/* An image file of any supported format to a texture. */
#include "config.h"

#include "cub3d/image/decode.h"

#include <errno.h>
#include <string.h>

#include "cub3d/base/file.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/span.h"
#include "image/png_read.h"
#include "image/xpm_read.h"

enum {
    HEAD_SIZE = 64 /* the bytes by which a format is told */
};

/* Formats that people try, known by the bytes at some offset. */
static const struct {
    size_t offset;
    const char *signature;
    const char *name;
} foreign_formats[] = {
    {0, "\xff\xd8\xff", "a JPEG"},
    {0, "GIF8", "a GIF"},
    {0, "BM", "a BMP"},
    {8, "WEBP", "a WebP"},
    {0, "II*", "a TIFF"},
    {0, "MM", "a TIFF"},
    {4, "ftypavi", "an AVIF"},
    {4, "ftyp", "a HEIF"},
    {0, "8BPS", "a Photoshop"},
    {0, "gimp xcf", "a GIMP"},
    {0, "qoif", "a QOI"},
    {0, "DDS ", "a DDS"},
    {0, "P1", "a PBM"},
    {0, "P2", "a PGM"},
    {0, "P3", "a PPM"},
    {0, "P4", "a PBM"},
    {0, "P5", "a PGM"},
    {0, "P6", "a PPM"},
    {0, "P7", "a PAM"},
    {0, "<svg", "an SVG"},
    {0, "<?xml", "an SVG or other XML"},
    {0, "#define", "an XBM"},
    {0, "! XPM2", "an XPM2"},
};

static bool has_at(Span head, size_t offset, const char *signature)
{
    const size_t length = strlen(signature);
    return head.length >= offset + length && memcmp(head.start + offset, signature, length) == 0;
}

/* The comment that should open an XPM is sometimes left out, so any start of C will do. */
static bool looks_like_c(Span head)
{
    static const char *const openings[] = {"/*", "//", "static", "const", "char", "\""};
    while (head.length > 0 && (unsigned char)head.start[0] <= ' ')
        head = span_skip(head, 1);
    for (int i = 0; i < COUNT_OF(openings); i++) {
        if (has_at(head, 0, openings[i]))
            return true;
    }
    return false;
}

static void explain_refusal(Span head, Buffer *why)
{
    for (int i = 0; i < COUNT_OF(foreign_formats); i++) {
        if (has_at(head, foreign_formats[i].offset, foreign_formats[i].signature)) {
            buffer_printf(why, "it is %s image; convert it to PNG or XPM", foreign_formats[i].name);
            return;
        }
    }
    if (has_at(head, 0, "version https://git-lfs"))
        buffer_append_text(why, "it is a Git LFS pointer; run git lfs pull");
    else
        buffer_append_text(why, head.length == 0 ? "it is empty" : "it is not a PNG or XPM image");
}

static ImageFormat format_of(Span head)
{
    if (has_at(head, 0, "\x89PNG"))
        return IMAGE_FORMAT_PNG;
    if (has_at(head, 0, "!XPM42"))
        return IMAGE_FORMAT_XPM42;
    return looks_like_c(head) ? IMAGE_FORMAT_XPM : IMAGE_FORMAT_UNKNOWN;
}

/* Reads the file's first bytes into `bytes`, and points `head` at them. Sets errno if false. */
static bool read_head(FILE *file, char bytes[static HEAD_SIZE], Span *head)
{
    *head = span_skip_bom((Span){bytes, fread(bytes, 1, HEAD_SIZE, file)});
    return !ferror(file) && fseek(file, 0, SEEK_SET) == 0;
}

ImageFormat decode_format(FILE *file)
{
    char bytes[HEAD_SIZE];
    Span head;
    return read_head(file, bytes, &head) ? format_of(head) : IMAGE_FORMAT_UNKNOWN;
}

static bool decode_pixels(FILE *file, Downscaler *downscaler, Buffer *why)
{
    char bytes[HEAD_SIZE];
    Span head;
    if (!read_head(file, bytes, &head)) {
        buffer_append_text(why, strerror(errno));
        return false;
    }
    switch (format_of(head)) {
    case IMAGE_FORMAT_PNG:
        return png_decode(file, downscaler, why);
    case IMAGE_FORMAT_XPM:
        return xpm_decode(file, downscaler, why);
    case IMAGE_FORMAT_XPM42:
        return xpm_decode_42(file, downscaler, why);
    case IMAGE_FORMAT_UNKNOWN:
        break;
    }
    explain_refusal(head, why);
    return false;
}

Texture *decode_texture(FILE *file, TextureUse use, Buffer *why)
{
    Texture *texture = NULL;
    Downscaler downscaler = texture_downscaler(use);
    if (decode_pixels(file, &downscaler, why)) {
        texture = texture_from_downscaler(&downscaler, use);
        if (!texture)
            buffer_append_text(why, "out of memory");
    }
    downscaler_free(&downscaler);
    return texture;
}

Texture *decode_file(const char *path, TextureUse use, Buffer *why)
{
    FILE *file = NULL;
    const FileStatus status = file_open(path, DECODE_MAX_BYTES, &file);
    if (status != FILE_OK) {
        buffer_append_text(why, file_status_text(status));
        return NULL;
    }
    Texture *const texture = decode_texture(file, use, why);
    fclose(file);
    return texture;
}
