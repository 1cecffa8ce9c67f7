// Copies to the host that have been queued and not yet waited for.
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "pal/backend/check/check.h"

typedef struct transfer {
    struct transfer *next;
    char *to;
    size_t bytes;
    bool revealed;
    char contents[];
} transfer;

// Any host thread may index a view.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static transfer *transfers;

static bool overlaps(const transfer *sent, const void *address, size_t bytes) {
    return (uintptr_t)address < (uintptr_t)sent->to + sent->bytes &&
           (uintptr_t)sent->to < (uintptr_t)address + bytes;
}

void pal_check_reveal(const void *address, size_t bytes) {
    pthread_mutex_lock(&lock);
    for (transfer *sent = transfers; sent; sent = sent->next) {
        if (sent->revealed || !overlaps(sent, address, bytes)) continue;
        memcpy(sent->to, sent->contents, sent->bytes);
        sent->revealed = true;
    }
    pthread_mutex_unlock(&lock);
}

void pal_check_send(void *to, const void *from, size_t bytes) {
    pal_check_reveal(to, bytes);
    transfer *sent = malloc(sizeof *sent + bytes);
    if (!sent) {
        memcpy(to, from, bytes);
        return;
    }
    memcpy(sent->contents, from, bytes);
    memset(to, 0xff, bytes);
    sent->to = to;
    sent->bytes = bytes;
    sent->revealed = false;
    pthread_mutex_lock(&lock);
    sent->next = transfers;
    __atomic_store_n(&transfers, sent, __ATOMIC_RELAXED);
    pthread_mutex_unlock(&lock);
}

bool pal_check_is_on_its_way(const void *address) {
    if (!__atomic_load_n(&transfers, __ATOMIC_RELAXED)) return false;
    pthread_mutex_lock(&lock);
    const transfer *sent = transfers;
    while (sent && !overlaps(sent, address, 1)) sent = sent->next;
    pthread_mutex_unlock(&lock);
    return sent != NULL;
}

void pal_check_arrive(void) {
    pal_check_reveal(NULL, SIZE_MAX);
    pthread_mutex_lock(&lock);
    while (transfers) {
        transfer *sent = transfers;
        __atomic_store_n(&transfers, sent->next, __ATOMIC_RELAXED);
        free(sent);
    }
    pthread_mutex_unlock(&lock);
}
