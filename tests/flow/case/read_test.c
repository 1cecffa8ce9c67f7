// What the reader makes of good cases.
#include "physics/flow/case/reference.h"
#include "physics/flow/case/table.h"
#include "physics/flow/parameters/value.h"
#include "tests/flow/case/cases.h"

TEST(dialects_mean_the_same) {
    static const char *const dialects[] = {
        CASE_1D "m=99;riemann_solver=1;mapped_weno=T;dt=0.002",
        CASE_1D "m=99.0;riemann_solver=hll;mapped_weno=true;dt=2e-3;model_eqns=5eq;bc_x%end=extrapolated",
        CASE_1D "M=\"99\";Riemann_Solver=HLL;MAPPED_WENO=.true.;dt=2.d-3;fluid_pp( 1 ) % Gamma= 2.5 ",
        CASE_1D
        "m=9.9e1;riemann_solver=1.0;mapped_weno=t;dt=+.002;fluid_pp(1)%eos=ideal_gas;fluid_pp(1)%pi_inf=",
        CASE_1D
        "m=99;riemann_solver=1;mapped_weno=1;dt=0.002;viscous=F;fluid_pp(1)%Re(1)=100;format=silo;a_x=3"};
    for (int n = 0; n < COUNT_OF(dialects); n++) {
        test_case subject = case_read(dialects[n]);
        const flow_case *problem = &subject.problem;
        assert_string_equal(subject.messages, "");
        assert_int_equal(problem->axis[0].cells, 100);
        assert_int_equal(problem->riemann.kind, FLOW_HLL);
        assert_int_equal(problem->reconstruction.weights, FLOW_WENO_MAPPED);
        assert_true(problem->stepping.dt == 0.002 && problem->fluids.fluid[0].gamma == 2.5);
        assert_int_equal(problem->axis[0].boundary[1], FLOW_EXTRAPOLATED);
        case_release(&subject);
    }
}

TEST(numbers_keep_every_bit) {
    for (int n = 0; n < 200; n++) {
        const double dt = ldexp(pal_random_uniform(1, (uint64_t)n, 0), random_between(-60, 70));
        char settings[2048];
        snprintf(settings, sizeof settings, "%sdt=%.17g", CASE_1D, dt);
        test_case subject = case_read(settings);
        assert_true(subject.problem.stepping.dt == dt);
        case_release(&subject);
    }
}

#define MUSCL CASE_1D SECOND_FLUID "recon_type=muscl;weno_order=0;muscl_order=2;int_comp=thinc;"

TEST(defaults_are_those_of_mfc) {
    static const char *const cases[] = {MUSCL "muscl_lim=mc", MUSCL "muscl_lim=van_leer",
                                        MUSCL "muscl_lim=1;muscl_eps=0"};
    static const double epsilons[] = {1e-9, 1e-6, 0};
    for (int n = 0; n < COUNT_OF(cases); n++) {
        test_case subject = case_with_grid(cases[n]);
        const flow_reconstruction *scheme = &subject.problem.reconstruction;
        assert_true(scheme->muscl_epsilon == epsilons[n]);
        assert_true(scheme->sharpening_epsilon == 1e-4 && scheme->sharpening_beta == 1.6);
        case_release(&subject);
    }
}

static pal_status merge(const char *text, char **merged) {
    return case_json_merge(text, strlen(text), NULL, 0, merged);
}

TEST(files_may_be_as_editors_save_them) {
    char *plain = NULL, *saved = NULL;
    assert_ok(merge("{\"m\": 9, \"bc_x%beg\": -1}", &plain));
    assert_ok(merge("\xEF\xBB\xBF{\r\n\t\"M\": 9.0,\r\n\"BC_X%Beg \": -1, \"n\": null\r\n}\r\n", &saved));
    assert_string_equal(plain, saved);
    free(plain);
    free(saved);
}

TEST(malformed_files_are_explained) {
    char *merged = NULL;
    assert_refused(merge("{\"m\": 9,\n\"n\": }", &merged), PAL_BAD_INPUT, "line 2");
    assert_refused(merge("{\"m\": 9, \"m\": 10}", &merged), PAL_BAD_INPUT, "duplicate");
    assert_refused(merge("{\"m\": 9, \"M\": 10}", &merged), PAL_BAD_INPUT, "m is given twice");
    assert_refused(merge("{\"m\": 9, \"dt\": NaN}", &merged), PAL_BAD_INPUT, "\"dt\": NaN");
    assert_refused(merge("[1]", &merged), PAL_BAD_INPUT, "list");
    assert_refused(merge("", &merged), PAL_BAD_INPUT, "JSON object");
    assert_refused(merge("\xFF\xFE{", &merged), PAL_BAD_INPUT, "UTF-16");
    assert_refused(case_json_merge("{}", 2, (const char *[]){"dt"}, 1, &merged), PAL_BAD_INPUT, "KEY=VALUE");
    assert_refused(case_json_merge("{}", 2, (const char *[]){"dtt="}, 1, &merged), PAL_BAD_INPUT,
                   "dtt is no key");
}

TEST(each_row_of_the_table_is_sound) {
    for (const flow_section *const *section = flow_sections; *section; section++) {
        for (const flow_parameter *row = (*section)->parameters; row->key; row++) {
            double number = 0;
            if (row->fallback && row->type != FLOW_TEXT &&
                flow_value_parse(row, row->fallback, &number) != FLOW_VALUE_GOOD)
                fail_msg("the default of %s is out of its range", row->key);
            flow_key example;
            flow_key_nearest(row->key, strstr(row->key, "(2:") ? "(2(2" : "", &example);
            if (flow_table_look_up(example.text).parameter != row)
                fail_msg("%s is hidden by another row", row->key);
        }
    }
}

static char *reference(const char *word, bool markdown) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    flow_write_reference(stream, word, markdown);
    fclose(stream);
    return text;
}

TEST(the_reference_finds_a_key) {
    char *text = reference("bc_y%pres_out", false);
    assert_string_equal(text, "Boundaries\n  bc_[xyz]%pres_out: a number\n      The outflow's pressure.\n");
    free(text);
}

TEST(the_reference_page_is_current) {
    char *expected = reference("", true), *page = NULL;
    size_t capacity = 0;
    FILE *file = fopen("docs/parameters.md", "r");
    assert_non_null(file);
    const bool is_current = getdelim(&page, &capacity, '\0', file) > 0 && strcmp(page, expected) == 0;
    fclose(file);
    free(page);
    free(expected);
    if (!is_current) fail_msg("run: palflow params --markdown > docs/parameters.md");
}

int main(void) {
    RUN_TESTS(
        cmocka_unit_test(dialects_mean_the_same), cmocka_unit_test(numbers_keep_every_bit),
        cmocka_unit_test(defaults_are_those_of_mfc), cmocka_unit_test(files_may_be_as_editors_save_them),
        cmocka_unit_test(malformed_files_are_explained), cmocka_unit_test(each_row_of_the_table_is_sound),
        cmocka_unit_test(the_reference_finds_a_key), cmocka_unit_test(the_reference_page_is_current));
}
