package testbed

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"time"
)

// Counter returns the sum of the numbers that a pattern captures in one of
// Linux's files on the process of a room from [Launch], such as "status".
func (r *Room) Counter(file, pattern string) (sum float64) {
	r.t.Helper()
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", r.Process.Pid, file))
	r.must(err)
	for _, digits := range regexp.MustCompile(pattern).FindStringSubmatch(string(text))[1:] {
		n, err := strconv.ParseFloat(digits, 64)
		r.must(err)
		sum += n
	}
	return sum
}

// ResidentMB is the memory that the process holds.
func (r *Room) ResidentMB() float64 { return r.Counter("status", `VmRSS:\s*(\d+)`) * 1024 / 1e6 }

// PeakMB is the most memory that the process has held.
func (r *Room) PeakMB() float64 { return r.Counter("status", `VmHWM:\s*(\d+)`) * 1024 / 1e6 }

// Percentile is in milliseconds.
func Percentile(times []time.Duration, p int) float64 {
	return slices.Sorted(slices.Values(times))[(len(times)-1)*p/100].Seconds() * 1000
}
