#include "scenes/lab/cut/bench.h"

constexpr double TICKS_A_STAR = 8.0;

const Ink CUT_INKS[CUT_METHOD_COUNT] = {
    [CUT_EXACT] = {.colour = TINT_BEST},
    [CUT_CENTRES] = {.colour = TINT_GOLD, .dash = 14},
    [CUT_FIXED] = {.colour = TINT_PINK, .dash = 5},
};

const char *const SEQUENCE_NAMES[FINDINGS_MOST_CUTS] = {"first", "second", "third", "fourth",
                                                        "fifth"};

const Ink SEQUENCE_INKS[FINDINGS_MOST_CUTS] = {
    {.colour = TINT_BEST}, {.colour = TINT_GOLD},  {.colour = TINT_PINK},
    {.colour = TINT_BLUE}, {.colour = TINT_GREEN},
};

static Phrase room(const App *app, const Cut *cut) {
    return CONSOLE_FILL(app, "room", readout_words("%.3g", cut->margin).text);
}

static Phrase duration(const App *app, double seconds) {
    return seconds < 1e-3
               ? CONSOLE_FILL(app, "microseconds", words_figure("%.1f", seconds * 1e6).text)
               : CONSOLE_FILL(app, "milliseconds", words_figure("%.1f", seconds * 1e3).text);
}

static Card *add_method(const CutBench *bench, const App *app, Readout *readout, CutMethod method) {
    const Findings *findings = &bench->analyst.findings;
    Card *card = readout_add(readout, app_named_text(app, "hint_method", CUT_METHOD_NAMES[method]),
                             CUT_INKS[method]);
    if (bench->analyst.ready) {
        card->figure = readout_whole(findings->cuts[method].count);
        card->detail = duration(app, findings->seconds[method]);
    }
    return card;
}

static void read_methods(const CutBench *bench, const App *app, Readout *readout) {
    const Cut *cuts = bench->analyst.findings.cuts;
    for (CutMethod method = 0; method < CUT_METHOD_COUNT; method++) {
        add_method(bench, app, readout, method);
    }
    Phrase best = readout_whole(cuts[CUT_EXACT].count),
           greedy = readout_whole(cuts[CUT_CENTRES].count);
    readout->caption = cuts[CUT_CENTRES].count < cuts[CUT_EXACT].count
                           ? CONSOLE_FILL(app, "about_fooled", best.text, greedy.text)
                           : CONSOLE_FILL(app, "about_methods", best.text);
}

static void read_sequence(const CutBench *bench, const App *app, Readout *readout) {
    const Findings *findings = &bench->analyst.findings;
    int total = 0;
    for (int i = 0; i < findings->sequence_count; i++) {
        readout_add(readout, console_text(app, SEQUENCE_NAMES[i]), SEQUENCE_INKS[i])->figure =
            readout_whole(findings->sequence[i].count);
        total += findings->sequence[i].count;
    }
    readout->caption = CONSOLE_FILL(app, "about_sequence", words_number(total).text,
                                    words_number(cut_bench_scene(bench).fruit_count).text);
}

static void read_margin(const CutBench *bench, const App *app, Readout *readout) {
    const Cut *cuts = bench->analyst.findings.cuts;
    for (CutMethod method = 0; method < CUT_METHOD_COUNT; method++) {
        Card *card = add_method(bench, app, readout, method);
        card->detail = cuts[method].count > 0 ? room(app, &cuts[method]) : (Phrase){};
    }
    readout_say(readout, app, "about_margin");
}

static Card *add_trial(const CutBench *bench, const App *app, Readout *readout, const char *name) {
    bool barred = bench->trial.bombs > 0;
    Card *card =
        readout_add(readout, console_text(app, name), (Ink){.colour = barred ? CORAL : CREAM});
    card->figure = readout_whole(bench->trial.count);
    card->detail = readout_words("%s", barred ? console_text(app, "barred") : "");
    return card;
}

