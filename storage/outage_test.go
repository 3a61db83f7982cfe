package storage

import (
	"syscall"
	"testing"
)

func TestAProbeIsARealWriteThatOnlyAnOutageCalls(t *testing.T) {
	s, err := Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	wal := s.reads.path + "-wal"
	before := size(wal)
	if s.Probe(); size(wal) != before {
		t.Error("a healthy disk was probed")
	}
	s.noteWrite(new(error(syscall.ENOSPC)))
	if s.Probe(); s.Outage() != nil || size(wal) < before+probeBytes {
		t.Errorf("outage %v after a probe of %d bytes", s.Outage(), size(wal)-before)
	}
	if snapshot, err := s.Journal("").Load(); snapshot != nil || err != nil {
		t.Errorf("the probe left %v, %v", snapshot, err)
	}
}
