#include "cli/commands.h"

#include <stdio.h>
#include <string.h>

#include "cli/launch.h"
#include "cli/simulate.h"
#include "cli/solve_cut.h"
#include "cli/solve_jump.h"
#include "config.h"
#include "core/scalar.h"

typedef struct {
    const char *first, *second; // its words; the second may be empty
    const char *summary;
    Status (*run)(int argc, char **argv);
} Command;

static const Command COMMANDS[] = {
    {"fruit", "", "play a round of Fruit", launch_fruit_command},
    {"ski", "", "play a round of Ski", launch_ski_command},
    {"lab", "cut", "try the cut solvers by hand", launch_cut_bench_command},
    {"lab", "jump", "try the jump solvers by hand", launch_jump_bench_command},
    {"simulate", "fruit", "let a bot play Fruit, with no window", simulate_fruit_command},
    {"simulate", "ski", "let a bot play Ski, with no window", simulate_ski_command},
    {"solve", "cut", "find the best cut through a scene", solve_cut_command},
    {"solve", "jump", "find the best jump from a take-off", solve_jump_command},
};

static bool same(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

static bool asks_for_help(const char *word) {
    return same(word, "--help") || same(word, "-h");
}

// Those that start with `first`, or all of them if it is null.
static void list_commands(const char *first) {
    puts("Commands, each with a --help of its own:");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        const Command *command = &COMMANDS[i];
        if (!first || same(first, command->first)) {
            int width = printf("  carve %s %s", command->first, command->second);
            printf("%*s%s\n", 26 - width, "", command->summary);
        }
    }
}

static Status run_without_command(int argc, char **argv) {
    if (argc > 1 && asks_for_help(argv[1])) {
        puts(
            "Carve: cut fruit and outrun an avalanche, with an assist that knows the best move.\n");
        list_commands(nullptr);
        putchar('\n');
    }
    return launch_title_command(argc, argv);
}

static Status choose_command(int argc, char **argv) {
    const char *second = argc > 2 ? argv[2] : "";
    bool known_first = false;
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        const Command *command = &COMMANDS[i];
        if (same(argv[1], command->first)) {
            known_first = true;
            int words = *command->second ? 2 : 1;
            if (words == 1 || same(second, command->second)) {
                return command->run(argc - words, argv + words);
            }
        }
    }
    if (!known_first) {
        return complain(STATUS_BAD_INPUT, "unknown command '%s'; try 'carve --help'", argv[1]);
    }
    if (asks_for_help(second)) {
        list_commands(argv[1]);
        return STATUS_OK;
    }
    return complain(STATUS_BAD_INPUT, "'%s%s%s' is not a whole command; try 'carve %s --help'",
                    argv[1], *second ? " " : "", second, argv[1]);
}

Status commands_run(int argc, char **argv) {
    for (int i = 1; i < argc && !same(argv[i], "--"); i++) {
        if (same(argv[i], "--version")) {
            puts("carve " CARVE_VERSION);
            return STATUS_OK;
        }
    }
    return argc < 2 || argv[1][0] == '-' ? run_without_command(argc, argv)
                                         : choose_command(argc, argv);
}
