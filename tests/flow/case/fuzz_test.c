// Mangles good cases. Each must be refused with a message or give a finite state; run with --config=sanitize,
// this also looks for bad memory accesses and undefined behaviour. FUZZ_ROUNDS lengthens the run.
#include "physics/flow/case/table.h"
#include "physics/flow/case/variables.h"
#include "physics/flow/initial/survey.h"
#include "tests/flow/case/cases.h"

#define PICK(array) (array)[random_between(0, COUNT_OF(array) - 1)]

static const char *const seeds[] = {
    CASE_1D SECOND_FLUID PATCH(1, "pres=2 + sin(x - xc)**2 if x < 0.5 else max(1, x, 5d-1)"),
    CASE_2D GAMMA_LAW "stretch_x=T;a_x=2;x_a=-1;x_b=0.5;" PATCH(1, "length_x=9"),
    CASE_2D SECOND_PATCH PATCH(2, "geometry=13") PATCH(2, "radius=0.2") PATCH(2, "smoothen=T")
        PATCH(2, "smooth_patch_id=1") PATCH(2, "smooth_coeff=1") PATCH(1, "hcid=280"),
    CASE_3D
    "m=9;n=7;p=5;simplex_perturb=T;simplex_params%perturb_dens(1)=T;simplex_params%perturb_dens_freq(1)=2;"
    "simplex_params%perturb_dens_scale(1)=0.1;" SECOND_PATCH PATCH(2, "geometry=10") PATCH(2, "radius=0.2")
        PATCH(2, "length_z=1")};

static const char *const values[] = {"",      "0",      "1",      "2",          "3",   "5",    "10",
                                     "14",    "255",    "-1",     "-8",         "0.5", "T",    "F",
                                     "1e308", "-1e308", "5e-324", "2147483647", "x/0", "sin(", "{}",
                                     "\"\"",  "%s%n",   "303",    "hllc",       "-17"};

static int rounds(void) {
    const char *wish = getenv("FUZZ_ROUNDS");
    return wish ? (int)strtol(wish, NULL, 10) : 1500;
}

static void assert_finite_or_refused(const flow_case *problem, const flow_grid *grid, pal_box cells) {
    const int variables = flow_variables_of(problem).count;
    flow_field q;
    assert_ok(flow_field_new(&q, PAL_HOST, "primitives", cells, variables));
    const bool accepted = flow_initial_primitives(problem, grid, cells, q) == PAL_OK;
    FOR_CELLS(cells, i, j, k)
        for (int v = 0; accepted && v < variables; v++) assert_true(isfinite(FLOW_AT(q, v, i, j, k)));
    PAL_FREE(&q);
}

// Returns whether the case got as far as an initial state.
static bool exercise(const char *json) {
    flow_case problem;
    flow_report report = {0};
    flow_grid grid = {0};
    const bool has_state = case_json_read(json, "/nonexistent", &problem, &report);
    assert_true(has_state || report.problems > 0);
    const pal_box cells = pal_box_of(problem.axis[0].cells, problem.axis[1].cells, problem.axis[2].cells);
    const bool runs = has_state && pal_box_volume(cells) < 20000 && flow_grid_new(&problem, &grid) == PAL_OK;
    if (runs) {
        flow_survey survey;
        assert_ok(flow_survey_initial_state(&problem, &grid, &survey));
        assert_finite_or_refused(&problem, &grid, cells);
    }
    flow_grid_free(&grid);
    flow_case_free(&problem);
    return runs;
}

static flow_key random_key(void) {
    int sections = 0, rows = 0;
    while (flow_sections[sections]) sections++;
    const flow_parameter *row = flow_sections[random_between(0, sections - 1)]->parameters;
    while (row[rows].key) rows++;
    char hint[32];
    snprintf(hint, sizeof hint, "(%d(%d(%d", random_between(1, 2), random_between(0, 3),
             random_between(-2, 2));
    flow_key key;
    flow_key_nearest(row[random_between(0, rows - 1)].key, hint, &key);
    return key;
}

TEST(odd_settings) {
    int ran = 0;
    for (int round = 0; round < rounds(); round++) {
        char settings[4096];
        int length = snprintf(settings, sizeof settings, "%s", PICK(seeds));
        for (int n = random_between(1, 3); n > 0; n--) {
            const flow_key key = random_key();
            if (flow_table_look_up(key.text).parameter)
                length += snprintf(settings + length, sizeof settings - (size_t)length, "%s=%s;", key.text,
                                   PICK(values));
        }
        char *json = case_as_json(settings);
        ran += exercise(json);
        free(json);
    }
    assert_in_range(ran, rounds() / 5, rounds() - 1);
}

TEST(odd_bytes) {
    static const char letters[] = "0123456789()%,*-+.:\"ed xyz#@\\\xC3";
    int ran = 0;
    for (int round = 0; round < rounds(); round++) {
        char *text = case_as_json(PICK(seeds)), *merged = NULL;
        const int length = (int)strlen(text);
        for (int n = random_between(1, 3); n > 0; n--) text[random_between(0, length - 1)] = PICK(letters);
        const int kept = random_between(0, 20) ? length : random_between(0, length);
        if (case_json_merge(text, (size_t)kept, NULL, 0, &merged) == PAL_OK) ran += exercise(merged);
        free(merged);
        free(text);
    }
    assert_true(ran > 0);
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(odd_settings), cmocka_unit_test(odd_bytes));
}
