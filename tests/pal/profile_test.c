// The profile, the trace and the tuner.
#include <jansson.h>
#include <unistd.h>

#include "tests/pal/support.h"

enum { STEPS = 1500, CELLS = 40 * 30 * 20 }; // more steps than one batch of timings

static const char awkward_name[] = "a \"region\"\\\n%s";

static void run_steps(void) {
    ints x;
    pal_graph graph = {NULL};
    int total = 0;
    assert_ok(PAL_NEW(&x, "x", pal_range_of(CELLS)));
    pal_region_begin(awkward_name);
    for (int n = 0; n < STEPS; n++)
        PAL_GRAPH(&graph, 0) {
            PAL_FOR1D("step", pal_range_of(2), i) {
                PAL_AT(x, i) += 1;
            };
        }
    for (int n = 0; n < 30; n++)
        PAL_FOR3D("box step", pal_box_of(40, 30, 20), i, j, k) {
            PAL_AT(x, i + 40 * (j + 30 * k)) += 1;
        };
    pal_region_end();
    PAL_REDUCE1D("total", PAL_RANGE(x, 0), i, pal_sum_int32, sum, &total) {
        *sum += PAL_AT(x, i);
    };
    assert_int_equal(total, 2 * STEPS + 30 * CELLS);
    pal_graph_free(&graph);
    PAL_FREE(&x);
}

static void run_with(const char *variable, const char *value) {
    assert_ok(pal_finalize());
    setenv(variable, value, 1);
    run_steps();
    assert_ok(pal_finalize());
    unsetenv(variable);
}

static const char *read_file(const char *path) {
    static char text[4096];
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

typedef struct {
    int steps, regions;
    double last_start, in_steps, in_region;
} heard;

static void listen_to(const pal_timing *timing, void *context) {
    heard *so_far = (heard *)context;
    assert_int_equal(timing->device_bytes, CELLS * sizeof(int));
    if (!timing->is_kernel) {
        so_far->regions++;
        so_far->in_region = timing->seconds;
    } else if (strcmp(timing->name, "step") == 0) {
        assert_true(timing->start > so_far->last_start);
        so_far->steps++;
        so_far->last_start = timing->start;
        so_far->in_steps += timing->seconds;
    }
}

TEST(a_tool_hears_of_every_kernel_and_region) {
    heard all = {0, 0, -1, 0, 0};
    assert_ok(pal_profile_listen(listen_to, &all));
    run_steps();
    assert_ok(pal_profile_listen(NULL, NULL));
    assert_true(all.steps == STEPS && all.regions == 1);
    assert_true(all.in_steps > 0 && all.in_steps < all.in_region);
    pal_region_end();
    assert_refused(pal_wait(), PAL_BAD_INPUT, "no pal_region_begin");
}

TEST(the_table_counts_calls_and_memory) {
    const int console = dup(STDERR_FILENO);
    FILE *table = fopen("table", "w");
    dup2(fileno(table), STDERR_FILENO);
    run_with("PAL_PROFILE", "1");
    dup2(console, STDERR_FILENO);
    fclose(table);
    const char *text = read_file("table"), *row = strstr(text, "\nstep ");
    assert_true(row && strtol(row + strlen("\nstep "), NULL, 10) == STEPS);
    assert_non_null(strstr(text, "peak memory: 0.1 MB device"));
}

TEST(the_trace_is_json_with_an_event_for_each_launch) {
    char path[64];
    run_with("PAL_TRACE", "trace");
    snprintf(path, sizeof path, "trace.%ld.json", (long)getpid());
    json_t *events = json_load_file(path, 0, NULL);
    assert_int_equal(json_array_size(events), 1 + STEPS + 30 + 2);
    const json_t *region = json_array_get(events, 1 + STEPS + 30);
    assert_string_equal(json_string_value(json_object_get(region, "name")), awkward_name);
    assert_true(json_number_value(json_object_get(region, "dur")) > 0);
    json_decref(events);
}

TEST(tuning_keeps_results_and_its_choices) {
    if (backend_is("check")) skip(); // it has no shapes
    run_with("PAL_TUNE", "shapes");
    char *first = strdup(read_file("shapes"));
    assert_non_null(strstr(first, " box step\n"));
    run_with("PAL_TUNE", "shapes");
    const char *second = read_file("shapes");
    assert_int_equal(strlen(first), strlen(second));
    for (const char *line = strtok(first, "\n"); line; line = strtok(NULL, "\n"))
        assert_non_null(strstr(second, line));
    free(first);
}

TEST(another_file_is_refused_as_shapes_and_left_alone) {
    FILE *file = fopen("notes", "w");
    fputs("1 2 precious\n", file);
    fclose(file);
    assert_ok(pal_finalize());
    setenv("PAL_TUNE", "notes", 1);
    assert_refused(pal_initialize(0), PAL_BAD_INPUT, "notes:1: expected six numbers");
    unsetenv("PAL_TUNE");
    assert_ok(pal_finalize());
    assert_string_equal(read_file("notes"), "1 2 precious\n");
}

int main(void) {
    const char *folder = getenv("TEST_TMPDIR");
    if (!folder || chdir(folder) != 0) return 1;
    RUN_TESTS(cmocka_unit_test(a_tool_hears_of_every_kernel_and_region),
              cmocka_unit_test(the_table_counts_calls_and_memory),
              cmocka_unit_test(the_trace_is_json_with_an_event_for_each_launch),
              cmocka_unit_test(tuning_keeps_results_and_its_choices),
              cmocka_unit_test(another_file_is_refused_as_shapes_and_left_alone));
}
