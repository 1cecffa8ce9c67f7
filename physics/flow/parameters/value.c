#include "physics/flow/parameters/value.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SPACES " \t\r\n"
#define DIGITS "0123456789"

typedef struct {
    const char *name;
    int name_length, value;
    bool unbuilt;
} choice;

// Takes the next of "1 3" or "hll=1 !hlld=4".
static bool next_choice(const char **list, choice *found) {
    const char *at = *list + strspn(*list, " ");
    if (!*at) return false;
    found->unbuilt = *at == '!';
    at += found->unbuilt;
    const size_t length = strcspn(at, "= ");
    found->name = at;
    found->name_length = at[length] == '=' ? (int)length : 0;
    char *end = NULL;
    found->value = (int)strtol(found->name_length ? at + length + 1 : at, &end, 10);
    *list = end;
    return true;
}

static bool is_word(const char *text, const char *word, size_t length) {
    return length > 0 && strncasecmp(text, word, length) == 0 &&
           !text[length + strspn(text + length, SPACES)];
}

int flow_value_literal(const char *text, double *number) {
    char copy[400];
    size_t length = strspn(text, DIGITS), digits = length;
    if (text[length] == '.') {
        digits += strspn(text + length + 1, DIGITS);
        length = digits + 1;
    }
    const size_t mantissa = length;
    if (text[length] && strchr("eEdD", text[length])) {
        const size_t start = length + 1 + (text[length + 1] == '+' || text[length + 1] == '-');
        if (isdigit((unsigned char)text[start])) length = start + strspn(text + start, DIGITS);
    }
    if (digits == 0 || length >= sizeof copy) return 0;
    memcpy(copy, text, length);
    copy[mantissa] = 'e';
    copy[length] = '\0';
    *number = strtod(copy, NULL);
    return (int)length;
}

static bool parse_number(const char *text, double *number) {
    const bool negative = *text == '-';
    text += negative || *text == '+';
    const int length = flow_value_literal(text, number);
    if (length == 0 || text[length + strspn(text + length, SPACES)]) return false;
    if (negative) *number = -*number;
    return true;
}

static flow_value_verdict parse_choice(const char *list, const char *text, double *number) {
    double given = 0;
    const bool numeric = parse_number(text, &given);
    for (choice option; next_choice(&list, &option);) {
        if (numeric ? given != option.value : !is_word(text, option.name, (size_t)option.name_length))
            continue;
        *number = option.value;
        return option.unbuilt ? FLOW_VALUE_UNBUILT : FLOW_VALUE_GOOD;
    }
    return FLOW_VALUE_BAD;
}

static bool within(const char *interval, double number) {
    if (!interval) return true;
    char *end = NULL;
    const double low = strtod(interval + 1, &end);
    const double high = strtod(end + 1, &end);
    return (*interval == '[' ? number >= low : number > low) &&
           (*end == ']' ? number <= high : number < high);
}

flow_value_verdict flow_value_parse(const flow_parameter *parameter, const char *text, double *number) {
    text += strspn(text, SPACES);
    switch (parameter->type) {
    case FLOW_TEXT: return FLOW_VALUE_NOT_A_NUMBER;
    case FLOW_SWITCH: return parse_choice("T=1 F=0 true=1 false=0 .true.=1 .false.=0", text, number);
    case FLOW_CHOICE: return parse_choice(parameter->range, text, number);
    default: break;
    }
    if (!parse_number(text, number))
        return parameter->type == FLOW_FORMULA ? FLOW_VALUE_NOT_A_NUMBER : FLOW_VALUE_BAD;
    const bool whole = *number == floor(*number) && fabs(*number) < INT_MAX;
    if (!isfinite(*number) || (parameter->type == FLOW_INTEGER && !whole)) return FLOW_VALUE_BAD;
    return within(parameter->range, *number) ? FLOW_VALUE_GOOD : FLOW_VALUE_BAD;
}

static flow_value_phrase describe_choices(const char *list) {
    flow_value_phrase phrase = {"one of"};
    const char *separator = " ";
    for (choice option; next_choice(&list, &option);) {
        if (option.unbuilt) continue;
        const size_t used = strlen(phrase.text);
        snprintf(phrase.text + used, sizeof phrase.text - used,
                 option.name_length ? "%s%.*s (%d)" : "%s%.*s%d", separator, option.name_length, option.name,
                 option.value);
        separator = ", ";
    }
    return phrase;
}

flow_value_phrase flow_value_describe(const flow_parameter *parameter) {
    static const char *const nouns[] = {[FLOW_SWITCH] = "T or F",
                                        [FLOW_INTEGER] = "an integer",
                                        [FLOW_REAL] = "a number",
                                        [FLOW_FORMULA] = "a formula or a number",
                                        [FLOW_TEXT] = "text"};
    if (parameter->type == FLOW_CHOICE) return describe_choices(parameter->range);
    flow_value_phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s%s%s", nouns[parameter->type],
             parameter->range ? " in " : "", parameter->range ? parameter->range : "");
    return phrase;
}
