#include "support/shell.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "core/memory.h"
#include "support/check.h"

static char *read_and_close(FILE *file) {
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    fseek(file, 0, SEEK_SET);
    char *text = allocate(size + 1, 1);
    text[fread(text, 1, size, file)] = '\0';
    fclose(file);
    return text;
}

Outcome shell(const char *format, ...) {
    static Outcome last;
    char command[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);

    FILE *out = tmpfile();
    FILE *err = tmpfile();
    assert_non_null(out);
    assert_non_null(err);
    char redirected[sizeof command + 64];
    snprintf(redirected, sizeof redirected, "{ %s\n} >/dev/fd/%d 2>/dev/fd/%d", command,
             fileno(out), fileno(err));
    int status = system(redirected); // NOLINT(bugprone-command-processor): that is the job

    free(last.out);
    free(last.err);
    last.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    last.out = read_and_close(out);
    last.err = read_and_close(err);
    return last;
}

double field_number(const char *json, const char *key) {
    char label[64];
    int length = snprintf(label, sizeof label, "\"%s\":", key);
    const char *found = strstr(json, label);
    return found ? strtod(found + length, nullptr) : NAN;
}

int count_lines(const char *text) {
    int lines = 0;
    for (; *text; text++) {
        lines += *text == '\n';
    }
    return lines;
}
