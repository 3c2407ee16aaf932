#include "store/form_fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "store/document.h"

static void *copy_of(const void *bytes, size_t size) {
    return memcpy(allocate(size + 1, 1), bytes, size);
}

static void require(bool truth) {
    if (!truth) {
        abort();
    }
}

static void require_saved(const Form *form, const void *defaults, Contents text, const void *now) {
    Document document = document_parse(form, text.bytes, text.size);
    void *read = copy_of(defaults, form->size);
    document_read(&document, read);
    require(document.state == DOCUMENT_SOUND);
    for (int i = 0; i < form->field_count; i++) {
        require(field_get(&form->fields[i], read) == field_get(&form->fields[i], now));
    }
    free(read);
    document_free(&document);
}

void fuzz_form(const Form *form, const void *defaults, const uint8_t *data, size_t size) {
    char *bytes = copy_of(data, size);
    Document document = document_parse(form, bytes, size);
    Notices notices = {};
    document_check(&document, form->file, &notices);
    void *read = copy_of(defaults, form->size);
    document_read(&document, read);

    void *now = copy_of(read, form->size);
    for (int i = 0; i < form->field_count; i++) {
        const Field *field = &form->fields[i];
        require(field_get(field, read) >= field->least && field_get(field, read) <= field->most);
        if ((size + i) % 3 == 0) {
            field_set(field, now, field->most);
        }
    }
    if (document.state != DOCUMENT_NEWER) {
        Contents text = document_write(&document, read, now);
        require_saved(form, defaults, text, now);
        free(text.bytes);
    }
    free(now);
    free(read);
    document_free(&document);
    free(bytes);
}
