#include "support/check.h"

#include <stdlib.h>

void check_fail_null(const char *what, const char *file, int line) {
    print_error("%s is null\n", what);
    _fail(file, line);
    abort();
}

void check_between(double value, double least, double most, const char *what, const char *file,
                   int line) {
    if (!(value >= least && value <= most)) {
        print_error("%s is %.12g, outside %.12g to %.12g\n", what, value, least, most);
        _fail(file, line);
    }
}

void check_near(double value, double expected, double tolerance, const char *what, const char *file,
                int line) {
    check_between(value, expected - tolerance, expected + tolerance, what, file, line);
}
