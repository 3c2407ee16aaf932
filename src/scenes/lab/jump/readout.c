#include "scenes/lab/jump/bench.h"

constexpr double AS_GOOD = 0.5; // points

const char *const STUDY_NAMES[STUDY_METHOD_COUNT] = {"global", "gradient", "two_stage", "neural"};
const char *const INTEGRATOR_NAMES[DRIFT_INTEGRATORS] = {[INTEGRATOR_RK4] = "rk4",
                                                         [INTEGRATOR_EULER] = "euler"};

const Ink STUDY_INKS[STUDY_METHOD_COUNT] = {
    [STUDY_GLOBAL] = {TINT_BEST, 0, MARKER_DIAMOND},
    [STUDY_GRADIENT] = {TINT_GOLD, 10, MARKER_DISC},
    [STUDY_TWO_STAGE] = {TINT_PINK, 4, MARKER_SQUARE},
    [STUDY_NEURAL] = {TINT_GREEN, 18, MARKER_TRIANGLE},
};

const Ink INTEGRATOR_INKS[DRIFT_INTEGRATORS] = {
    [INTEGRATOR_RK4] = {TINT_BEST, 0, MARKER_DIAMOND},
    [INTEGRATOR_EULER] = {TINT_GOLD, 0, MARKER_DISC},
};

const Ink NO_DRAG_INK = {TINT_PINK, 7, MARKER_NONE};

bool jump_flips_lumped(const Study *study) {
    return study->most_flips >= FLIP_INKS;
}

Ink jump_flips_ink(const Study *study, int flips) {
    static const Ink inks[FLIP_INKS] = {{TINT_BLUE, 0, MARKER_DISC},
                                        {TINT_GREEN, 0, MARKER_SQUARE},
                                        {TINT_GOLD, 0, MARKER_TRIANGLE},
                                        {TINT_PINK, 0, MARKER_DIAMOND},
                                        {RGB(0xb98cff), 0, MARKER_SQUARE}};
    return inks[lesser_int(flips, jump_flips_lumped(study) ? 1 : FLIP_INKS - 1)];
}

static Phrase tenths(double number) {
    return readout_words("%.1f", number);
}

static Card *add_jump(Readout *readout, const App *app, const char *name, Ink ink,
                      const Jump *jump) {
    Card *card = readout_add(readout, console_text(app, name), ink);
    card->figure = tenths(jump->score);
    card->detail = CONSOLE_FILL(app, "angle_and_hold", readout_words("%.2f", jump->angle).text,
                                readout_words("%.2f", jump->hold).text);
    return card;
}

static void add_measure(Readout *readout, const App *app, const char *name, Phrase figure) {
    readout_add(readout, console_text(app, name), (Ink){})->figure = figure;
}

static void read_chosen(const JumpBench *bench, const App *app, Readout *readout) {
    const Jump *jump = &bench->jump;
    bool best = bench->choice == CHOICE_BEST;
    add_jump(readout, app, best ? "best_jump" : "this_jump",
             best ? STUDY_INKS[STUDY_GLOBAL] : (Ink){CREAM, 0, MARKER_DISC}, jump);
    add_measure(readout, app, "distance", CONSOLE_FILL(app, "metres", tenths(jump->distance).text));
    add_measure(readout, app, "flips", readout_whole(jump->flips));
    add_measure(readout, app, "impact",
                CONSOLE_FILL(app, "metres_a_second", tenths(jump->impact).text));
    if (jump->risky) {
        readout->cards[readout->card_count - 1].detail =
            readout_words("%s", console_text(app, "risky"));
    }
}

static void read_flights(const JumpBench *bench, const App *app, Readout *readout) {
    read_chosen(bench, app, readout);
    readout_say(readout, app, "about_flights");
}

// The caption for when the climbers have stopped.
static Phrase verdict(const Study *study, const App *app) {
    double best = study->answers[STUDY_GLOBAL].jump.score;
    double gradient = best - study->answers[STUDY_GRADIENT].jump.score;
    double two_stage = best - study->answers[STUDY_TWO_STAGE].jump.score;
    if (lesser(gradient, two_stage) >= AS_GOOD) {
        return CONSOLE_FILL(app, "about_stuck", tenths(gradient).text, tenths(two_stage).text);
    }
    if (greater(gradient, two_stage) < AS_GOOD) {
        return readout_words("%s", console_text(app, "about_lucky"));
    }
    const char *name = STUDY_NAMES[gradient > two_stage ? STUDY_GRADIENT : STUDY_TWO_STAGE];
    return CONSOLE_FILL(app, "about_one_stuck", console_text(app, name),
                        tenths(greater(gradient, two_stage)).text);
}

static void read_searches(const JumpBench *bench, const App *app, Readout *readout) {
    const Study *study = &bench->study;
    bool climbing = false;
    for (int method = 0; method < study->method_count; method++) {
        const JumpAnswer *answer = &study->answers[method];
        Card *card = add_jump(readout, app, STUDY_NAMES[method], STUDY_INKS[method], &answer->jump);
        card->detail =
            CONSOLE_FILL(app, "angle_and_flights", readout_words("%.2f", answer->jump.angle).text,
                         words_number(answer->flights).text);
        climbing |= jump_bench_climbed(bench, method) < study->climbs[method].count;
    }
    readout->caption =
        climbing ? readout_words("%s", console_text(app, "about_climbing")) : verdict(study, app);
}

static void read_front(const JumpBench *bench, const App *app, Readout *readout) {
    read_chosen(bench, app, readout);
    readout_say(readout, app, "about_front");
    readout->advice = console_text(app, "advice_front");
}

// In the unit that suits it, since the errors span nine powers of ten.
static Phrase length(const App *app, double metres) {
    if (metres < 1e-6) {
        return CONSOLE_FILL(app, "millimetres", "< 0.001");
    }
    return metres < 0.01
               ? CONSOLE_FILL(app, "millimetres", readout_words("%.3f", metres * 1000).text)
               : CONSOLE_FILL(app, "metres", readout_words("%.2f", metres).text);
}

static void add_flight(const JumpBench *bench, const App *app, Readout *readout, const char *name,
                       Ink ink, const Arc *arc) {
    Card *card = readout_add(readout, console_text(app, name), ink);
    card->figure = CONSOLE_FILL(
        app, "metres", words_figure("%.2f", round(drift_distance(arc) * 100) / 100 + 0.0).text);
    card->detail = CONSOLE_FILL(app, "off_by", length(app, drift_error(&bench->drift, arc)).text);
}

static void read_steps(const JumpBench *bench, const App *app, Readout *readout) {
    for (int i = 0; i < DRIFT_INTEGRATORS; i++) {
        add_flight(bench, app, readout, INTEGRATOR_NAMES[i], INTEGRATOR_INKS[i],
                   &bench->drift.arcs[i][bench->step]);
    }
    add_flight(bench, app, readout, "no_drag", NO_DRAG_INK, &bench->drift.no_drag);
    readout->caption =
        CONSOLE_FILL(app, "about_steps", readout_words("%.2f", bench->jump.angle).text,
                     readout_words("%g", DRIFT_STEPS[bench->step]).text);
    readout->advice = console_text(app, "advice_steps");
}

void jump_bench_read(const JumpBench *bench, const App *app, Readout *readout) {
    static void (*const readers[JUMP_VIEW_COUNT])(const JumpBench *, const App *, Readout *) = {
        read_flights, read_searches, read_front, read_steps};
    *readout = (Readout){.advice = console_text(app, "advice_curve")};
    readers[bench->view](bench, app, readout);
}
