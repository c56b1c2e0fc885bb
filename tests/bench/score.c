/* How an encoder in the codec benchmark did on a clip. */
#include "config.h"

#include "bench/score.h"

#include <stdio.h>

void score_frame(Score *score, size_t bytes, Screen *screen, const Grid *frame)
{
    score->bytes += bytes;
    score->squared_error += screen_squared_error(screen, frame);
    for (size_t i = 0; i < size_area(grid_size(frame)); i++)
        score->picture_cells += frame->cells[i].is_picture;
}

bool score_run(const char *command, Buffer *output)
{
    FILE *pipe = popen(command, "r");
    if (!pipe)
        return false;
    char bytes[4096];
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, pipe)) > 0;)
        buffer_append(output, bytes, count);
    return pclose(pipe) == 0 && !output->failed;
}
