package arena

import (
	"time"

	"golang.org/x/sys/unix"
)

// threadTime is the CPU time that this thread has used, which unlike the time
// of day does not depend on what else the machine is doing.
func threadTime() time.Duration {
	var used unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &used) // fails only for an unknown clock
	return time.Duration(used.Nano())
}
