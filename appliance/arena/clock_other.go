//go:build !linux && !darwin

package arena

import "time"

// threadTime is the time of day, on systems with no clock for a thread's CPU time.
func threadTime() time.Duration {
	return time.Duration(time.Now().UnixNano())
}
