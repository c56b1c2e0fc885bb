/* Any bytes as the manifest of another folder's state, when a folder of maps looks for its own. */
#include "config.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "cub3d/base/text.h"
#include "cub3d/store/folder_state.h"
#include "fuzz/fuzz.h"

static bool never_matches(void *context, const char *path, Span manifest)
{
    (void)context;
    (void)path;
    (void)manifest;
    return false;
}

static void write_manifest(Span text)
{
    char here[PATH_MAX];
    assert(getcwd(here, sizeof here));
    setenv("XDG_STATE_HOME", paths_concat(here, "/folder.state").text, true);
    fuzz_write_file(paths_state_file("/folders/other/folder").text, text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Span text = {(const char *)data, size};
    text_use_utf8();
    write_manifest(text);
    const FilePath state = folder_state_find(
        (FolderQuery){"/maps", &CAMPAIGN_BUNDLED, .still_matches = never_matches});
    /* The state is a link to the other one just if the manifest lists the same levels. */
    const bool is_linked = unlink(state.text) == 0;
    assert(is_linked == (folder_state_match(text, &CAMPAIGN_BUNDLED) > 0));
    return 0;
}
