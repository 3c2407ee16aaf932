#include "assist/cut/margin.h"
#include "assist/cut/methods.h"
#include "assist/cut/survey.h"

// A margin, in the table's units, that outlasts being printed to twelve digits.
static const double printable_margin = 2e-11;

bool choose_exact(CutTable *table, CutScene scene, CutLine *line) {
    table_load(table, scene, 0);
    Search search = {.ceilings = table->left_ceilings};
    table->worth_surveying = table->worth_surveying && survey_run(&search, table);
    search_run(&search, table);
    if (search.count == 0) {
        return false;
    }
    Room room = margin_widest(table, scene, search.level);

    // If these fruit line up only on a knife's edge, as many others may do it with room to spare.
    if (room.margin < printable_margin) {
        table_load(table, scene, printable_margin);
        Search roomier = search_begin(table->part_ceilings, table->count, search.count - 1);
        if (search_run(&roomier, table)) {
            room = margin_widest(table, scene, roomier.level);
        }
    }
    *line = table_line(table, room.middle);
    return true;
}
