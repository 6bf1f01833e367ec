// A page is one process, and cannot start another.
#include "core/platform/process.h"

#include <stdlib.h>

#include "core/base/error.h"

JobSide job_start(Job *job) {
    error_set("a page cannot start a process");
    return JOB_FAILED;
}

void job_answer(const Job *job, const void *data, size_t size, bool succeeded) {
    abort();
}

bool job_finish(Job *job, Writer *answer) {
    return FAIL("a page cannot start a process");
}

void job_cancel(Job *job) {
}

int process_core_count(void) {
    return 1;
}

bool process_has_terminal(void) {
    return false;
}
