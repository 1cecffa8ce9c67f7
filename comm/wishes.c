#include "comm/wishes.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static int count_items(const char *list) {
    int count = 1;
    for (const char *comma = list; (comma = strchr(comma, ',')); comma++) count++;
    return count;
}

// Reads a list's next number, and steps over the comma after it.
static bool read_number(const char **list, double *number) {
    char *end;
    *number = strtod(*list, &end);
    const bool found = end != *list && (*end == ',' || *end == '\0');
    *list = end + (*end == ',');
    return found;
}

static bool read_count(const char **list, int *count) {
    double number;
    if (!read_number(list, &number) || !(number >= 0 && number <= INT_MAX) || number != floor(number))
        return false;
    *count = (int)number;
    return true;
}

static pal_status set_slabs(comm_wishes *wishes, int axis, int slabs) {
    int *known = &wishes->split[axis].slabs;
    if (*known && slabs && *known != slabs)
        return pal_fail(PAL_BAD_INPUT, "the options ask for both %d and %d slabs along %c", *known, slabs,
                        "xyz"[axis]);
    if (slabs) *known = slabs;
    return PAL_OK;
}

pal_status comm_wish_ranks(comm_wishes *wishes, const char *text) {
    const int count = count_items(text);
    const char *list = text;
    int slabs[3] = {1, 1, 1};
    bool valid = count <= 3;
    for (int axis = 0; valid && axis < count; axis++) valid = read_count(&list, &slabs[axis]);
    const double ranks = (double)slabs[0] * slabs[1] * slabs[2];
    if (!valid || ranks > INT_MAX || (count == 1 && ranks == 0))
        return pal_fail(PAL_BAD_INPUT, "--ranks is \"%s\"; give a count, or slabs per axis as in 2,0,4",
                        text);
    if (ranks > 0) wishes->ranks = (int)ranks;
    for (int axis = 0; count > 1 && axis < 3; axis++) PAL_TRY(set_slabs(wishes, axis, slabs[axis]));
    return PAL_OK;
}

// Reads "AXIS=", and finds the axis's split if no list has been given for it.
static pal_status read_axis(comm_wishes *wishes, const char *text, int more_slabs, comm_axis_split **split) {
    if (text[0] < 'x' || text[0] > 'z' || text[1] != '=')
        return pal_fail(PAL_BAD_INPUT, "\"%s\" must start with x=, y= or z=", text);
    *split = &wishes->split[text[0] - 'x'];
    if ((*split)->cuts || (*split)->weights)
        return pal_fail(PAL_BAD_INPUT, "%c has more than one list of cuts or weights", text[0]);
    return set_slabs(wishes, text[0] - 'x', count_items(text) + more_slabs);
}

pal_status comm_wish_cuts(comm_wishes *wishes, const char *text) {
    comm_axis_split *split = wishes->split;
    PAL_TRY(read_axis(wishes, text, 1, &split));
    int *cuts = calloc(split->slabs, sizeof *cuts);
    split->cuts = cuts;
    if (!cuts) return pal_fail(PAL_NO_MEMORY, "no room for the cuts");
    const char *list = text + 2;
    for (int n = 0; n < split->slabs - 1; n++)
        if (!read_count(&list, &cuts[n]))
            return pal_fail(PAL_BAD_INPUT, "--cuts is \"%s\"; give cell indices, as in x=100,250", text);
    return PAL_OK;
}

pal_status comm_wish_weights(comm_wishes *wishes, const char *text) {
    comm_axis_split *split = wishes->split;
    PAL_TRY(read_axis(wishes, text, 0, &split));
    double *weights = calloc(split->slabs, sizeof *weights);
    split->weights = weights;
    if (!weights) return pal_fail(PAL_NO_MEMORY, "no room for the weights");
    const char *list = text + 2;
    for (int n = 0; n < split->slabs; n++)
        if (!read_number(&list, &weights[n]))
            return pal_fail(PAL_BAD_INPUT, "--weights is \"%s\"; give numbers, as in z=1,1.5,1", text);
    return PAL_OK;
}

void comm_wishes_free(comm_wishes *wishes) {
    for (int axis = 0; axis < 3; axis++) {
        free((void *)wishes->split[axis].cuts);
        free((void *)wishes->split[axis].weights);
    }
    *wishes = (comm_wishes){0};
}
