// A team's reductions on a CPU: a vector phase collects the values, and a loop joins them.
#ifndef PAL_BACKEND_CPU_TEAM_REDUCE_H
#define PAL_BACKEND_CPU_TEAM_REDUCE_H

#define PAL_CPU_COLLECT_(op, total, lane, lanes, value)                                                      \
    const pal_lanes total##_lanes_ = lanes;                                                                  \
    op total##_values_[PAL_CPU_LANE_SLOTS];                                                                  \
    total##_values_[0] = op##_identity();                                                                    \
    PAL_LANES(lane, total##_lanes_) total##_values_[lane - total##_lanes_.first] = value

// Folding the upper half onto the lower vectorises.
#define PAL_TEAM_REDUCE_(op, total, lane, lanes, value)                                                      \
    PAL_CPU_COLLECT_(op, total, lane, lanes, value);                                                         \
    for (int pal_left_ = total##_lanes_.count; pal_left_ > 1; pal_left_ -= pal_left_ / 2) {                  \
        const op *pal_upper_ = total##_values_ + pal_left_ - pal_left_ / 2;                                  \
        PAL_VECTORIZE_ for (int pal_n_ = 0, pal_end_ = pal_left_ / 2; pal_n_ < pal_end_; pal_n_++)           \
            total##_values_[pal_n_] = op##_join(total##_values_[pal_n_], pal_upper_[pal_n_]);                \
    }                                                                                                        \
    const op total = total##_values_[0]

#define PAL_TEAM_SCAN_(op, total, lane, lanes, value, before)                                                \
    PAL_CPU_COLLECT_(op, total, lane, lanes, value);                                                         \
    op total##_so_far_ = op##_identity();                                                                    \
    for (int pal_n_ = 0, lane = total##_lanes_.first; pal_n_ < total##_lanes_.count; pal_n_++, lane++) {     \
        (before) = total##_so_far_;                                                                          \
        total##_so_far_ = op##_join(total##_so_far_, total##_values_[pal_n_]);                               \
    }                                                                                                        \
    const op total __attribute__((unused)) = total##_so_far_

#endif