static void read_tangent(const CutBench *bench, const App *app, Readout *readout) {
    Card *card = add_trial(bench, app, readout, "tangent");
    if (bench->trial.bombs == 0) {
        card->detail = readout_words("%.0f°", floor(bench->degree));
    }
    card = readout_add(readout, console_text(app, "best_round"), (Ink){GOLD, 0, MARKER_DISC});
    card->figure = readout_whole(orbit_best(&bench->orbit));
    add_method(bench, app, readout, CUT_EXACT);
    readout_say(readout, app, "about_tangent");
    readout->advice = console_text(app, "advice_tangent");
}

static void read_toss(const CutBench *bench, const App *app, Readout *readout) {
    read_methods(bench, app, readout);
    readout_say(readout, app, "about_toss");
    readout->advice = console_text(app, "advice_toss");
}

int cut_bench_stars(const CutBench *bench) {
    int best = bench->analyst.findings.cuts[CUT_EXACT].count;
    int count = bench->trial.bombs > 0 ? 0 : bench->trial.count;
    return count == 0 ? 0 : count >= best ? 3 : 3 * count >= 2 * best ? 2 : 1;
}

static void read_try(const CutBench *bench, const App *app, Readout *readout) {
    const Cut *best = &bench->analyst.findings.cuts[CUT_EXACT];
    Card *yours = add_trial(bench, app, readout, "try");
    Card *exact = add_method(bench, app, readout, CUT_EXACT);
    Card *mark = readout_add(readout, console_text(app, "mark"), (Ink){});
    mark->starred = true;
    mark->stars = lesser(bench->marked_ticks / TICKS_A_STAR - 1, cut_bench_stars(bench));
    readout->advice = console_text(app, "advice_try");
    if (bench->marked_ticks == 0) {
        yours->figure = bench->grip == GRIP_BLADE ? yours->figure : readout_whole(0);
        exact->figure = readout_words("?");
        exact->detail = (Phrase){};
        readout_say(readout, app, "about_try");
        return;
    }
    exact->detail = room(app, best);
    if (bench->trial.bombs > 0) {
        readout_say(readout, app, "mark_bomb");
        return;
    }
    yours->detail = bench->trial.count > 0 ? room(app, &bench->trial) : (Phrase){};
    readout->caption =
        cut_bench_stars(bench) == CARD_STARS
            ? CONSOLE_FILL(app, "mark_best", yours->figure.text)
            : CONSOLE_FILL(app, "mark_short", yours->figure.text, exact->figure.text);
}

static Card read_file(const CutBench *bench, const App *app) {
    const SceneFile *circles = &bench->sketch.circles;
    const char *name = path_file_name(bench->errands.home.text);
    return (Card){.name = name[0] ? name : console_text(app, "untitled"),
                  .detail = LANGUAGE_FILL(
                      &app->language, bench->sketch.edited ? "lab.contents_edited" : "lab.contents",
                      words_number(circles->fruit_count).text,
                      words_number(circles->bomb_count).text)};
}

void cut_bench_read(const CutBench *bench, const App *app, Readout *readout) {
    static void (*const readers[CUT_VIEW_COUNT])(const CutBench *, const App *, Readout *) = {
        read_methods, read_sequence, read_margin, read_tangent, read_toss, read_try};
    *readout = (Readout){.advice = console_text(app, "advice_edit")};
    if (bench->view != CUT_VIEW_TOSS) {
        readout->plate = read_file(bench, app);
    }
    readers[bench->view](bench, app, readout);

    bool sketching = bench->view != CUT_VIEW_TOSS && bench->view != CUT_VIEW_TRY;
    if (!bench->analyst.ready) {
        readout_say(readout, app, "solving");
    } else if (sketching && bench->analyst.findings.cuts[CUT_EXACT].count == 0) {
        readout_say(readout, app, cut_bench_scene(bench).fruit_count > 0 ? "walled_in" : "empty");
    }
    if (cut_bench_shrink(bench) < 1) {
        readout->advice = console_text(app, "crowded");
    }
}
