#include "cli/json.h"

#include <inttypes.h>
#include <stdio.h>

#include "cli/decimal.h"
#include "core/scalar.h"
#include "core/utf8.h"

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

Json json_begin() {
    Json json = {false};
    json_open_object(&json, nullptr);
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

void json_text(Json *json, const char *key, const char *text) {
    start_value(json, key);
    putchar_unlocked('"');
    for (int length = 0; *text; text += greater_int(length, 1)) {
        length = utf8_character_length(text);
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
