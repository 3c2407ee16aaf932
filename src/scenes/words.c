#include "scenes/words.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

Snippet words_figure(const char *format, ...) {
    Snippet snippet;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(snippet.text, sizeof snippet.text, format, arguments);
    va_end(arguments);
    return snippet;
}

Key words_key(const char *section, const char *name) {
    return words_figure("%s.%s", section, name);
}

Snippet words_number(int64_t number) {
    return words_figure("%" PRId64, number);
}
