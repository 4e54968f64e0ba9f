//go:build unix

package host

/*
#include <time.h>

static long seconds_east(void) {
	time_t now = time(NULL);
	struct tm local = {0};
	tzset();
	localtime_r(&now, &local);
	return local.tm_gmtoff;
}
*/
import "C"

import "time"

// currentZone returns the system's time zone as it is now. Go reads [time.Local] only once, whereas the C library
// notices a change.
func currentZone() *time.Location { return time.FixedZone("", int(C.seconds_east())) }
