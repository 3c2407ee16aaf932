// Reads the tables of reference values in tests/data/: a line of heads, then rows of numbers.
#pragma once

constexpr int TABLE_MOST_ROWS = 64;
constexpr int TABLE_MOST_COLUMNS = 12;

typedef struct {
    int count;
    double rows[TABLE_MOST_ROWS][TABLE_MOST_COLUMNS];
} Table;

// Fails the test unless the file has exactly this many rows.
Table table_read(const char *path, int rows);
