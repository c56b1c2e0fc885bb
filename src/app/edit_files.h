/* The editor's files on this machine. */
#ifndef CUB3D_APP_EDIT_FILES_H
#define CUB3D_APP_EDIT_FILES_H

#include "app/edit_pictures.h"
#include "app/job.h"
#include "cub3d/cli/print.h"
#include "cub3d/store/recovery_file.h"
#include "cub3d/ui/editor.h"

typedef struct {
    EditorFiles base;
    const char *data_dir;
    Strictness strictness;
    FilePath path;
    TextureCache *texture_cache; /* for the live picture; made when it is first needed */
    PictureCache pictures;
    RecoveryFile recovery;
    Job job;
} LocalEditorFiles;

/* `files` must not move afterwards. */
void edit_files_init(LocalEditorFiles *files, const char *data_dir, Strictness strictness);
void edit_files_free(LocalEditorFiles *files);

/* For --edit, before the terminal is taken over: prints why the map cannot be edited, if so. */
ExitStatus edit_files_check(const char *name);

/* Prints how to get back any work that was left unsaved. */
void edit_files_print_farewell(const LocalEditorFiles *files);

#endif
