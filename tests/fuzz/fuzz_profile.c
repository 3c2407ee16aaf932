#include "fuzz/fuzzer.h"
#include "store/form_fuzz.h"
#include "store/profile.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Form form = profile_form();
    Profile defaults = {};
    fuzz_form(&form, &defaults, data, size);
    return 0;
}
