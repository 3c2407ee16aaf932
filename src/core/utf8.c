#include "core/utf8.h"

#include <string.h>

#include "core/scalar.h"

// The limits on the second byte rule out overlong forms, surrogates and all past U+10FFFF.
static const struct {
    unsigned char first_lead, last_lead, least_second, most_second, length;
} FORMS[] = {
    {0xC2, 0xDF, 0x80, 0xBF, 2}, {0xE0, 0xE0, 0xA0, 0xBF, 3}, {0xE1, 0xEC, 0x80, 0xBF, 3},
    {0xED, 0xED, 0x80, 0x9F, 3}, {0xEE, 0xEF, 0x80, 0xBF, 3}, {0xF0, 0xF0, 0x90, 0xBF, 4},
    {0xF1, 0xF3, 0x80, 0xBF, 4}, {0xF4, 0xF4, 0x80, 0x8F, 4},
};

int utf8_character_length(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) {
        return 1;
    }
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        if (bytes[0] >= FORMS[i].first_lead && bytes[0] <= FORMS[i].last_lead &&
            bytes[1] >= FORMS[i].least_second && bytes[1] <= FORMS[i].most_second) {
            int length = 2;
            while (length < FORMS[i].length && utf8_continues(text[length])) {
                length++;
            }
            return length == FORMS[i].length ? length : 0;
        }
    }
    return 0;
}

bool utf8_is_valid(const char *text) {
    for (int length = 0; *text; text += length) {
        length = utf8_character_length(text);
        if (length == 0) {
            return false;
        }
    }
    return true;
}

bool utf8_continues(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

size_t utf8_last_start(const char *text, size_t length) {
    size_t start = length > 0 ? length - 1 : 0;
    while (start > 0 && utf8_continues(text[start])) {
        start--;
    }
    return start;
}

int utf8_mark_length(const char *text) {
    static const char mark[] = "\xEF\xBB\xBF";
    return strncmp(text, mark, strlen(mark)) == 0 ? (int)strlen(mark) : 0;
}
