// The parameter table, for people.
#ifndef FLOW_CASE_REFERENCE_H
#define FLOW_CASE_REFERENCE_H

#include <stdbool.h>
#include <stdio.h>

// Writes the entries that mention a word, which may be a key or empty, and returns their number.
int flow_write_reference(FILE *stream, const char *word, bool markdown);

#endif
