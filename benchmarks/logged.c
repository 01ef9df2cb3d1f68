/* Preloaded into an SDL 1.2 game, it prints the time whenever a frame has been shown, as logged.py does. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <time.h>

void SDL_GL_SwapBuffers(void) {
    static void (*swap)(void);
    struct timespec now;
    if (!swap) swap = dlsym(RTLD_NEXT, __func__);
    swap();
    clock_gettime(CLOCK_REALTIME, &now);
    printf("%ld.%09ld\n", (long)now.tv_sec, now.tv_nsec);
    fflush(stdout);
}
