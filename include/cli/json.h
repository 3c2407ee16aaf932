// Writes results to standard output as JSON, one object a line. Inside a list, keys are null.
//
//     Json json = json_begin();
//     json_text(&json, "game", "ski");
//     json_open_list(&json, "from");
//     json_number(&json, nullptr, 12.5);
//     json_close_list(&json);
//     json_end(&json);
#pragma once

#include <stdint.h>

typedef struct {
    bool needs_comma;
} Json;

Json json_begin();
void json_end(Json *json);

void json_open_object(Json *json, const char *key);
void json_close_object(Json *json);
void json_open_list(Json *json, const char *key);
void json_close_list(Json *json);

void json_text(Json *json, const char *key, const char *text);
void json_number(Json *json, const char *key, double number); // to 12 significant digits
void json_count(Json *json, const char *key, uint64_t count);
void json_bool(Json *json, const char *key, bool truth);
