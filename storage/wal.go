package storage

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"os"
)

// SQLite reads its WAL up to the first bad frame, and drops the rest without a word.
// This file reads on, to tell damage from the torn last write of a power cut.

// The parts of a WAL and of its index, the -shm file. Each header ends with its checksum.
const (
	walHeader, walSalt                             = 32, 16
	frameHeader, frameCommit, frameSalt            = 24, 4, 8
	indexHeader, indexFrames, indexSalt, indexDone = 48, 16, 32, 96
)

// salt marks the frames of one pass through the WAL. Those of earlier passes lie behind them.
type salt [8]byte

type checksum [2]uint32

// over extends a checksum. SQLite reads the words in the order of the machine that wrote them.
func (c checksum) over(data []byte) checksum {
	for ; len(data) >= 8; data = data[8:] {
		c[0] += binary.NativeEndian.Uint32(data) + c[1]
		c[1] += binary.NativeEndian.Uint32(data[4:]) + c[0]
	}
	return c
}

func checksumEnding(header []byte, order binary.ByteOrder) checksum {
	end := header[len(header)-8:]
	return checksum{order.Uint32(end), order.Uint32(end[4:])}
}

// checksumHolds reports whether a header is whole. A header of zeros is not, although its sum matches.
func checksumHolds(header []byte, order binary.ByteOrder) bool {
	sum := checksum{}.over(header[:len(header)-8])
	return sum != checksum{} && sum == checksumEnding(header, order)
}

// walScan is what a WAL holds.
type walScan struct {
	salt   salt // zero if nothing in it is whole
	usable int  // how many frames SQLite will keep
	// dropped counts the commits that SQLite will not keep although a later write
	// follows them, which shows that they had been synced and acknowledged.
	dropped int
}

func scanWAL(path string) (scan walScan) {
	file, err := os.Open(path)
	if err != nil {
		return scan // SQLite reports a file that is there and will not open
	}
	defer file.Close()
	wal, header, frame := bufio.NewReader(file), make([]byte, walHeader), make([]byte, frameHeader+pageSize)
	if _, err := io.ReadFull(wal, header); err != nil {
		return scan
	}
	sum, broken := checksumEnding(header, binary.BigEndian), !checksumHolds(header, binary.BigEndian)
	if !broken {
		scan.salt = salt(header[walSalt:])
	}
	commits := 0 // since the break
	for n := 1; ; n++ {
		if _, err := io.ReadFull(wal, frame); err != nil {
			return scan
		}
		expected := sum.over(frame[:frameSalt]).over(frame[frameHeader:])
		sum = checksumEnding(frame[:frameHeader], binary.BigEndian)
		whole := sum == expected && sum != checksum{}
		if whole && scan.salt == (salt{}) {
			scan.salt = salt(frame[frameSalt:])
		}
		current := scan.salt != salt{} && salt(frame[frameSalt:]) == scan.salt
		commit := binary.BigEndian.Uint32(frame[frameCommit:]) != 0
		switch broken = broken || !whole || !current; {
		case !broken && commit:
			scan.usable = n
		case broken && current:
			if scan.dropped = commits; commit {
				commits++
			}
		}
	}
}

// shortOf reports whether the WAL's index knows of a commit that is in neither the
// WAL nor the database. The index is written after each sync, so it may lag but never leads.
func (scan walScan) shortOf(indexPath string) bool {
	index, _ := os.ReadFile(indexPath) // one that is missing knows of nothing
	if len(index) < indexDone+4 || !checksumHolds(index[:indexHeader], binary.NativeEndian) {
		return false
	}
	if scan.salt != (salt{}) && !bytes.HasPrefix(index[indexSalt:], scan.salt[:]) {
		return false // it is of an earlier pass
	}
	committed, checkpointed := binary.NativeEndian.Uint32(index[indexFrames:]), binary.NativeEndian.Uint32(index[indexDone:])
	return int64(committed) > max(int64(scan.usable), int64(checkpointed))
}

// lostCommits returns how many acknowledged commits, at least, a database has lost
// to damage in its WAL. It must come before SQLite opens the database, which rebuilds
// the index and then writes over the evidence.
func lostCommits(database string) int {
	scan := scanWAL(database + "-wal")
	if scan.dropped == 0 && scan.shortOf(database+"-shm") {
		return 1
	}
	return scan.dropped
}
