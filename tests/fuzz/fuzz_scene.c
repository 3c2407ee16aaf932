// Any bytes are either refused with a reason, or a scene that every method can solve safely.
#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "fuzz/fuzzer.h"
#include "store/scene_file.h"

static void solve(CutScene scene) {
    for (int method = 0; method < CUT_METHOD_COUNT; method++) {
        Cut cuts[3];
        int count = cut_sequence(scene, method, cuts, COUNT_OF(cuts), nullptr);
        assert(count > 0 || scene.fruit_count == 0 || scene.bomb_count > 0);
        for (int i = 0; i < count; i++) {
            assert(cuts[i].bombs == 0 && cuts[i].margin >= 0);
            assert(isfinite(vec2_distance(cuts[i].stroke.from, cuts[i].stroke.to)));
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static SceneFile file;
    char *text = memcpy(allocate(size + 1, 1), data, size);
    FILE *stream = fmemopen(text, size, "r");
    Problem problem = {""};
    if (scene_file_read(&file, stream, "scene", &problem)) {
        solve(scene_file_scene(&file));
    } else {
        assert(problem.text[0] != '\0');
    }
    fclose(stream);
    free(text);
    return 0;
}
