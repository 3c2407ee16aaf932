#include "cli/flags.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// getopt_long answers FIRST_FLAG + row, clear of the characters that it uses itself.
constexpr int MOST_FLAGS = 24;
constexpr int FIRST_FLAG = 256;
constexpr int HELP_COLUMN = 22;

typedef struct {
    char text[128];
} Words;

Status complain(Status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("carve: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return status;
}

static Words join_choices(const char *const *choices, const char *separator) {
    Words joined = {""};
    for (int i = 0; choices[i]; i++) {
        size_t used = strlen(joined.text);
        snprintf(joined.text + used, sizeof joined.text - used, "%s%s", i > 0 ? separator : "",
                 choices[i]);
    }
    return joined;
}

static void print_flag(const Flag *flag) {
    int width = printf("  --%s", flag->name);
    if (flag->choice) {
        width += printf(" %s", join_choices(flag->choices, "|").text);
    } else if (flag->value) {
        width += printf(" %s", flag->value);
    }
    if (width > HELP_COLUMN - 2) {
        putchar('\n');
        width = 0;
    }
    printf("%*s%s", HELP_COLUMN - width, "", flag->help);
    if (flag->number || flag->whole) {
        printf(" [%.10g to %.10g]", flag->least, flag->most);
    }
    putchar('\n');
}

static void print_help(const Syntax *syntax) {
    printf("Usage: %s\n\n%s\n\nOptions:\n", syntax->usage, syntax->about);
    for (int i = 0; i < syntax->flag_count; i++) {
        print_flag(&syntax->flags[i]);
    }
    print_flag(&(Flag){.name = "help", .help = "print this help"});
}

static bool parse_number(const char *text, double *number) {
    char *end = nullptr;
    *number = strtod(text, &end);
    return end != text && *end == '\0' && isfinite(*number);
}

static Status read_number(const Flag *flag, const char *text) {
    double number = 0;
    if (!parse_number(text, &number) || number < flag->least || number > flag->most ||
        (flag->whole && number != floor(number))) {
        return complain(STATUS_BAD_INPUT, "--%s takes a %snumber from %.10g to %.10g, not '%s'",
                        flag->name, flag->whole ? "whole " : "", flag->least, flag->most, text);
    }
    if (flag->whole) {
        *flag->whole = (int)number;
    } else {
        *flag->number = number;
    }
    return STATUS_OK;
}

static Status read_seed(const Flag *flag, const char *text) {
    char *end = nullptr;
    errno = 0;
    *flag->seed = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end != '\0' || errno != 0) {
        return complain(STATUS_BAD_INPUT,
                        "--%s takes a whole number from 0 to %" PRIu64 ", not '%s'", flag->name,
                        UINT64_MAX, text);
    }
    return STATUS_OK;
}

static Status read_choice(const Flag *flag, const char *text) {
    for (int i = 0; flag->choices[i]; i++) {
        if (strcasecmp(text, flag->choices[i]) == 0) {
            *flag->choice = i;
            return STATUS_OK;
        }
    }
    return complain(STATUS_BAD_INPUT, "--%s takes one of %s, not '%s'", flag->name,
                    join_choices(flag->choices, ", ").text, text);
}

static Status read_flag(const Flag *flag, const char *text) {
    if (flag->given) {
        *flag->given = true;
    }
    if (flag->number || flag->whole) {
        return read_number(flag, text);
    }
    if (flag->seed) {
        return read_seed(flag, text);
    }
    if (flag->choice) {
        return read_choice(flag, text);
    }
    if (flag->on) {
        *flag->on = true;
    } else {
        *flag->text = text;
    }
    return STATUS_OK;
}

// Explains getopt_long's ':' or '?'. `word` is the last one that it finished with.
static Status refuse(const Syntax *syntax, int answer, const char *word) {
    if (optopt >= FIRST_FLAG) {
        return complain(STATUS_BAD_INPUT, "--%s %s", syntax->flags[optopt - FIRST_FLAG].name,
                        answer == ':' ? "needs a value" : "takes no value");
    }
    if (optopt != 0 && optopt != 'h') {
        return complain(STATUS_BAD_INPUT, "unknown option '-%c'; try --help", optopt);
    }
    return complain(STATUS_BAD_INPUT, "unknown option '%s'; try --help", word);
}

Call flags_read(const Syntax *syntax, int argc, char **argv) {
    assert(syntax->flag_count <= MOST_FLAGS);
    struct option options[MOST_FLAGS + 2] = {{"help", no_argument, nullptr, 'h'}};
    for (int i = 0; i < syntax->flag_count; i++) {
        const Flag *flag = &syntax->flags[i];
        int argument = flag->on ? no_argument : required_argument;
        options[i + 1] = (struct option){flag->name, argument, nullptr, FIRST_FLAG + i};
    }

    optind = 0;
    for (int answer; (answer = getopt_long(argc, argv, ":h", options, nullptr)) != -1;) {
        if (answer == 'h') {
            print_help(syntax);
            return (Call){.status = STATUS_OK};
        }
        Status status = answer >= FIRST_FLAG
                            ? read_flag(&syntax->flags[answer - FIRST_FLAG], optarg)
                            : refuse(syntax, answer, argv[optind - 1]);
        if (status != STATUS_OK) {
            return (Call){.status = status};
        }
    }
    if (argc - optind > syntax->most_operands) {
        return (Call){.status = complain(STATUS_BAD_INPUT, "unexpected '%s'; try --help",
                                         argv[optind + syntax->most_operands])};
    }
    return (Call){.proceed = true, .operands = argv + optind, .operand_count = argc - optind};
}
