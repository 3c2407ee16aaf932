#include "fuzz/fuzzer.h"
#include "store/form_fuzz.h"
#include "store/settings.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Form form = settings_form();
    Settings defaults = settings_defaults();
    fuzz_form(&form, &defaults, data, size);
    return 0;
}
