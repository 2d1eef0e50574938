#ifndef BASE_THREAD_H
#define BASE_THREAD_H

#include <pthread.h>
#include <signal.h>
#include <stdbool.h>

/* Starts a thread that no signal can reach, even as it starts, since it inherits the signal mask.
 * Its stack is what the deepest search needs; most of it is never touched. */
static inline bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context)
{
    enum { STACK_BYTES = 4 << 20 };
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool is_started = pthread_create(thread, &attributes, run, context) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return is_started;
}

enum { CREW_CAPACITY = 64 };

/* Threads that share one job, which must get done with any number of them. It starts as {0}. */
typedef struct Crew {
    pthread_t threads[CREW_CAPACITY];
    int count;
} Crew;

static inline bool crew_add(Crew *crew, void *(*run)(void *context), void *context)
{
    if (crew->count == CREW_CAPACITY || !thread_start(&crew->threads[crew->count], run, context))
        return false;
    crew->count++;
    return true;
}

static inline void crew_join(Crew *crew)
{
    while (crew->count > 0)
        pthread_join(crew->threads[--crew->count], NULL);
}

#endif
