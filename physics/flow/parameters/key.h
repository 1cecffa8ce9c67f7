// Keys, and the patterns of the parameter table that stand for them. A pattern ends at a space.
#ifndef FLOW_PARAMETERS_KEY_H
#define FLOW_PARAMETERS_KEY_H

#include <stdarg.h>
#include <stdbool.h>

enum { FLOW_KEY_SIZE = 96 };

typedef struct {
    char text[FLOW_KEY_SIZE];
} flow_key;

// Fills each `@` with an axis, from 0, and each index with an int.
flow_key flow_key_of(const char *pattern, ...);
flow_key flow_key_from(const char *pattern, va_list arguments);

// The text of a key, for the length of one call: FLOW_KEY("bc_@%vel_in(#)", 1, 3) is "bc_y%vel_in(3)".
#define FLOW_KEY(...) (flow_key_of(__VA_ARGS__).text)

// Whether a key fits a pattern, whatever its letter case and spaces. If so, gives the table's spelling.
bool flow_key_matches(const char *pattern, const char *key, flow_key *spelling);

// The key of a pattern that is fewest edits away from `key`, and that number.
int flow_key_nearest(const char *pattern, const char *key, flow_key *nearest);

#endif
