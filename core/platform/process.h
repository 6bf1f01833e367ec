// Work done in copies of this process, so that it can use every core and cannot harm the rest.
#pragma once

#include "core/base/bytes.h"

// The zero value has no process.
typedef struct Job {
    int child;
    int parent;
    int descriptor; // of the pipe that carries the answer
} Job;

typedef enum JobSide { JOB_FAILED, JOB_IN_PARENT, JOB_IN_CHILD } JobSide;

// Returns twice. The child must end with job_answer. It does not catch an interruption until it
// asks to.
JobSide job_start(Job *job);

// Sends the answer and ends the child.
_Noreturn void job_answer(const Job *job, const void *data, size_t size, bool succeeded);

// Waits for the child and appends its answer. It fails if the child did, or was killed.
bool job_finish(Job *job, Writer *answer);

// Kills the child, if this is its parent.
void job_cancel(Job *job);

// Those that this process may run on.
int process_core_count(void);

// Whether standard error is a terminal.
bool process_has_terminal(void);
