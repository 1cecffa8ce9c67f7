#include "physics/flow/stepping/clock.h"

#define VANISHING_STEP 1e-3 // of the first

flow_clock flow_first_clock(const flow_stepping *stepping) {
    const bool fixed = stepping->control == FLOW_FIXED_STEP;
    const flow_clock clock = {fixed ? stepping->first_step : 0,
                              fixed ? stepping->first_step * stepping->dt
                                    : stepping->first_save * stepping->save_period,
                              fixed ? stepping->dt : 0, fixed ? stepping->dt : 0};
    return clock;
}

bool flow_needs_stable_dt(const flow_stepping *stepping, flow_clock clock) {
    return stepping->control == FLOW_ADAPTIVE_CFL_STEP ||
           (stepping->control == FLOW_CONSTANT_CFL_STEP && clock.first_dt == 0);
}

PAL_INLINE bool is_finished(const flow_stepping *stepping, flow_clock clock) {
    return stepping->control == FLOW_FIXED_STEP ? clock.step >= stepping->last_step
                                                : clock.time >= stepping->stop_time;
}

bool flow_is_finished(const flow_stepping *stepping, flow_clock clock) {
    return is_finished(stepping, clock);
}

int flow_steps_to_save(const flow_stepping *stepping, flow_clock clock) {
    if (is_finished(stepping, clock)) return 0;
    if (stepping->control == FLOW_FIXED_STEP) {
        const int since_save = (clock.step - stepping->first_step) % stepping->steps_per_save;
        return pal_mini(stepping->steps_per_save - since_save, stepping->last_step - clock.step);
    }
    if (clock.first_dt == 0) return 1;
    const double left = pal_min(stepping->save_period - fmod(clock.time, stepping->save_period),
                                stepping->stop_time - clock.time);
    return (int)pal_min(left / clock.dt + 1, INT32_MAX);
}

void flow_choose_dt(const flow_stepping *stepping, flow_status *status) {
    const flow_stepping rule = *stepping;
    PAL_FOR1D("choose dt", pal_range_of(1), once) {
        flow_clock *clock = &status[once].clock;
        if (status->last_stage == FLOW_RUNNING) {
            if (clock->first_dt == 0) clock->first_dt = rule.cfl * status->stable_dt;
            const double dt =
                rule.control == FLOW_ADAPTIVE_CFL_STEP ? rule.cfl * status->stable_dt : clock->first_dt;
            status->step_vanished = dt < VANISHING_STEP * clock->first_dt;
            if (status->step_vanished) status->last_stage = FLOW_HALTED;
            status->last_step = clock->time + dt >= rule.stop_time;
            clock->dt = status->last_step ? rule.stop_time - clock->time : dt;
        }
        status->stable_dt = INFINITY;
    };
}

// A fixed step's time is counted from the latest change of dt, so that rounding does not build up.
PAL_INLINE void tick(const flow_stepping *stepping, flow_status *status) {
    flow_clock *clock = &status->clock;
    clock->step++;
    if (stepping->control == FLOW_FIXED_STEP) {
        clock->time = status->time_of_step_0 + clock->step * clock->dt;
        if (is_finished(stepping, *clock) ||
            (clock->step - stepping->first_step) % stepping->steps_per_save == 0)
            status->save = clock->step;
    } else {
        clock->time = status->last_step ? stepping->stop_time : clock->time + clock->dt;
        if (status->last_step || fmod(clock->time, stepping->save_period) < clock->dt)
            status->save = (int)(clock->time / stepping->save_period);
    }
}

void flow_end_step(const flow_stepping *stepping, flow_status *status) {
    const flow_stepping rule = *stepping;
    PAL_FOR1D("end step", pal_range_of(1), once) {
        if (status->last_stage == FLOW_RUNNING) tick(&rule, &status[once]);
        if (status->last_stage != FLOW_RUNNING || status->save >= 0) status->last_stage = FLOW_HALTED;
    };
}
