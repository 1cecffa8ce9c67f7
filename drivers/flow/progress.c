#define _DEFAULT_SOURCE // TIOCGWINSZ

#include "drivers/flow/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

duration_text format_duration(double seconds) {
    duration_text duration;
    const long whole = lround(fmin(seconds, 1e9));
    if (seconds < 60)
        snprintf(duration.text, sizeof duration.text, "%.*f s", seconds < 10 ? 2 : 0, seconds);
    else if (whole < 3600)
        snprintf(duration.text, sizeof duration.text, "%ld:%02ld", whole / 60, whole % 60);
    else
        snprintf(duration.text, sizeof duration.text, "%ld:%02ld:%02ld", whole / 3600, whole / 60 % 60,
                 whole % 60);
    return duration;
}

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

// A log gets a line every two seconds at first, and in the end one a minute.
static double interval(const progress_display *display, double now) {
    return display->terminal ? 0.1 : pal_clamp((now - display->began) / 10, 2, 60);
}

progress_display progress_begin(const case_file *input, flow_clock first, bool quiet) {
    // mpirun gives a rank a terminal for stdout, though not for stderr, even when its own output is a file.
    const bool terminal = isatty(STDOUT_FILENO) && isatty(STDERR_FILENO);
    progress_display display = {input, quiet || comm_rank() > 0, terminal, first, pal_seconds(), 0};
    display.next_report = display.began + interval(&display, display.began);
    if (display.silent) return display;
    for (int a = 0; a < input->grid.dimensions; a++)
        printf("%s%d", a ? " x " : "", input->grid.axis[a].cells);
    printf(" cells, %d equations, from step %d; %s, %d rank%s, %d thread%s\n",
           flow_variables_of(&input->problem).count, first.step, pal_backend_name(), comm_size(),
           plural(comm_size()), pal_thread_count(), plural(pal_thread_count()));
    fflush(stdout);
    return display;
}

// The part of the case that lies before a moment.
static double part_done(const flow_stepping *stepping, flow_clock clock) {
    const double part = stepping->control == FLOW_FIXED_STEP ? (double)clock.step / stepping->last_step
                                                             : clock.time / stepping->stop_time;
    return pal_clamp(part, 0, 1);
}

static void draw_bar(double done, const char *status, int length) {
    struct winsize window = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    const int columns = (window.ws_col ? window.ws_col : 80) - 1, width = pal_mini(columns - length - 3, 30);
    printf("\r");
    if (width >= 5) {
        printf("[");
        for (int n = 0; n < width; n++) putchar(n + 0.5 < done * width ? '#' : '.');
        printf("] ");
    }
    printf("%.*s\033[K", columns, status);
}

void progress_show(progress_display *display, flow_clock clock, const run_timing *timing) {
    const double now = pal_seconds();
    if (display->silent || now < display->next_report || timing->timed_steps == 0) return;
    display->next_report = now + interval(display, now);

    const flow_stepping *stepping = &display->input->problem.stepping;
    const double done = part_done(stepping, clock), done_here = done - part_done(stepping, display->first);
    char status[160];
    const int length = snprintf(status, sizeof status, "%3d%%  step %d  t = %.4e  %.3g ns  %s left",
                                (int)(100 * done), clock.step, clock.time, grind_of(timing, display->input),
                                format_duration((now - display->began) * (1 - done) / done_here).text);
    if (display->terminal)
        draw_bar(done, status, length);
    else
        puts(status);
    fflush(stdout);
}

void progress_end(const progress_display *display) {
    if (!display->silent && display->terminal) printf("\r\033[K");
}
