#include "drivers/flow/start.h"

#include <stdlib.h>

#include "drivers/flow/output/folder.h"
#include "drivers/flow/saved_state.h"
#include "physics/flow/initial/initial.h"

typedef struct {
    const case_file *input;
    const run_options *options;
    flow_solver *solver;
    flow_sampler *sampler;
    save_list saves;
    flow_field host;
} starter;

// The first save that the run makes itself. One that the case starts from is input.
static int first_own_number(const flow_case *problem) {
    const int first = flow_first_save(&problem->stepping);
    return first > 0 ? first + 1 : 0;
}

static pal_status list_saves(const char *folder, save_list *saves) {
    *saves = (save_list){0};
    pal_status status = comm_rank() == 0 ? folder_saves(folder, saves) : PAL_OK;
    comm_broadcast(&saves->count, sizeof saves->count);
    if (comm_rank() > 0 && !(saves->number = calloc((size_t)saves->count + 1, sizeof *saves->number)))
        status = pal_fail(PAL_NO_MEMORY, "no memory to list %s", folder);
    PAL_TRY(comm_agree(status));
    comm_broadcast(saves->number, saves->count * sizeof *saves->number);
    return PAL_OK;
}

static pal_status refuse_to_replace(const flow_case *problem, const run_options *options) {
    save_list saves;
    PAL_TRY(folder_saves(options->folder, &saves));
    const int last = saves.count > 0 ? saves.number[saves.count - 1] : -1;
    free(saves.number);
    if (options->restart || options->overwrite) return PAL_OK;
    if (last >= first_own_number(problem))
        return pal_fail(
            PAL_BAD_INPUT,
            "%s holds the saves of a run, up to number %d. Go on from there with --restart, replace "
            "them with --overwrite, or choose another --out",
            options->folder, last);
    const file_path text = text_path(options->folder, "cons", 1, flow_first_save(&problem->stepping));
    if (options->mfc_text && last < 0 && file_exists(text.text))
        return pal_fail(PAL_BAD_INPUT,
                        "%s exists. Replace such files with --overwrite, or choose another --out", text.text);
    return PAL_OK;
}

static pal_status claim(const flow_case *problem, const run_options *options, int *lock) {
    if (options->restart && !file_exists(options->folder) && flow_first_save(&problem->stepping) == 0)
        return pal_fail(PAL_BAD_INPUT, "--restart: there is no folder %s", options->folder);
    PAL_TRY(folder_claim(options->folder, lock));
    return refuse_to_replace(problem, options);
}

pal_status start_claim_folder(const case_file *input, const run_options *options, int *lock) {
    return comm_agree(comm_rank() == 0 ? claim(&input->problem, options, lock) : PAL_OK);
}

static pal_status start_from_patches(const starter *start) {
    const case_file *input = start->input;
    PAL_TRY(comm_agree(
        flow_initial_primitives(&input->problem, &input->grid, input->decomposition.owned, start->host)));
    return flow_solver_start(start->solver, start->host);
}

static pal_status resume_save(const starter *start, int number, run_origin *origin) {
    const file_path path = save_path(start->options->folder, number);
    PAL_TRY(saved_state_read(start->input, path.text, start->options->quiet, start->host, &origin->header));
    origin->header.number = number;
    origin->continues = true;
    return flow_solver_resume(start->solver, start->host, origin->header.clock);
}

// A save of another case is PAL_UNSUPPORTED, and ends the search.
static pal_status resume_last_whole_save(const starter *start, int oldest, run_origin *origin) {
    for (int n = start->saves.count - 1; n >= 0 && start->saves.number[n] >= oldest; n--) {
        const pal_status status = resume_save(start, start->saves.number[n], origin);
        if (status != PAL_BAD_INPUT) return status;
        if (comm_rank() == 0) fprintf(stderr, "warning: %s\n", pal_error_message());
    }
    return pal_fail(PAL_BAD_INPUT, "--restart: %s has no whole save to go on from", start->options->folder);
}

static pal_status load(const starter *start, run_origin *origin) {
    const int first = flow_first_save(&start->input->problem.stepping);
    PAL_TRY(start_from_patches(start));
    if (start->options->restart) return resume_last_whole_save(start, first, origin);
    if (first > 0) return resume_save(start, first, origin);
    origin->needs_saving = true;
    return PAL_OK;
}

// Past its origin, a restart has only saves that it could not read. They are kept under another name.
static pal_status make_way(const starter *start, const run_origin *origin) {
    const run_options *options = start->options;
    for (int n = start->saves.count - 1; n >= 0; n--) {
        const int number = start->saves.number[n];
        if (options->overwrite && number >= first_own_number(&start->input->problem))
            PAL_TRY(folder_remove_save(options->folder, number));
        if (options->restart && number > origin->header.number)
            PAL_TRY(file_set_aside(save_path(options->folder, number).text));
    }
    return folder_tidy(options->folder, options->overwrite && !origin->continues);
}

pal_status start_solver(const case_file *input, const run_options *options, flow_solver *solver,
                        flow_sampler *sampler, run_origin *origin) {
    starter start = {.input = input, .options = options, .solver = solver, .sampler = sampler};
    const flow_field state = flow_solver_state(solver);
    *origin = (run_origin){0};
    pal_status status = list_saves(options->folder, &start.saves);
    if (status == PAL_OK) status = comm_agree(PAL_MIRROR(&start.host, state));
    if (status == PAL_OK) status = load(&start, origin);
    if (status == PAL_OK) status = comm_agree(comm_rank() == 0 ? make_way(&start, origin) : PAL_OK);
    PAL_FREE(&start.host);
    free(start.saves.number);
    return status;
}
