#include "cli/json.h"

#include <inttypes.h>
#include <stdio.h>

#include "cli/decimal.h"
#include "core/scalar.h"

// Only one thread prints, and for words this short fputs spends its time on the lock.
static void put(const char *text) {
    for (; *text; text++) {
        putchar_unlocked(*text);
    }
}

static void start_value(Json *json, const char *key) {
    if (json->needs_comma) {
        putchar_unlocked(',');
    }
    json->needs_comma = true;
    if (key) {
        putchar_unlocked('"');
        put(key);
        put("\":");
    }
}

static void open_bracket(Json *json, const char *key, char bracket) {
    start_value(json, key);
    putchar_unlocked(bracket);
    json->needs_comma = false;
}

static void close_bracket(Json *json, char bracket) {
    putchar_unlocked(bracket);
    json->needs_comma = true;
}

Json json_begin(void) {
    Json json = {false};
    json_open_object(&json, NULL);
    return json;
}

void json_end(Json *json) {
    json_close_object(json);
    putchar_unlocked('\n');
}

void json_open_object(Json *json, const char *key) {
    open_bracket(json, key, '{');
}

void json_close_object(Json *json) {
    close_bracket(json, '}');
}

void json_open_list(Json *json, const char *key) {
    open_bracket(json, key, '[');
}

void json_close_list(Json *json) {
    close_bracket(json, ']');
}

// The bytes in the well-formed UTF-8 character that starts `text`, or 0 if there is none.
static int character_length(const unsigned char *text) {
    static const struct {
        unsigned char first_lead, last_lead, least_second, most_second, length;
    } forms[] = {
        {0xC2, 0xDF, 0x80, 0xBF, 2}, {0xE0, 0xE0, 0xA0, 0xBF, 3}, {0xE1, 0xEC, 0x80, 0xBF, 3},
        {0xED, 0xED, 0x80, 0x9F, 3}, {0xEE, 0xEF, 0x80, 0xBF, 3}, {0xF0, 0xF0, 0x90, 0xBF, 4},
        {0xF1, 0xF3, 0x80, 0xBF, 4}, {0xF4, 0xF4, 0x80, 0x8F, 4},
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        if (text[0] >= forms[i].first_lead && text[0] <= forms[i].last_lead &&
            text[1] >= forms[i].least_second && text[1] <= forms[i].most_second) {
            int length = 2;
            while (length < forms[i].length && (text[length] & 0xC0) == 0x80) {
                length++;
            }
            return length == forms[i].length ? length : 0;
        }
    }
    return text[0] < 0x80;
}

void json_text(Json *json, const char *key, const char *text) {
    start_value(json, key);
    putchar_unlocked('"');
    for (int length = 0; *text; text += greater_int(length, 1)) {
        length = character_length((const unsigned char *)text);
        if (length == 0) {
            put("\\ufffd"); // a file's name may be any bytes, but JSON may not
        } else if (*text == '"' || *text == '\\') {
            printf("\\%c", *text);
        } else if ((unsigned char)*text < ' ') {
            printf("\\u%04x", (unsigned)*text);
        } else {
            fwrite(text, 1, length, stdout);
        }
    }
    putchar_unlocked('"');
}

void json_number(Json *json, const char *key, double number) {
    start_value(json, key);
    Decimal decimal = decimal_of(number);
    put(decimal.text);
}

void json_count(Json *json, const char *key, uint64_t count) {
    start_value(json, key);
    printf("%" PRIu64, count);
}

void json_bool(Json *json, const char *key, bool truth) {
    start_value(json, key);
    put(truth ? "true" : "false");
}
