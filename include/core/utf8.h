// The little of UTF-8 that readers and writers of text need, whatever the locale.
#pragma once

#include <stddef.h>

// The bytes in the well-formed character that starts `text`, or 0 if there is none.
int utf8_character_length(const char *text);

bool utf8_is_valid(const char *text);

// Whether a cut just before this byte would fall inside a character.
bool utf8_continues(char byte);

// Where the last character in `length` bytes starts, or 0 if there is none.
size_t utf8_last_start(const char *text, size_t length);

// The bytes in the byte order mark that starts `text`, or 0 if there is none.
int utf8_mark_length(const char *text);
