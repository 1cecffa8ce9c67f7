#include "physics/flow/formula/terms.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#define OPERATIONS(OPERATION)                                                                                \
    OPERATION(add, "+", 2, a + b)                                                                            \
    OPERATION(subtract, "-", 2, a - b)                                                                       \
    OPERATION(multiply, "*", 2, (a) * (b))                                                                   \
    OPERATION(divide, "/", 2, a / b)                                                                         \
    OPERATION(power, "**", 2, b == 2 ? (a) * (a) : pow(a, b))                                                \
    OPERATION(negate, "(-)", 1, -a)                                                                          \
    OPERATION(less, "<", 2, a < b)                                                                           \
    OPERATION(at_most, "<=", 2, a <= b)                                                                      \
    OPERATION(greater, ">", 2, a > b)                                                                        \
    OPERATION(at_least, ">=", 2, a >= b)                                                                     \
    OPERATION(choose, "(if)", 3, b != 0 ? a : c)                                                             \
    OPERATION(sin, "sin", 1, sin(a))                                                                         \
    OPERATION(cos, "cos", 1, cos(a))                                                                         \
    OPERATION(tan, "tan", 1, tan(a))                                                                         \
    OPERATION(asin, "asin", 1, asin(a))                                                                      \
    OPERATION(acos, "acos", 1, acos(a))                                                                      \
    OPERATION(atan, "atan", 1, atan(a))                                                                      \
    OPERATION(atan2, "atan2", 2, atan2(a, b))                                                                \
    OPERATION(sinh, "sinh", 1, sinh(a))                                                                      \
    OPERATION(cosh, "cosh", 1, cosh(a))                                                                      \
    OPERATION(tanh, "tanh", 1, tanh(a))                                                                      \
    OPERATION(exp, "exp", 1, exp(a))                                                                         \
    OPERATION(log, "log", 1, log(a))                                                                         \
    OPERATION(log10, "log10", 1, log10(a))                                                                   \
    OPERATION(sqrt, "sqrt", 1, sqrt(a))                                                                      \
    OPERATION(erf, "erf", 1, erf(a))                                                                         \
    OPERATION(abs, "abs", 1, fabs(a))                                                                        \
    OPERATION(min, "min", 2, a < b || isnan(a) ? a : b)                                                      \
    OPERATION(max, "max", 2, a > b || isnan(a) ? a : b)                                                      \
    OPERATION(mod, "mod", 2, fmod(a, b))                                                                     \
    OPERATION(sign, "sign", 2, copysign(a, b))

#define DEFINE(function, name, arity, value)                                                                 \
    static void apply_##function(int count, const double *const operand[3], double *restrict result) {       \
        for (int i = 0; i < count; i++) {                                                                    \
            const double a = operand[0][i], b = operand[(arity) > 1][i], c = operand[(arity)-1][i];          \
            (void)b, (void)c;                                                                                \
            result[i] = value;                                                                               \
        }                                                                                                    \
    }
OPERATIONS(DEFINE)

#define ROW(function, name, arity, value) {name, arity, apply_##function},
static const flow_operation operations[] = {OPERATIONS(ROW){0}};

const flow_operation *flow_operation_named(const char *name, size_t length) {
    for (const flow_operation *operation = operations; operation->name; operation++)
        if (strlen(operation->name) == length && strncasecmp(operation->name, name, length) == 0)
            return operation;
    return NULL;
}
