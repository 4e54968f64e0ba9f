//go:build unix

package host

import (
	"testing"
	"time"
)

func TestAChangeOfTimeZoneIsNoticed(t *testing.T) {
	for zone, want := range map[string]string{"NZT-13": "+13:00", "NST3:30": "-03:30"} {
		t.Setenv("TZ", zone)
		if got := time.Now().In(currentZone()).Format("-07:00"); got != want {
			t.Errorf("in %s the offset is %s", zone, got)
		}
	}
}
