#include "cli/launch.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "cli/simulate.h"
#include "core/memory.h"
#include "scenes/lab/lab.h"
#include "scenes/loop.h"
#include "scenes/menus/title.h"
#include "scenes/play/play.h"

constexpr int LEAST_SIDE = 16;
constexpr int MOST_SIDE = 8192;
constexpr int MOST_OWN_FLAGS = 4;

typedef struct {
    AppOptions options;
    bool stats;
} Launching;

static bool read_size(const char *text, AppOptions *options) {
    char *cross = nullptr;
    char *end = nullptr;
    long width = strtol(text, &cross, 10);
    if (tolower((unsigned char)*cross) != 'x') {
        return false;
    }
    long height = strtol(cross + 1, &end, 10);
    if (*end || width < LEAST_SIDE || width > MOST_SIDE || height < LEAST_SIDE ||
        height > MOST_SIDE) {
        return false;
    }
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

// Reads a command's own flags, which `syntax` has, and those of the window.
static Call read_flags(Syntax syntax, Launching *launching, int argc, char **argv) {
    AppOptions *options = &launching->options;
    const char *size = nullptr;
    int language = -1;
    const Flag shared[] = {
        {"size", "WxH", "the window's size, for this run", .text = &size},
        {"fullscreen", .help = "fill the screen, for this run", .on = &options->fullscreen},
        {"mute", .help = "no sound, for this run", .on = &options->mute},
        {"lang", .help = "the language, for this run", .choice = &language,
         .choices = &LANGUAGE_CHOICE_NAMES[LANGUAGE_EN]},
        {"ticks", "N", "quit after N ticks of 1/60 s", .whole = &options->ticks, .least = 1,
         .most = 2e9},
        {"uncapped", .help = "one tick a frame, with no waiting", .on = &options->uncapped},
        {"screenshot", "FILE", "run --ticks ticks unseen, save a PNG and quit",
         .text = &options->screenshot},
        {"stats", .help = "on quitting, print a line of JSON about the run",
         .on = &launching->stats},
    };
    Flag flags[MOST_OWN_FLAGS + COUNT_OF(shared)];
    for (int i = 0; i < syntax.flag_count; i++) {
        flags[i] = syntax.flags[i];
    }
    memcpy(flags + syntax.flag_count, shared, sizeof shared);
    syntax.flags = flags;
    syntax.flag_count += COUNT_OF(shared);

    Call call = flags_read(&syntax, argc, argv);
    options->language = (LanguageChoice)(LANGUAGE_EN + language);
    if (call.proceed && size && !read_size(size, options)) {
        return (Call){.status = complain(STATUS_BAD_INPUT,
                                         "--size takes WxH, each from %d to %d, not '%s'",
                                         LEAST_SIDE, MOST_SIDE, size)};
    }
    return call;
}

static void print_stats(const App *app) {
    const FrameStats *stats = &app->stats;
    const Round *round = app->latest;
    Json json = json_begin();
    json_count(&json, "frames", stats->frames.count);
    json_count(&json, "ticks", stats->ticks);
    json_text(&json, "renderer", app->window.renderer_name);
    json_number(&json, "startup_ms", stats->startup * 1000);
    json_number(&json, "frame_ms_p50", durations_percentile(&stats->frames, 0.5) * 1000);
    json_number(&json, "frame_ms_p99", durations_percentile(&stats->frames, 0.99) * 1000);
    json_number(&json, "work_ms_p99", durations_percentile(&stats->work, 0.99) * 1000);
    json_bool(&json, "assist", round && round->assist);
    json_bool(&json, "autoplay", round && round->autoplay);
    if (round) {
        const char *player = round->autoplayed ? BOT_NAMES[BOT_BEST] : "none";
        simulate_write_round(&json, round->plan, player, &round->now);
    }
    json_end(&json);
}

// Opens the window on the scene that `first` makes, and runs to the end.
static Status launch(const Launching *launching, Scene (*first)(App *, void *), void *context) {
    Problem problem;
    App *app = app_open(launching->options, &problem);
    if (!app) {
        return complain(STATUS_FAILED, "%s", problem.text);
    }
    scenes_start(app, first(app, context));
    bool ran = loop_run(app, &problem);
    scenes_clear(app);
    if (launching->stats) {
        print_stats(app);
    }
    app_close(app);
    return ran ? STATUS_OK : complain(STATUS_FAILED, "%s", problem.text);
}

static Scene open_title(App *app, void *) {
    return title_scene(app, GAME_SKI);
}

Status launch_title_command(int argc, char **argv) {
    Launching launching = {};
    Syntax syntax = {.usage = "carve [options]",
                     .about = "Opens the title screen. --version prints the version."};
    Call call = read_flags(syntax, &launching, argc, argv);
    return call.proceed ? launch(&launching, open_title, nullptr) : call.status;
}

typedef struct {
    Kickoff kickoff;
    bool seeded;
} RoundWish;

static Scene open_round(App *app, void *context) {
    RoundWish *wish = context;
    if (!wish->seeded) {
        wish->kickoff.plan.seed = app_new_seed(app);
    }
    return play_scene(app, wish->kickoff);
}

static Status launch_round(GameKind game, const char *usage, int argc, char **argv) {
    Launching launching = {};
    RoundWish wish = {.kickoff.plan.game = game};
    Kickoff *kickoff = &wish.kickoff;
    const Flag flags[MOST_OWN_FLAGS] = {
        {"mode", .help = "the first by default", .choice = &kickoff->plan.mode,
         .choices = GAMES[game].mode_names},
        {"seed", "N", "the same seed gives the same waves or mountain", .seed = &kickoff->plan.seed,
         .given = &wish.seeded},
        {"assist", .help = "start with the assist on", .on = &kickoff->assist},
        {"autoplay", .help = "let the bot play, round after round", .on = &kickoff->autoplay},
    };
    Syntax syntax = {usage, "Goes straight into a round.", flags, COUNT_OF(flags), 0};
    Call call = read_flags(syntax, &launching, argc, argv);
    return call.proceed ? launch(&launching, open_round, &wish) : call.status;
}

Status launch_fruit_command(int argc, char **argv) {
    return launch_round(GAME_FRUIT, "carve fruit [options]", argc, argv);
}

Status launch_ski_command(int argc, char **argv) {
    return launch_round(GAME_SKI, "carve ski [options]", argc, argv);
}

typedef struct {
    LabBench bench;
    SceneFile *file; // both null if there is none
    const char *path;
} LabWish;

static Scene open_lab(App *app, void *context) {
    const LabWish *wish = context;
    return lab_scene(app, wish->bench, wish->file, wish->path);
}

static Status launch_lab(LabBench bench, Syntax syntax, int argc, char **argv) {
    Launching launching = {};
    Call call = read_flags(syntax, &launching, argc, argv);
    if (!call.proceed) {
        return call.status;
    }
    LabWish wish = {.bench = bench, .path = call.operand_count > 0 ? call.operands[0] : nullptr};
    wish.file = wish.path ? allocate(1, sizeof *wish.file) : nullptr;
    Problem problem;
    Status status = wish.path && !scene_file_load(wish.file, wish.path, &problem)
                        ? complain(STATUS_BAD_INPUT, "%s", problem.text)
                        : launch(&launching, open_lab, &wish);
    free(wish.file);
    return status;
}

Status launch_cut_bench_command(int argc, char **argv) {
    Syntax syntax = {"carve lab cut [options] [FILE]",
                     "Opens the Lab's cut bench, on a scene file if one is given.",
                     .most_operands = 1};
    return launch_lab(LAB_CUT, syntax, argc, argv);
}

Status launch_jump_bench_command(int argc, char **argv) {
    Syntax syntax = {.usage = "carve lab jump [options]", .about = "Opens the Lab's jump bench."};
    return launch_lab(LAB_JUMP, syntax, argc, argv);
}
