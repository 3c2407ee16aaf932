#include "cli/solve_cut.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "cli/json.h"
#include "core/memory.h"
#include "store/scene_file.h"

static const char ABOUT[] =
    "Finds the straight line that meets the most fruit and no bomb, and prints one line of\n"
    "JSON for each FILE. A FILE of - is standard input.\n"
    "\n"
    "A scene has one circle a line, `fruit X Y R` or `bomb X Y R`, with fields parted by\n"
    "spaces, tabs, commas or semicolons. # starts a comment.\n"
    "\n"
    "Limits: 10,000 circles, 16 MB, 4,096 bytes a line, numbers within ±1e15, R above 0.";

typedef struct {
    int method, most_cuts;
    SceneFile file;
    Cut cuts[CUT_MOST_CIRCLES]; // each takes a fruit, so there are never more
    int taken_by[CUT_MOST_CIRCLES];
} Job;

static void print_point(Json *json, const char *key, Vec2 point) {
    json_open_list(json, key);
    json_number(json, nullptr, point.x);
    json_number(json, nullptr, point.y);
    json_close_list(json);
}

static void print_cut(Json *json, const Job *job, int index) {
    const Cut *cut = &job->cuts[index];
    json_open_object(json, nullptr);
    json_count(json, "count", cut->count);
    json_open_list(json, "fruit");
    for (int i = 0; i < job->file.fruit_count; i++) {
        if (job->taken_by[i] == index) {
            json_count(json, nullptr, i);
        }
    }
    json_close_list(json);
    print_point(json, "from", cut->stroke.from);
    print_point(json, "to", cut->stroke.to);
    json_number(json, "margin", cut->margin);
    json_close_object(json);
}

static bool solve_file(Job *job, const char *path, Problem *problem) {
    bool piped = strcmp(path, "-") == 0;
    const char *name = piped ? "standard input" : path;
    if (!(piped ? scene_file_read(&job->file, stdin, name, problem)
                : scene_file_load(&job->file, path, problem))) {
        return false;
    }
    if (job->file.doubtful_line > 0) {
        complain(STATUS_OK, "%s:%d: %s", name, job->file.doubtful_line, job->file.doubt);
    }
    if (job->file.fruit_count + job->file.bomb_count == 0) {
        complain(STATUS_OK, "%s has no line like `fruit X Y R` or `bomb X Y R`", name);
    }
    int count = cut_sequence(scene_file_scene(&job->file), (CutMethod)job->method, job->cuts,
                             job->most_cuts, job->taken_by);
    Json json = json_begin();
    json_text(&json, "file", path);
    json_text(&json, "method", CUT_METHOD_NAMES[job->method]);
    json_open_list(&json, "cuts");
    for (int i = 0; i < count; i++) {
        print_cut(&json, job, i);
    }
    json_close_list(&json);
    json_end(&json);
    return true;
}

Status solve_cut_command(int argc, char **argv) {
    int method = CUT_EXACT;
    int most_cuts = 1;
    const Flag flags[] = {
        {"method", .help = "how to search (default exact)", .choice = &method,
         .choices = CUT_METHOD_NAMES},
        {"cuts", "K", "the greedy sequence's most cuts (default 1)", .whole = &most_cuts,
         .least = 1, .most = INT_MAX},
    };
    Syntax syntax = {"carve solve cut [options] FILE...", ABOUT, flags, COUNT_OF(flags), INT_MAX};
    Call call = flags_read(&syntax, argc, argv);
    if (!call.proceed) {
        return call.status;
    }
    if (call.operand_count == 0) {
        return complain(STATUS_BAD_INPUT, "name a scene FILE, or - for standard input");
    }

    Job *job = allocate(1, sizeof *job);
    job->method = method;
    job->most_cuts = most_cuts;
    Status status = STATUS_OK;
    for (int i = 0; i < call.operand_count && !ferror(stdout); i++) {
        Problem problem;
        if (!solve_file(job, call.operands[i], &problem)) {
            status = complain(STATUS_BAD_INPUT, "%s", problem.text);
        }
    }
    free(job);
    return status;
}
