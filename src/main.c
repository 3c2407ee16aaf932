#include <signal.h>
#include <stdio.h>

#include "cli/commands.h"

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); // a limit on file size then fails a save, and not the game
    Status status = commands_run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        status = complain(STATUS_FAILED, "the output could not be written");
    }
    return (int)status;
}
