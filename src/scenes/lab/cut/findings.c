#include "scenes/lab/cut/findings.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "platform/pacer.h"
#include "store/scene_file.h"

// The analyst and the thread each hold it, and whoever lets go last frees it.
struct Inquiry {
    atomic_int holders;
    SceneFile circles;
    bool with_sequence;
    Findings findings;
};

static void find(Findings *findings, CutScene scene, bool with_sequence) {
    for (CutMethod method = 0; method < CUT_METHOD_COUNT; method++) {
        double begun = clock_seconds();
        findings->cuts[method] = cut_best(scene, method, findings->taken[method]);
        findings->seconds[method] = clock_seconds() - begun;
    }
    findings->sequence_count =
        cut_sequence(scene, CUT_EXACT, findings->sequence, with_sequence ? FINDINGS_MOST_CUTS : 0,
                     findings->taken_by);
}

static void let_go(Inquiry *inquiry) {
    if (inquiry && atomic_fetch_sub(&inquiry->holders, 1) == 1) {
        free(inquiry);
    }
}

static void *inquire(void *state) {
    Inquiry *inquiry = state;
    find(&inquiry->findings, scene_file_scene(&inquiry->circles), inquiry->with_sequence);
    let_go(inquiry);
    return nullptr;
}

static Inquiry *begin_inquiry(CutScene scene, bool with_sequence) {
    Inquiry *inquiry = allocate(1, sizeof *inquiry);
    atomic_init(&inquiry->holders, 2);
    memcpy(inquiry->circles.fruit, scene.fruit, scene.fruit_count * sizeof(Circle));
    memcpy(inquiry->circles.bombs, scene.bombs, scene.bomb_count * sizeof(Circle));
    inquiry->circles.fruit_count = scene.fruit_count;
    inquiry->circles.bomb_count = scene.bomb_count;
    inquiry->with_sequence = with_sequence;
    pthread_t thread;
    if (pthread_create(&thread, nullptr, inquire, inquiry) != 0) {
        free(inquiry);
        return nullptr;
    }
    pthread_detach(thread);
    return inquiry;
}

void analyst_end(Analyst *analyst) {
    let_go(analyst->inquiry);
    analyst->inquiry = nullptr;
    analyst->unwanted = false;
}

void analyst_tick(Analyst *analyst, CutScene scene, bool with_sequence, bool patient) {
    if (analyst->inquiry && atomic_load(&analyst->inquiry->holders) == 1) {
        if (!analyst->unwanted) {
            analyst->findings = analyst->inquiry->findings;
            analyst->ready = true;
        }
        analyst_end(analyst);
    }
    if (!analyst->stale) {
        return;
    }
    if (patient || scene.fruit_count + scene.bomb_count <= CUT_SMALL_SCENE) {
        analyst->unwanted = analyst->inquiry != nullptr;
        find(&analyst->findings, scene, with_sequence);
        analyst->ready = true;
        analyst->stale = false;
    } else if (!analyst->inquiry) {
        analyst->inquiry = begin_inquiry(scene, with_sequence);
        analyst->stale = !analyst->inquiry;
    }
}

void analyst_forget(Analyst *analyst) {
    analyst->unwanted = analyst->inquiry != nullptr;
    analyst->findings = (Findings){};
    analyst->ready = false;
    analyst->stale = true;
}
