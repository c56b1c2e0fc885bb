/* The student's program: what its file tells, and the commands that run it. */
#ifndef CUB3D_APP_TESTER_TESTED_PROGRAM_H
#define CUB3D_APP_TESTER_TESTED_PROGRAM_H

#include "app/tester/test_maps.h"
#include "cub3d/cli/print.h"
#include "cub3d/store/paths.h"

typedef struct {
    FilePath path; /* with a slash, so that no shell would search for it */
    bool uses_valgrind;
    bool opens_display;   /* as far as the names in its file show */
    TextureFormat format; /* at first a guess, from the same */
} TestedProgram;

/* It points into itself and into the program, so it is not copied. */
typedef struct {
    const char *words[12]; /* up to a NULL */
    FilePath map;
} TestCommand;

/* Prints why the program cannot be tested. */
ExitStatus tested_program_init(TestedProgram *program, const char *path, bool uses_valgrind);

void tested_program_command(const TestedProgram *program, const TestMap *map, TestCommand *command);

/* Appends what to type in a shell to repeat that run, with no control byte. */
void tested_program_describe(const TestedProgram *program, const TestMap *map, Buffer *out);

#endif
