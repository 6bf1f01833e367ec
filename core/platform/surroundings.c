#include "core/platform/surroundings.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/base/error.h"

// Otherwise the next file to be opened would become that stream. Writing to it still fails.
static bool fill_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDONLY) < 0) {
            return FAIL("cannot stand in for a closed standard stream: %s", strerror(errno));
        }
    }
    return true;
}

bool surroundings_settle(void) {
    // While it is ignored, nobody can learn how a child ended.
    signal(SIGCHLD, SIG_DFL);
    // By default, passing a limit on file sizes ends the process without a word.
    signal(SIGXFSZ, SIG_IGN);
    return fill_closed_streams();
}

bool surroundings_close_output(void) {
    bool has_lost = ferror(stdout);
    if (has_lost) {
        fputc('\n', stdout); // a stream forgets why it failed, so make it fail again
    }
    if (fclose(stdout) != 0) {
        return FAIL("cannot write to standard output: %s", strerror(errno));
    }
    return !has_lost || FAIL("some of what was written to standard output has been lost");
}
