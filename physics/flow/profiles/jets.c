// Round Mach 10 jets that enter along x at x = 0, into gas of the same density.
#include "physics/flow/parameters/input.h"
#include "physics/flow/profiles/profile.h"

// Falls from 1 to 0 between s = 0 and 1, with every derivative continuous.
static double fade(double s) {
    return s <= 0 ? 1 : s >= 1 ? 0 : 1 / (1 + exp(1 / (1 - s) - 1 / s));
}

static void blow(const flow_site *site, double share, double coflow_mach, double *q) {
    const double sound_speed = sqrt(1.4 * 0.4), trace = 1e-6;
    q[site->at.momentum] = (10 * share + coflow_mach) * sound_speed;
    q[site->at.momentum + 1] = q[site->at.momentum + 2] = 0;
    q[0] = 1;
    if (site->at.fractions > 1) flow_mix_two(site, q, trace + (1 - 2 * trace) * share, 1, 1);
}

static void jet(const flow_site *site, double *q) {
    const double share = fade(hypot(site->y, site->z) - 1) * fade(site->x);
    blow(site, share, 0, q);
    q[site->at.energy] = 1 + 2 * share;
}

static void jets(const flow_site *site, double *q) {
    const flow_numbers *list = &site->patch->data;
    double share = 0;
    for (size_t n = 0; n < list->count && site->x < 3; n += 3)
        share +=
            fade((hypot(site->y - list->value[n], site->z - list->value[n + 1]) - list->value[n + 2]) / 3);
    share *= fade(site->x / 3);
    blow(site, share, 2.5, q);
    q[site->at.energy] = 0.4 + 0.8 * share;
}

// Each row of jets.csv is a jet's y, z and radius, and njet.txt says how many to take.
static void read_jets(flow_reader *in, flow_case *problem, int n) {
    const flow_key key = flow_key_of("patch_icpp(#)%hcid", n);
    flow_numbers *list = &problem->patch[n - 1].data;
    if (flow_read_numbers(in, key.text, "njet.txt", 1, list) == 0) return;
    const double wanted = list->value[0];
    list->count = 0;
    const size_t rows = flow_read_numbers(in, key.text, "jets.csv", 3, list);
    if (wanted >= 0 && wanted <= (double)rows)
        list->count = 3 * (size_t)wanted;
    else
        flow_refuse(in, key.text, "njet.txt asks for %g jets, but jets.csv has %zu", wanted, rows);
}

const flow_profile flow_jet_profile = {.dimensions = 3, .apply = jet};
const flow_profile flow_jets_profile = {.dimensions = 3, .apply = jets, .read = read_jets};
