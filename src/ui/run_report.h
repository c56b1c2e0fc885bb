/* What is shown of a whole descent: at its end, in a replay, and from the history. */
#ifndef CUB3D_UI_RUN_REPORT_H
#define CUB3D_UI_RUN_REPORT_H

#include "cub3d/ui/screen.h"

/* With no notes and no keys. */
Report run_report(const Ui *ui, const RunSummary *run);

/* The twelve floors among which the run's last one lies. */
Track run_track(const RunSummary *run);

#endif
