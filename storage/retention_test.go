package storage

import (
	"fmt"
	"testing"
	"time"

	"cardroom/engine"
)

func TestPruningKeepsTheLatestHandsWhateverTheClockSays(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, s.AddMember(Member{ID: "ana", Name: "Ana"}, []byte("token"), 1000))
	played := 0
	play := func(table string, hands int) {
		for range hands {
			played++
			c := deal(1, "Qs7s2d", "AsKs")
			record := &c.Records[0]
			record.ID, record.Ended = fmt.Sprint(table, played), noon.Add(-time.Duration(played)*1000*time.Hour)
			record.Hands[0].ID, record.Cards[0].HandID, record.Cards[1].HandID = int64(played), int64(played), int64(played)
			record.Detail, record.Members = "opaque", []string{"ana"}
			c.Events = make([]engine.Event, 2*eventsPerHand)
			must(t, s.Journal(table).Commit(c))
		}
	}
	play("closed", 1)
	must(t, s.exec(`DELETE FROM snapshot`))
	play("quiet", 3)
	play("main", 26)
	if pruned, err := s.Prune(0); pruned || err != nil {
		t.Fatalf("keeping everything pruned: %v", err)
	}

	batches := 0
	for pruned := true; pruned; batches++ {
		var err error
		pruned, err = s.Prune(3)
		must(t, err)
	}
	for query, want := range map[string]string{
		`SELECT id FROM game ORDER BY seq`:            "quiet3 quiet4 main28 main29 main30",
		`SELECT id FROM hand ORDER BY id`:             "3 4 28 29 30",
		`SELECT game_seq FROM dealt_in ORDER BY 1`:    "3 4 28 29 30",
		`SELECT count(*) FROM card`:                   "25",
		`SELECT min(id) || '-' || max(id) FROM event`: "1711-1800",
		`SELECT amount FROM transfer`:                 "1000",
	} {
		if got := column(t, s, query); got != want {
			t.Errorf("%s = %s, want %s", query, got, want)
		}
	}
	if batches != 5 {
		t.Errorf("1710 events took %d calls, want four batches and one that finds nothing", batches)
	}

	before, err := fingerprint(s.reads.path)
	must(t, err)
	_, err = s.Prune(3)
	must(t, err)
	must(t, s.TrimWAL())
	if after, _ := fingerprint(s.reads.path); after != before {
		t.Error("upkeep wrote to an idle database")
	}
}

func TestTheWALShrinksOnceALongReadEnds(t *testing.T) {
	s := open(t, t.TempDir())
	wal := s.reads.path + "-wal"
	read, err := s.reads.Begin()
	must(t, err)
	must(t, read.QueryRow(`SELECT count(*) FROM secret`).Scan(new(int)))
	must(t, s.exec(`INSERT INTO member (id, name, name_key, pin_hash) VALUES ('', '', '', zeroblob(?))`, walLimit))
	must(t, s.TrimWAL())
	if size(wal) <= walLimit {
		t.Fatal("the WAL was emptied under a read")
	}
	must(t, read.Rollback())
	must(t, s.TrimWAL())
	var timeout string
	if must(t, s.writes.scan(`PRAGMA busy_timeout`, nil, &timeout)); size(wal) != 0 || timeout != busyTimeout {
		t.Errorf("the WAL has %d bytes, and the writer waits %s ms", size(wal), timeout)
	}
}
