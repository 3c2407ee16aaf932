#include "store/form.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "store/ini_text.h"

#define DONE "done"

// False and true in turn. The first pair is what gets written.
static const char *const SWITCH_WORDS[] = {"off",  "on", "no", "yes",  "false",
                                           "true", "0",  "1",  nullptr};

void form_add(Form *form, Field field) {
    assert(form->field_count < FORM_MOST_FIELDS);
    form->fields[form->field_count++] = field;
}

int form_find(const Form *form, const char *section, const char *key) {
    const Field *fields = form->fields;
    if (!*section && strcmp(fields[0].section, fields[form->field_count - 1].section) == 0) {
        section = fields[0].section;
    }
    for (int i = 0; i < form->field_count; i++) {
        if (ini_same_name(fields[i].key, key) && ini_same_name(fields[i].section, section)) {
            return i;
        }
    }
    return -1;
}

int64_t field_get(const Field *field, const void *values) {
    const void *member = (const char *)values + field->offset;
    switch (field->kind) {
    case FIELD_SWITCH:
        return *(const bool *)member;
    case FIELD_SCORE:
        return *(const int64_t *)member;
    default:
        return *(const int *)member;
    }
}

void field_set(const Field *field, void *values, int64_t value) {
    void *member = (char *)values + field->offset;
    switch (field->kind) {
    case FIELD_SWITCH:
        *(bool *)member = value != 0;
        break;
    case FIELD_SCORE:
        *(int64_t *)member = value;
        break;
    default:
        *(int *)member = (int)value;
    }
}

// The value without the comment, spaces and quotes around it; empty if it is absurdly long.
static FieldText bare_value(const char *text) {
    static const char wrapping[] = " \t\"'";
    text += strspn(text, wrapping);
    size_t length = strcspn(text, ";#");
    while (length > 0 && strchr(wrapping, text[length - 1])) {
        length--;
    }
    FieldText bare = {};
    memcpy(bare.text, text, length < sizeof bare.text ? length : 0);
    return bare;
}

static bool parse_word(const char *text, const char *const *words, int64_t *index) {
    for (*index = 0; words[*index]; ++*index) {
        if (ini_same_name(text, words[*index])) {
            return true;
        }
    }
    return false;
}

// One too large for 64 bits comes out as the largest there is.
static bool parse_whole(const char *text, int64_t *value) {
    char *end;
    *value = strtoll(text, &end, 10);
    return end != text && *end == '\0';
}

bool field_parse(const Field *field, const char *text, int64_t *value) {
    FieldText bare = bare_value(text);
    switch (field->kind) {
    case FIELD_SWITCH: {
        bool known = parse_word(bare.text, SWITCH_WORDS, value);
        *value %= 2;
        return known;
    }
    case FIELD_CHOICE:
        return parse_word(bare.text, field->choices, value);
    case FIELD_PROGRESS:
        if (ini_same_name(bare.text, DONE) ||
            (parse_whole(bare.text, value) && *value > field->most)) {
            *value = field->most;
            return true;
        }
        break;
    default:
        break;
    }
    return parse_whole(bare.text, value) && *value >= field->least && *value <= field->most;
}

FieldText field_format(const Field *field, int64_t value) {
    FieldText out;
    if (field->kind == FIELD_SWITCH || field->kind == FIELD_CHOICE) {
        const char *const *words = field->kind == FIELD_SWITCH ? SWITCH_WORDS : field->choices;
        snprintf(out.text, sizeof out.text, "%s", words[value]);
    } else if (field->kind == FIELD_PROGRESS && value >= field->most) {
        snprintf(out.text, sizeof out.text, DONE);
    } else {
        snprintf(out.text, sizeof out.text, "%" PRId64, value);
    }
    return out;
}

static FieldText list_choices(const char *const *choices) {
    FieldText out = {};
    for (int i = 0; choices[i]; i++) {
        size_t used = strlen(out.text);
        const char *joint = choices[i + 1] ? ", " : " or ";
        snprintf(out.text + used, sizeof out.text - used, "%s%s", i > 0 ? joint : "", choices[i]);
    }
    return out;
}

FieldText field_expects(const Field *field) {
    FieldText out;
    switch (field->kind) {
    case FIELD_SWITCH:
        return (FieldText){"on or off"};
    case FIELD_CHOICE:
        return list_choices(field->choices);
    case FIELD_SCORE:
        return (FieldText){"a score, in digits alone"};
    case FIELD_PROGRESS:
        return (FieldText){"a count, or " DONE};
    default:
        snprintf(out.text, sizeof out.text, "a whole number from %" PRId64 " to %" PRId64,
                 field->least, field->most);
        return out;
    }
}
