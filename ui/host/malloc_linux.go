//go:build !android

package host

/*
#include <malloc.h>

// The C library would give each thread a heap of its own, which it grows a page at
// a time. A graphics driver asks for megabytes, on whichever thread Go has put the
// window. This must be set before Go starts its threads.
#ifdef M_ARENA_MAX
__attribute__((constructor)) static void share_one_heap(void) { mallopt(M_ARENA_MAX, 1); }
#endif
*/
import "C"
