#include "drivers/tracking/reference.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "drivers/tracking/commands.h"
#include "physics/tracking/simulate.h"

// Of the parameters, relative to themselves; of the covariance, relative to sigma_i sigma_j.
typedef struct {
    double parameters, covariance;
} difference;

// The benchmark's own hits are almost singular, which amplifies rounding.
static const difference benchmark_tolerance = {3e-4, 3e-2}, usual_tolerance = {1e-4, 3e-3};

static pal_status load(const char *path, json_t **root) {
    json_error_t error;
    *root = json_load_file(path, 0, &error);
    return *root ? PAL_OK : pal_fail(PAL_BAD_INPUT, "%s: %s", path, error.text);
}

static pal_status read_numbers(const json_t *object, const char *key, int count, float *numbers) {
    const json_t *list = json_object_get(object, key);
    for (int n = 0; n < count; n++) {
        if (!json_is_number(json_array_get(list, n)))
            return pal_fail(PAL_BAD_INPUT, "a track's \"%s\" must list %d numbers", key, count);
        numbers[n] = (float)json_number_value(json_array_get(list, n));
    }
    return PAL_OK;
}

static pal_status read_track(const json_t *object, p2z_track *track) {
    PAL_TRY(read_numbers(object, "par", TRACK_PARAMETERS, track->seed.state.parameter));
    PAL_TRY(read_numbers(object, "cov", TRACK_COVARIANCES, track->seed.state.covariance));
    const json_t *charge = json_object_get(object, "q"), *hits = json_object_get(object, "hits");
    if (!json_is_number(charge) || json_array_size(hits) < 1 || json_array_size(hits) > P2Z_MOST_JSON_LAYERS)
        return pal_fail(PAL_BAD_INPUT, "a track needs a charge \"q\" and 1 to %d \"hits\"",
                        P2Z_MOST_JSON_LAYERS);
    track->seed.charge = (float)json_number_value(charge);
    track->layers = (int)json_array_size(hits);
    for (int layer = 0; layer < track->layers; layer++) {
        float at[3] = {0}, error[3] = {0};
        PAL_TRY(read_numbers(json_array_get(hits, layer), "pos", 3, at));
        PAL_TRY(read_numbers(json_array_get(hits, layer), "cov", 3, error));
        track->hits[layer] = (track_hit){at[0], at[1], at[2], error[0], error[1], error[2]};
    }
    return PAL_OK;
}

pal_status p2z_read_template(const char *path, p2z_track *track) {
    json_t *root;
    PAL_TRY(load(path, &root));
    const pal_status status = read_track(json_object_get(root, "template"), track);
    json_decref(root);
    return status;
}

static pal_status fit_one(const track_layout *layout, const p2z_track *track, track_result *result) {
    track_batch *batch;
    PAL_TRY(layout->create(1, track->layers, &batch));
    layout->set(batch, 0, &track->seed, track->hits);
    pal_status status =
        track_send_fit_fetch(layout, batch, (track_model){TRACK_USUAL_TESLA, TRACK_BENCHMARK_JACOBIAN});
    if (status == PAL_OK) status = pal_wait();
    *result = layout->get(batch, 0);
    layout->destroy(batch);
    return status;
}

static double scaled_miss(double got, double expected, double scale) {
    const double miss = got == expected ? 0 : fabs((got - expected) / scale);
    return isnan(miss) ? INFINITY : miss;
}

static void widen(difference *worst, const track_state *got, const track_state *expected) {
    const float *covariance = expected->covariance;
    for (int i = 0; i < TRACK_PARAMETERS; i++) {
        const double value = expected->parameter[i];
        worst->parameters = fmax(worst->parameters, scaled_miss(got->parameter[i], value, value));
        for (int j = 0; j <= i; j++) {
            const double scale = sqrt((double)covariance[track_pair(i, i)] * covariance[track_pair(j, j)]);
            const int pair = track_pair(i, j);
            worst->covariance =
                fmax(worst->covariance, scaled_miss(got->covariance[pair], covariance[pair], scale));
        }
    }
}

static pal_status check_track(const json_t *object, size_t index, bool *matches) {
    p2z_track track = {0};
    track_state expected = {0};
    PAL_TRY(read_track(object, &track));
    PAL_TRY(read_numbers(object, "out_par", TRACK_PARAMETERS, expected.parameter));
    PAL_TRY(read_numbers(object, "out_cov", TRACK_COVARIANCES, expected.covariance));
    difference worst = {0, 0};
    *matches = true;
    for (int n = 0; n < TRACK_LAYOUTS; n++) {
        track_result result;
        PAL_TRY(fit_one(track_layouts[n], &track, &result));
        widen(&worst, &result.state, &expected);
        *matches &= result.status == TRACK_FITTED;
    }
    const char *kind = json_string_value(json_object_get(object, "kind"));
    const difference allowed = kind && strcmp(kind, "benchmark") == 0 ? benchmark_tolerance : usual_tolerance;
    *matches &= worst.parameters <= allowed.parameters && worst.covariance <= allowed.covariance;
    printf("track %2zu: parameters %.1e of %.0e, covariance %.1e of %.0e%s\n", index, worst.parameters,
           allowed.parameters, worst.covariance, allowed.covariance, *matches ? "" : "  DIFFERS");
    return PAL_OK;
}

static pal_status check_tracks(const json_t *tracks) {
    const size_t count = json_array_size(tracks);
    if (count == 0) return pal_fail(PAL_BAD_INPUT, "the reference lists no \"tracks\"");
    size_t failures = 0;
    for (size_t index = 0; index < count; index++) {
        bool matches = false;
        PAL_TRY(check_track(json_array_get(tracks, index), index, &matches));
        failures += !matches;
    }
    if (failures) return pal_fail(PAL_FAILED, "%zu of %zu tracks differ from the reference", failures, count);
    printf("%zu tracks match in every layout on %s\n", count, pal_backend_name());
    return PAL_OK;
}

pal_status p2z_check_reference(const char *path) {
    json_t *root;
    PAL_TRY(load(path, &root));
    const pal_status status = check_tracks(json_object_get(root, "tracks"));
    json_decref(root);
    return status;
}
