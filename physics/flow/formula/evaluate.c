#include "physics/flow/formula/terms.h"

#include <string.h>

int flow_formula_work(const flow_formula *formula) {
    return formula->count;
}

static void evaluate_term(const flow_term *term, const flow_strip *strip, flow_strip_values *work,
                          double *result) {
    const int count = term->varies & FLOW_ALONG_X ? strip->count : 1;
    if (term->operation) {
        const double *const operands[] = {work[term->operand[0]], work[term->operand[1]],
                                          work[term->operand[2]]};
        term->operation->apply(count, operands, result);
    } else if (term->varies == FLOW_ALONG_X) {
        memcpy(result, strip->x, (size_t)count * sizeof *result);
    } else {
        result[0] = term->varies == FLOW_ALONG_Y   ? strip->y
                    : term->varies == FLOW_ALONG_Z ? strip->z
                                                   : term->number;
    }
    const double first = result[0];
    for (int i = count; i < strip->count; i++) result[i] = first;
}

const double *flow_formula_evaluate(const flow_formula *formula, const flow_strip *strip, bool only_y_moved,
                                    flow_strip_values *work) {
    for (int t = 0; t < formula->count; t++)
        if (!only_y_moved || formula->term[t].varies & FLOW_ALONG_Y)
            evaluate_term(&formula->term[t], strip, work, work[t]);
    return work[formula->count - 1];
}
