// Package soak wears the real binary out on loopback: it kills it in mid-play,
// crowds it with tables and screens, and counts what it writes. It is all tests
// and benchmarks, which are tiny until scripts/soak gives them their full size.
// It reads the kernel's counters from /proc, so it needs Linux.
package soak
