// Two worlds step at once on two threads, under ThreadSanitizer, and each ends as it does alone.
#include "busy_world.h"
#include <pthread.h>

enum { WORLDS = 2, STEPS = 150 };

static void *run_all_steps(void *world) {
    run(world, STEPS);
    return NULL;
}

int main(void) {
    CaromWorld *alone[WORLDS], *together[WORLDS];
    pthread_t threads[WORLDS];
    for (uint32_t i = 0; i < WORLDS; i++) {
        fill_busy_world(alone[i] = carom_world_create(), i);
        fill_busy_world(together[i] = carom_world_create(), i);
    }
    for (int i = 0; i < WORLDS; i++) CHECK(!pthread_create(&threads[i], NULL, run_all_steps, together[i]));
    for (int i = 0; i < WORLDS; i++) CHECK(!pthread_join(threads[i], NULL));
    for (int i = 0; i < WORLDS; i++) {
        run_all_steps(alone[i]);
        CHECK(carom_stat(alone[i], CAROM_STAT_CONTACTS) > 0 && carom_checksum(together[i]) == carom_checksum(alone[i]));
    }
    CHECK(carom_checksum(alone[0]) != carom_checksum(alone[1]));
    for (int i = 0; i < WORLDS; i++) carom_world_destroy(alone[i]), carom_world_destroy(together[i]);
    return 0;
}
