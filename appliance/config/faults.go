package config

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// maxFaults lets every line of a deck be wrong. Reading stops there, which also
// bounds the work that nested aliases can cause.
const maxFaults = 60

// file gathers what is wrong with one config file, so that the technician
// learns all of it in one run.
type file struct {
	path     string
	faults   []fault
	warnings []string
}

type fault struct {
	line int
	text string
}

// origin is where a value came from: a variable, or else a line of the file.
type origin struct {
	line     int
	variable string
}

func (f *file) describe(at origin, format string, args ...any) string {
	return cmp.Or(at.variable, fmt.Sprintf("%s:%d", f.path, at.line)) + ": " + fmt.Sprintf(format, args...)
}

func (f *file) fault(line int, format string, args ...any) {
	f.faultAt(origin{line: line}, format, args...)
}

func (f *file) faultAt(at origin, format string, args ...any) {
	if !f.full() {
		f.faults = append(f.faults, fault{at.line, f.describe(at, format, args...)})
	}
}

func (f *file) warn(at origin, format string, args ...any) {
	f.warnings = append(f.warnings, f.describe(at, format, args...))
}

func (f *file) full() bool { return len(f.faults) >= maxFaults }

// err returns the faults in the order of their lines, or nil.
func (f *file) err() error {
	slices.SortStableFunc(f.faults, func(a, b fault) int { return cmp.Compare(a.line, b.line) })
	var all []error
	for _, fault := range f.faults {
		all = append(all, errors.New(fault.text))
	}
	if f.full() {
		all = append(all, fmt.Errorf("%s: stopped after %d faults", f.path, maxFaults))
	}
	return errors.Join(all...)
}

// nearest returns the known word that the given one most likely misspells, or
// "" if none is close.
func nearest(word string, known []string) string {
	best, least := "", min(max(2, len(word)/3), 4)+1
	for _, candidate := range known {
		if d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate)); d < least {
			best, least = candidate, d
		}
	}
	return best
}
