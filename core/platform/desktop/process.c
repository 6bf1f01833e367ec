#include "core/platform/process.h"

#include <errno.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/platform/interruption.h"

enum { MILLISECONDS_A_LOOK = 100 };

JobSide job_start(Job *job) {
    int ends[2] = {-1, -1};
    fflush(NULL); // or both processes would write what is buffered
    int child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0) {
        error_set("cannot start a process: %s", strerror(errno));
        close(ends[0]);
        close(ends[1]);
        return JOB_FAILED;
    }
    bool is_child = child == 0;
    if (is_child) {
        interruption_release();
    }
    close(ends[is_child ? 0 : 1]);
    *job = (Job){.child = child, .parent = getpid(), .descriptor = ends[is_child ? 1 : 0]};
    return is_child ? JOB_IN_CHILD : JOB_IN_PARENT;
}

void job_answer(const Job *job, const void *data, size_t size, bool succeeded) {
    FILE *stream = fdopen(job->descriptor, "wb");
    bool sent = stream && fwrite(data, 1, size, stream) == size && fclose(stream) == 0;
    fflush(NULL);
    _exit(sent && succeeded ? 0 : 1); // not exit, whose handlers would close what the parent uses
}

static bool reap(Job *job, int *status) {
    int child = job->child;
    close(job->descriptor);
    *job = (Job){0};
    while (waitpid(child, status, 0) < 0) {
        if (errno != EINTR) {
            return FAIL("cannot learn how its process ended: %s", strerror(errno));
        }
    }
    return true;
}

// A terminal interrupts the children too, but `kill` does not.
static void await_answer(const Job *job) {
    struct pollfd end = {.fd = job->descriptor, .events = POLLIN};
    while (!interruption_has_come()) {
        if (poll(&end, 1, MILLISECONDS_A_LOOK) > 0) {
            return;
        }
    }
    interruption_pass_on(job->child);
}

bool job_finish(Job *job, Writer *answer) {
    await_answer(job);
    char block[4096];
    for (ssize_t size = 1; size > 0 || (size < 0 && errno == EINTR);) {
        size = read(job->descriptor, block, sizeof block);
        write_bytes(answer, block, size > 0 ? (size_t)size : 0);
    }
    int status = 0;
    if (!reap(job, &status)) {
        return false;
    }
    if (WIFSIGNALED(status)) {
        return FAIL("its process ended early: %s", strsignal(WTERMSIG(status)));
    }
    if (WEXITSTATUS(status) != 0) {
        return answer->size > 0 ? FAIL("%.*s", (int)answer->size, (const char *)answer->data)
                                : FAIL("its process ended early");
    }
    return !answer->failed;
}

void job_cancel(Job *job) {
    if (job->child > 0 && job->parent == getpid()) {
        kill(job->child, SIGKILL);
        reap(job, NULL);
    }
}

int process_core_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

bool process_has_terminal(void) {
    return isatty(STDERR_FILENO);
}
