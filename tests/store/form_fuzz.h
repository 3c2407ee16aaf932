// What must hold of any bytes that are taken for one of the player's files.
#pragma once

#include <stdint.h>

#include "store/form.h"

// Reads the bytes, changes some values and saves; aborts unless that reads back as it was saved.
void fuzz_form(const Form *form, const void *defaults, const uint8_t *data, size_t size);
