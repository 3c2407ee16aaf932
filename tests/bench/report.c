#include "bench/report.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

double thread_seconds() {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double children_seconds() {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}

static int ascending(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

double percentile(double *values, int count, double share) {
    qsort(values, count, sizeof *values, ascending);
    return values[(int)(share * (count - 1))];
}

uint64_t fresh_seed() {
    const char *given = getenv("SEED");
    uint64_t seed = given ? strtoull(given, nullptr, 10) : (uint64_t)time(nullptr);
    printf("\nSEED=%" PRIu64 "\n", seed);
    return seed;
}

void report_heading(const char *title) {
    printf("\n%s\n", title);
}

static void start_row(const char *verdict, const char *what, const char *format, va_list figures) {
    printf("  %-5s %-58s ", verdict, what);
    vprintf(format, figures);
}

void report_target(const char *what, const char *target, bool met, const char *format, ...) {
    va_list figures;
    va_start(figures, format);
    start_row(met ? "met" : "SHORT", what, format, figures);
    va_end(figures);
    printf("  (target: %s)\n", target);
    fflush(stdout);
}

void report_figure(const char *what, const char *format, ...) {
    va_list figures;
    va_start(figures, format);
    start_row("", what, format, figures);
    va_end(figures);
    putchar('\n');
    fflush(stdout);
}
