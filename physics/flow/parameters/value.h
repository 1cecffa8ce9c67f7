// Turns the text of a setting into the value that its row of the table allows.
#ifndef FLOW_PARAMETERS_VALUE_H
#define FLOW_PARAMETERS_VALUE_H

#include "physics/flow/parameters/parameter.h"

typedef enum {
    FLOW_VALUE_GOOD,
    FLOW_VALUE_NOT_A_NUMBER, // text, or what may be a formula
    FLOW_VALUE_BAD,
    FLOW_VALUE_UNBUILT
} flow_value_verdict;

// A switch gives 0 or 1.
flow_value_verdict flow_value_parse(const flow_parameter *parameter, const char *text, double *number);

// Reads a decimal literal without a sign, such as 2, .5, 1e-3 or 5d0. Returns its length, or 0.
int flow_value_literal(const char *text, double *number);

typedef struct {
    char text[768];
} flow_value_phrase;

// What a row allows, such as "a number in (0, 1]".
flow_value_phrase flow_value_describe(const flow_parameter *parameter);

#endif
