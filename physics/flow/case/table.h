// The parameter table: every key that a case may have.
#ifndef FLOW_CASE_TABLE_H
#define FLOW_CASE_TABLE_H

#include "physics/flow/parameters/key.h"
#include "physics/flow/parameters/parameter.h"

extern const flow_section *const flow_sections[];          // in the order of reading, up to a NULL
extern const flow_unbuilt_feature flow_unbuilt_features[]; // up to one without a title

// What the table knows of a key. Of an unknown key it knows neither row nor feature.
typedef struct {
    flow_key spelling;
    const flow_parameter *parameter;
    const flow_unbuilt_feature *unbuilt;
    bool is_switch; // of the unbuilt feature
} flow_key_meaning;

flow_key_meaning flow_table_look_up(const char *key);

// The known key that is spelled most like an unknown one, and its pattern. NULL if none is close.
const char *flow_table_nearest(const char *key, flow_key *nearest);

#endif
