// Measures of rotation, on seeded gradients whose answer is known by construction.
#include "physics/flow/derived/vortex.h"

#include "tests/pal/support.h"

static double draw(void) {
    return random_between(-1000000, 1000000) * 1e-6;
}

static flow_vector unit(flow_vector v) {
    const double length = sqrt(flow_dot(v, v));
    return (flow_vector){{v.along[0] / length, v.along[1] / length, v.along[2] / length}};
}

// Gives a gradient's components in a random right-handed frame, and that frame's third axis.
static flow_velocity_gradient turned(const double local[3][3], flow_vector *third) {
    flow_vector frame[3], any = {{draw(), draw(), draw()}};
    frame[0] = unit((flow_vector){{draw(), draw(), draw()}});
    frame[1] = unit(flow_cross(frame[0], any));
    frame[2] = *third = flow_cross(frame[0], frame[1]);
    flow_velocity_gradient gradient = {0};
    for (int a = 0; a < 3; a++)
        for (int b = 0; b < 3; b++)
            for (int m = 0; m < 3; m++)
                for (int n = 0; n < 3; n++)
                    gradient.of[a].along[b] += frame[m].along[a] * local[m][n] * frame[n].along[b];
    return gradient;
}

TEST(liutex_finds_the_rigid_rotation_under_any_shear_and_stretching) {
    for (int trial = 0; trial < 1000; trial++) {
        const double rate = 1.1 + draw(), shear = 1 + draw(), stretch = draw();
        const double local[3][3] = {
            {stretch, -rate, 0}, {rate + shear, stretch, 0}, {draw(), draw(), draw()}};
        flow_vector axis;
        const flow_liutex liutex = flow_liutex_of(turned(local, &axis));
        assert_true(fabs(liutex.magnitude - 2 * rate) < 1e-9);
        assert_true(fabs(flow_dot(liutex.axis, axis) - 1) < 1e-9);
    }
}

TEST(strain_and_rest_have_no_liutex) {
    flow_vector axis;
    const double strain[3][3] = {{1, 0.5, 0}, {0, -2, 0}, {0, 0, 0.3}}, rest[3][3] = {{0}};
    assert_true(flow_liutex_of(turned(strain, &axis)).magnitude == 0);
    assert_true(flow_liutex_of(turned(rest, &axis)).magnitude == 0);
}

TEST(the_q_criterion_does_not_depend_on_the_frame) {
    flow_vector axis;
    const double local[3][3] = {{1, -2, 0}, {2, 1, 0}, {0, 0, 0}}; // |Omega|^2 = 8, |S|^2 = 2, tr S = 2
    for (int trial = 0; trial < 100; trial++)
        assert_true(fabs(flow_q_criterion(turned(local, &axis)) - 4) < 1e-12);
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(liutex_finds_the_rigid_rotation_under_any_shear_and_stretching),
              cmocka_unit_test(strain_and_rest_have_no_liutex),
              cmocka_unit_test(the_q_criterion_does_not_depend_on_the_frame));
}
