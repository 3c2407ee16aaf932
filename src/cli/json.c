#include "cli/json.h"

#include <inttypes.h>
#include <stdio.h>

static void start_value(Json *json, const char *key) {
    if (json->needs_comma) {
        putchar(',');
    }
    json->needs_comma = true;
    if (key) {
        putchar('"');
        fputs(key, stdout);
        fputs("\":", stdout);
    }
}

static void open_bracket(Json *json, const char *key, char bracket) {
    start_value(json, key);
    putchar(bracket);
    json->needs_comma = false;
}

static void close_bracket(Json *json, char bracket) {
    putchar(bracket);
    json->needs_comma = true;
}

Json json_begin(void) {
    Json json = {false};
    json_open_object(&json, NULL);
    return json;
}

void json_end(Json *json) {
    json_close_object(json);
    putchar('\n');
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
    putchar('"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\') {
            printf("\\%c", *text);
        } else if ((unsigned char)*text < ' ') {
            printf("\\u%04x", (unsigned)*text);
        } else {
            putchar(*text);
        }
    }
    putchar('"');
}

void json_number(Json *json, const char *key, double number) {
    start_value(json, key);
    printf("%.12g", number + 0.0); // adding zero turns -0 into 0
}

void json_count(Json *json, const char *key, uint64_t count) {
    start_value(json, key);
    printf("%" PRIu64, count);
}

void json_bool(Json *json, const char *key, bool truth) {
    start_value(json, key);
    fputs(truth ? "true" : "false", stdout);
}
