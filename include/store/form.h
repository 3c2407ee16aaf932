// How a plain struct is laid out in one of the player's files: a table of fields, each tying a key
// to a member. Reading, checking, writing and the comments in the file all come from these rows.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef enum {
    FIELD_SWITCH,  // a bool: on or off, yes or no, true or false, 1 or 0
    FIELD_CHOICE,  // an enum: one of `choices`, which ends with null
    FIELD_NUMBER,  // an int from `least` to `most`
    FIELD_SCORE,   // an int64_t from 0 to `most`
    FIELD_PROGRESS // an int from 0 up, which is written as "done" from `most` on
} FieldKind;

constexpr int FIELD_NAME_SIZE = 32;
constexpr int FORM_MOST_FIELDS = 96;

typedef struct {
    char section[FIELD_NAME_SIZE], key[FIELD_NAME_SIZE];
    FieldKind kind;
    size_t offset;
    int64_t least, most;
    const char *const *choices;
    const char *help; // optional: a comment above the key
} Field;

typedef struct {
    const char *file;   // such as "settings.ini"
    const char *banner; // the comment that opens a new file
    size_t size;        // of the struct
    Field fields[FORM_MOST_FIELDS];
    int field_count;

    // Brings into `saved`, which another copy of the game may have changed, what this copy has
    // done between `before` and `now`.
    void (*merge)(void *saved, const void *before, const void *now);
} Form;

typedef struct {
    char text[96];
} FieldText;

void form_add(Form *form, Field field);

// The index of the field, or -1. A key above every heading belongs to a form's only section.
int form_find(const Form *form, const char *section, const char *key);

int64_t field_get(const Field *field, const void *values);
void field_set(const Field *field, void *values, int64_t value);

// Takes any letter case, quotes, and a comment after the value. False if the field cannot hold it.
bool field_parse(const Field *field, const char *text, int64_t *value);
FieldText field_format(const Field *field, int64_t value);

// What the field accepts, such as "on or off".
FieldText field_expects(const Field *field);
