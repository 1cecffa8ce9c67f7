// How the blocks of one launch signal to each other.
//
// A block draws a ticket, which orders the blocks by when they started, so one may wait for any earlier one.
// A notice is a word together with the number of its launch, stored at once. Old notices are thus ignored,
// and nothing has to be cleared before a launch or a graph's replay.
#ifndef PAL_BACKEND_GPU_ALGORITHMS_NOTICES_H
#define PAL_BACKEND_GPU_ALGORITHMS_NOTICES_H

#include "pal/backend/gpu/launch.h"

enum { PAL_GPU_NOTICES = PAL_NOTICE_BYTES / 8 - 16 };

struct pal_gpu_board {
    unsigned long long tickets; // the launches so far in the high half, and this one's tickets in the low
    alignas(128) unsigned long long notice[PAL_GPU_NOTICES];
};

struct pal_gpu_ticket {
    pal_gpu_board *board;
    unsigned stamp, number;

    __device__ void post(unsigned slot, unsigned word) const {
        *(volatile unsigned long long *)&board->notice[slot] = (unsigned long long)stamp << 32 | word;
    }

    __device__ bool is_posted(unsigned slot, unsigned *word) const {
        const unsigned long long notice = *(volatile unsigned long long *)&board->notice[slot];
        *word = (unsigned)notice;
        return notice >> 32 == stamp;
    }
};

// Stamps recur after 2^31 launches. Taking a notice down now and then clears the whole board well before
// that.
PAL_GPU_INLINE void pal_gpu_clear_old_notice(pal_gpu_ticket ticket) {
    enum { INTERVAL = 4096 };
    if (ticket.stamp % INTERVAL != 0) return;
    unsigned long long *notice = &ticket.board->notice[ticket.stamp / INTERVAL % PAL_GPU_NOTICES];
    const unsigned long long seen = *(volatile unsigned long long *)notice;
    if (seen >> 32 != ticket.stamp) atomicCAS(notice, seen, 0);
}

// Every thread of every block calls this once.
PAL_GPU_INLINE pal_gpu_ticket pal_gpu_draw_ticket(pal_gpu_board *board) {
    __shared__ unsigned long long drawn;
    if (threadIdx.x == 0) drawn = atomicAdd(&board->tickets, 1);
    __syncthreads();
    const pal_gpu_ticket ticket = {board, (unsigned)(drawn >> 32) | 1u << 31, (unsigned)drawn};
    if (threadIdx.x == 0 && ticket.number == gridDim.x - 1) {
        atomicAdd(&board->tickets, (1ull << 32) - gridDim.x);
        pal_gpu_clear_old_notice(ticket);
    }
    return ticket;
}

// The same, after or before a call of start(number). NVIDIA's blocks start in the order of their indices, as
// CUB's scan also assumes, so there `start` need not wait for the draw.
template <class Start>
PAL_GPU_INLINE pal_gpu_ticket pal_gpu_start_with_ticket(pal_gpu_board *board, Start start) {
#ifdef __CUDACC__
    start(blockIdx.x);
    return {board, pal_gpu_draw_ticket(board).stamp, blockIdx.x};
#else
    const pal_gpu_ticket ticket = pal_gpu_draw_ticket(board);
    start(ticket.number);
    return ticket;
#endif
}

// Leaves the memory system to others between two looks at the board.
PAL_GPU_INLINE void pal_gpu_pause(void) {
#ifdef __CUDACC__
    __nanosleep(50);
#else
    __builtin_amdgcn_s_sleep(2);
#endif
}

#endif
