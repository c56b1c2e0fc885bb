/*
 * Taking the terminal over, and handing it back. There is one way back, and a signal handler may
 * call it, so this module keeps its little state in static storage.
 */
#ifndef CUB3D_TERM_MODES_H
#define CUB3D_TERM_MODES_H

#include <stdbool.h>

/* Raw input, writes that never block, the alternate screen, key and focus reports. */
bool modes_enter(void);

void modes_enable_mouse(void);

/*
 * Undoes all of it, and reads the answers still on their way, which the shell would otherwise take
 * for typing. Does nothing unless entered.
 */
void modes_leave(void);

/* Answers that modes_leave must wait for. */
typedef struct {
    int attributes; /* to CSI c */
    int statuses;   /* to CSI 5 n, passed through a multiplexer and so overtaken by its own */
    bool is_mute;   /* the terminal has never answered, so the wait should be short */
} AnswersDue;

void modes_set_answers_due(AnswersDue due);

#endif
