// A command's flags as a table. One reader checks every value and writes `--help` from the same
// rows, so the help cannot drift from what is accepted.
#pragma once

#include <stdint.h>

#include "core/problem.h"

typedef enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_BAD_INPUT = 2 } Status;

// Set exactly one of the targets; which one says how the value is read. It keeps its default
// unless the flag is given.
typedef struct {
    const char *name;  // without the dashes
    const char *value; // what the help calls the value, such as "N"; choices name themselves
    const char *help;

    bool *on;
    const char **text;
    double *number; // finite, from `least` to `most`
    int *whole;     // from `least` to `most`
    uint64_t *seed;
    int *choice; // an index into `choices`, which ends with null

    double least, most;
    const char *const *choices;
    bool *given; // optional: set when the flag appears
} Flag;

typedef struct {
    const char *usage; // such as "carve solve cut [options] FILE..."
    const char *about; // the paragraphs between the usage and the flags
    const Flag *flags;
    int flag_count;
    int most_operands;
} Syntax;

typedef struct {
    bool proceed;  // false once the help or a complaint has been printed
    Status status; // what to exit with in that case
    char **operands;
    int operand_count;
} Call;

// argv[0] is the command's last word, and is skipped.
Call flags_read(const Syntax *syntax, int argc, char **argv);

// Prints one line, "carve: ...", to standard error and returns `status`.
[[gnu::format(printf, 2, 3)]]
Status complain(Status status, const char *format, ...);
