#include "scenes/words.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

Figure words_figure(const char *format, ...) {
    Figure figure;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(figure.text, sizeof figure.text, format, arguments);
    va_end(arguments);
    return figure;
}

Key words_key(const char *section, const char *name) {
    return words_figure("%s.%s", section, name);
}

Figure words_number(int64_t number) {
    return words_figure("%" PRId64, number);
}
