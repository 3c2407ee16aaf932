#include "scenes/lab/cut/errands.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/memory.h"
#include "scenes/lab/cut/bench.h"
#include "scenes/lab/dialog.h"
#include "scenes/lab/path_dialog.h"
#include "scenes/menus/title.h"
#include "store/file.h"

static void browse(Errands *errands, App *app, Errand errand, Phrase trouble) {
    errands->waiting = errand;
    errands->trouble = trouble;
    scenes_push(app, path_dialog(errand == ERRAND_BROWSE_TO_SAVE, &errands->path, errands->trouble,
                                 &errands->agreed));
}

// The dialog shows the folder already, and a long one would crowd out the number of a bad line.
static const char *without_folder(const Problem *problem, const char *path) {
    size_t length = path_file_name(path) - path;
    return problem->text + (strncmp(problem->text, path, length) == 0 ? length : 0);
}

// ---- Files ----

// Reading a pipe or a device might never end, and writing would replace it.
static bool is_plain_or_missing(const char *path, Problem *problem) {
    struct stat status;
    return stat(path, &status) != 0 || S_ISREG(status.st_mode) ||
           problem_say(problem, "%s is not a plain file", path);
}

void errands_remark(App *app, const SceneFile *file) {
    if (file->doubtful_line > 0) {
        Phrase remark = CONSOLE_FILL(app, "doubtful", words_number(file->doubtful_line).text);
        toasts_add(&app->toasts, ICON_NONE, remark.text);
    }
}

static void open_file(CutBench *bench, App *app) {
    const char *path = bench->errands.path.text;
    SceneFile *file = allocate(1, sizeof *file);
    Problem problem;
    if (!is_plain_or_missing(path, &problem) || !scene_file_load(file, path, &problem)) {
        browse(&bench->errands, app, ERRAND_BROWSE_TO_OPEN,
               CONSOLE_FILL(app, "not_opened", without_folder(&problem, path)));
    } else if (file->fruit_count + file->bomb_count == 0) {
        browse(&bench->errands, app, ERRAND_BROWSE_TO_OPEN,
               CONSOLE_FILL(app, "no_circles", path_file_name(path)));
    } else {
        sketch_fill(&bench->sketch, scene_file_scene(file));
        cut_bench_reframe(bench);
        bench->errands.home = bench->errands.path;
        errands_remark(app, file);
    }
    free(file);
}

// The usual folder is made when it is first needed; any other must be there already.
static bool write_sketch(const Sketch *sketch, const char *path, Problem *problem) {
    TypedPath folder = path_folder(path);
    if (strcmp(folder.text, path_usual_folder().text) == 0) {
        int lock = file_lock_folder(folder.text, problem);
        if (lock < 0) {
            return false;
        }
        close(lock);
    }
    return is_plain_or_missing(path, problem) &&
           scene_file_save(sketch_scene(sketch), path, problem);
}

static void save_file(CutBench *bench, App *app) {
    Errands *errands = &bench->errands;
    const char *path = errands->path.text;
    Problem problem;
    if (!write_sketch(&bench->sketch, path, &problem)) {
        browse(errands, app, ERRAND_BROWSE_TO_SAVE,
               CONSOLE_FILL(app, "not_saved", without_folder(&problem, path)));
        return;
    }
    stat(path, &errands->saved);
    errands->home = errands->path;
    bench->sketch.edited = false;
    toasts_add(&app->toasts, ICON_CHECK, CONSOLE_FILL(app, "saved", path_file_name(path)).text);
}

// Only what was last saved from this very sketch, and has not changed since, may go unasked.
static bool would_overwrite(const Errands *errands) {
    struct stat now;
    const struct stat *then = &errands->saved;
    return stat(errands->path.text, &now) == 0 && S_ISREG(now.st_mode) &&
           (now.st_dev != then->st_dev || now.st_ino != then->st_ino ||
            now.st_size != then->st_size || now.st_mtim.tv_sec != then->st_mtim.tv_sec ||
            now.st_mtim.tv_nsec != then->st_mtim.tv_nsec);
}

// The lock keeps two copies that close together from choosing the same name.
void errands_rescue(const Sketch *sketch) {
    Problem problem;
    int lock = file_lock_folder(path_usual_folder().text, &problem);
    TypedPath path = path_unused(path_usual_folder().text, "unsaved");
    if (lock >= 0 && scene_file_save(sketch_scene(sketch), path.text, &problem)) {
        fprintf(stderr, "carve: the Lab's unsaved scene is kept in %s\n", path.text);
    } else {
        fprintf(stderr, "carve: the Lab's unsaved scene is lost: %s\n", problem.text);
    }
    if (lock >= 0) {
        close(lock);
    }
}

// ---- Errands ----

static void carry_out(CutBench *bench, App *app, Errand errand) {
    Sketch *sketch = &bench->sketch;
    Errands *errands = &bench->errands;
    switch (errand) {
    case ERRAND_BROWSE_TO_OPEN:
        errands->path = path_folder(errands->path.text);
        browse(errands, app, errand, (Phrase){});
        return;
    case ERRAND_BROWSE_TO_SAVE:
        errands->path =
            errands->home.text[0] ? errands->home : path_unused(errands->path.text, "scene");
        browse(errands, app, errand, (Phrase){});
        return;
    case ERRAND_SAVE:
        save_file(bench, app);
        return;
    case ERRAND_OPEN:
        open_file(bench, app);
        return;
    case ERRAND_LEAVE:
        sketch->edited = false;
        scenes_replace_all(app, title_scene(app, GAME_FRUIT));
        return;
    case ERRAND_SCATTER:
        bench->scatter_seed = app_new_seed(app);
        sketch_scatter(sketch, bench->scatter_seed, (int)bench->scatter_count);
        break;
    case ERRAND_FOOL:
        sketch_fool_centres(sketch, app_new_seed(app));
        bench->view = CUT_VIEW_METHODS;
        break;
    case ERRAND_CLEAR:
        sketch_fill(sketch, (CutScene){});
        break;
    case ERRAND_KEEP_MOMENT:
        sketch_fill(sketch, airborne_scene(&bench->airborne));
        SDL_memcpy(sketch->looks, bench->airborne.numbers, sizeof bench->airborne.numbers);
        break;
    }
    cut_bench_reframe(bench);
}

void errands_request(CutBench *bench, App *app, Errand errand) {
    Errands *errands = &bench->errands;
    errands->waiting = errand;
    if (errand == ERRAND_SAVE && would_overwrite(errands)) {
        Phrase question = CONSOLE_FILL(app, "exists", path_file_name(errands->path.text));
        scenes_push(app, question_dialog(question, "replace", &errands->agreed));
    } else if (errand >= ERRAND_OPEN && bench->sketch.edited) {
        Phrase question = readout_words("%s", console_text(app, "unsaved"));
        scenes_push(app, question_dialog(question, "discard", &errands->agreed));
    } else {
        carry_out(bench, app, errand);
    }
}

void errands_tick(CutBench *bench, App *app) {
    Errand errand = bench->errands.waiting;
    if (!bench->errands.agreed) {
        return;
    }
    bench->errands.agreed = false;
    if (errand == ERRAND_BROWSE_TO_OPEN || errand == ERRAND_BROWSE_TO_SAVE) {
        errands_request(bench, app, errand == ERRAND_BROWSE_TO_OPEN ? ERRAND_OPEN : ERRAND_SAVE);
    } else {
        carry_out(bench, app, errand);
    }
}
