// Queues run their work in order, and beside each other. Events order work across queues.
#ifndef PAL_QUEUE_H
#define PAL_QUEUE_H

#include "pal/status.h"

PAL_BEGIN_C

typedef struct pal_queue pal_queue;
typedef struct pal_event pal_event;

pal_status pal_queue_new(pal_queue **queue);
void pal_queue_free(pal_queue *queue); // waits for its work; accepts NULL

// Makes a queue current for a block: launches, copies, events and waits in it go to that queue.
// NULL is the default queue.
//     PAL_ON(transfers) { PAL_COPY(next, host); }
#define PAL_ON(queue)                                                                                        \
    for (pal_queue * pal_outer_queue_ __attribute__((cleanup(pal_queue_leave_))) = pal_queue_enter_(queue),  \
                                      *pal_in_queue_ = pal_outer_queue_;                                     \
         pal_in_queue_; pal_in_queue_ = NULL)

pal_status pal_event_new(pal_event **event);
void pal_event_free(pal_event *event); // accepts NULL

// The event happens when the work now in the current queue is done. Like a launch, it defers its error.
void pal_event_record(pal_event *event);

// Work added to the current queue from now on starts after the event. The host does not wait.
void pal_after(pal_event *event);

// The host waits for the event. Returns what pal_wait does.
pal_status pal_event_wait(pal_event *event);

// Waits for `end`, and gives the time between the two events.
pal_status pal_event_seconds(pal_event *start, pal_event *end, double *seconds);

pal_queue *pal_queue_enter_(pal_queue *queue);
void pal_queue_leave_(pal_queue **outer);

PAL_END_C

#endif
