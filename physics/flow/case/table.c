#include "physics/flow/case/table.h"

#include "physics/flow/parameters/settings.h"

#include <string.h>

static const char *next_pattern(const char *list) {
    list += strcspn(list, " ");
    return list + strspn(list, " ");
}

static bool is_listed(const char *list, const char *key, flow_key *spelling) {
    for (; *list; list = next_pattern(list))
        if (flow_key_matches(list, key, spelling)) return true;
    return false;
}

flow_key_meaning flow_table_look_up(const char *key) {
    flow_key_meaning meaning = {0};
    meaning.parameter = flow_find_parameter(flow_sections, key, &meaning.spelling);
    if (meaning.parameter) return meaning;
    for (const flow_unbuilt_feature *feature = flow_unbuilt_features; feature->title; feature++) {
        meaning.is_switch = is_listed(feature->switches, key, &meaning.spelling);
        if (!meaning.is_switch && !is_listed(feature->settings, key, &meaning.spelling)) continue;
        meaning.unbuilt = feature;
        break;
    }
    return meaning;
}

typedef struct {
    const char *key, *pattern;
    flow_key nearest;
    int edits;
} search;

static void consider(search *best, const char *list) {
    for (; *list; list = next_pattern(list)) {
        flow_key candidate;
        const int edits = flow_key_nearest(list, best->key, &candidate);
        if (edits < best->edits) *best = (search){best->key, list, candidate, edits};
    }
}

const char *flow_table_nearest(const char *key, flow_key *nearest) {
    search best = {.key = key, .edits = 2 + (int)strnlen(key, FLOW_KEY_SIZE) / 3};
    for (const flow_section *const *section = flow_sections; *section; section++)
        for (const flow_parameter *row = (*section)->parameters; row->key; row++) consider(&best, row->key);
    for (const flow_unbuilt_feature *feature = flow_unbuilt_features; feature->title; feature++) {
        consider(&best, feature->switches);
        consider(&best, feature->settings);
    }
    *nearest = best.nearest;
    return best.pattern;
}
