/* The lines that are neither elements nor rows, and the elements that are missing. */
#ifndef CUB3D_SCENE_SKIPPED_H
#define CUB3D_SCENE_SKIPPED_H

#include "scene/header/header.h"

/* Adds `line` to `header->unknown`, or reports it at once if that is full. */
void skipped_add(Header *header, Reporter *reporter, SourceLoc line);

/*
 * Reads each unknown line whose identifier is a near miss of a missing element as that element, so
 * that a typo gets one message and not two.
 */
void skipped_repair_typos(Header *header, Reporter *reporter);

/* Reports the unknown lines that remain, and the missing elements. */
void skipped_report(const Header *header, Reporter *reporter);

#endif
