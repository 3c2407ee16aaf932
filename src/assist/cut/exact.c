#include "assist/cut/margin.h"
#include "assist/cut/methods.h"
#include "assist/cut/survey.h"

// A margin, in the table's units, that outlasts being printed to twelve digits.
constexpr double PRINTABLE_MARGIN = 2e-11;

// A line that takes `count` fruit with room to spare, if there is one.
static bool find_roomy(CutTable *table, CutScene scene, int count, Level *level) {
    if (count >= table->least_cramped_count) {
        return false;
    }
    cut_table_load(table, scene, PRINTABLE_MARGIN);
    Search search = cut_search_begin(table->part_ceilings, table->count, count - 1);
    if (!cut_search_run(&search, table)) {
        table->least_cramped_count = count;
        return false;
    }
    *level = search.level;
    return true;
}

bool cut_choose_exact(CutTable *table, CutScene scene, CutLine *line) {
    cut_table_load(table, scene, 0);
    Search search = {.ceilings = table->left_ceilings};
    table->worth_surveying = table->worth_surveying && cut_survey_run(&search, table);
    cut_search_run(&search, table);
    if (search.count == 0) {
        return false;
    }
    Room room = cut_margin_widest(table, scene, search.level);

    // These fruit may line up only on a knife's edge, while as many others do it with room.
    if (room.margin < PRINTABLE_MARGIN && find_roomy(table, scene, search.count, &search.level)) {
        room = cut_margin_widest(table, scene, search.level);
    }
    *line = cut_table_line(table, room.middle);
    return true;
}
