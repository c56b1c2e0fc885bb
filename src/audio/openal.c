/* Loads OpenAL Soft. */
#include "config.h"

#include "audio/openal.h"

#include <dlfcn.h>
#include <stddef.h>
#include <string.h>

#include "cub3d/base/numbers.h"

/* Homebrew keeps the library out of the search path, behind Apple's own OpenAL. */
static const char *const NAMES[] = {
#ifdef __APPLE__
    "libopenal.1.dylib",
    "/opt/homebrew/opt/openal-soft/lib/libopenal.1.dylib",
    "/usr/local/opt/openal-soft/lib/libopenal.1.dylib",
#else
    "libopenal.so.1",
#endif
};

static const struct {
    const char *name;
    size_t offset;
} FUNCTIONS[] = {
#define ROW(type, name) {#name, offsetof(OpenAl, name)},
    OPENAL_FUNCTIONS(ROW)};

/* The library exports its core functions, but promises an extension's only through this one. */
static void *find_function(void *library, const char *name)
{
    void *symbol = dlsym(library, "alcGetProcAddress");
    LPALCGETPROCADDRESS get_address = NULL;
    memcpy(&get_address, &symbol, sizeof symbol);
    return get_address ? get_address(NULL, name) : NULL;
}

bool openal_load(OpenAl *al)
{
    void *library = NULL;
    for (int i = 0; i < COUNT_OF(NAMES) && !library; i++)
        library = dlopen(NAMES[i], RTLD_NOW | RTLD_LOCAL);
    for (int i = 0; i < COUNT_OF(FUNCTIONS) && library; i++) {
        void *function = find_function(library, FUNCTIONS[i].name);
        if (!function)
            return false;
        memcpy((char *)al + FUNCTIONS[i].offset, &function, sizeof function);
    }
    return library != NULL;
}
