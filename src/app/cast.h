/* A replay as an asciicast v2, which asciinema plays. */
#ifndef CUB3D_APP_CAST_H
#define CUB3D_APP_CAST_H

#include "app/startup.h"

/* Writes the file that the options name. */
ExitStatus cast_write(const Options *options, Startup *startup);

#endif
