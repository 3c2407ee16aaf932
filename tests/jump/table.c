#include "jump/table.h"

#include <stdio.h>
#include <stdlib.h>

#include "support/check.h"

Table table_read(const char *path, int rows) {
    Table table = {};
    char line[512];
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_non_null(fgets(line, sizeof line, file));
    for (; table.count < TABLE_MOST_ROWS && fgets(line, sizeof line, file); table.count++) {
        char *rest = line;
        for (int column = 0; column < TABLE_MOST_COLUMNS; column++) {
            table.rows[table.count][column] = strtod(rest, &rest);
        }
    }
    fclose(file);
    assert_int_equal(table.count, rows);
    return table;
}
