package api_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"cardroom/appliance/testbed"
)

// club is a room on the real binary, with a past that is all in one night.
type club struct {
	*ringTable
	ana     string
	reports []report
}

type report struct{ name, path, key string }

// openClub plays a little, and copies that until the room has 10,000 transfers, 1,000
// hands each of Hold'em and Pidro and 300 closed tables for each unit of past.
func openClub(b *testing.B, past, members int) *club {
	room := testbed.Launch(b, holdemWithoutPauses+noBots+"pidro: {turn_seconds: 0, next_hand_ms: 0}\n"+
		testbed.LiveTable("", "")+"    game: holdem\n  - {id: cash, game: holdem}\n")
	c := &club{ringTable: ringAt(b, room, "cash", "Ana", "Ben")}
	c.ana = c.tokens["Ana"]
	c.join("Ana", "Ben")
	hand := c.callDown(2).Last.GameID
	four := seatFour(b, room, "finnish")
	for v := four.view(""); len(v.Results) == 0; {
		v = four.move(v)
	}
	room.Stop()
	room.SQL(fmt.Sprintf(`
		CREATE TEMP TABLE counting AS WITH RECURSIVE each (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < 5000 * %[1]d) SELECT n FROM each;
		PRAGMA cache_size = -200000;
		BEGIN;
		INSERT INTO member (id, name, name_key, is_guest) SELECT 'm' || n, 'Member ' || n, 'member ' || n, n %% 5 = 0 FROM counting WHERE n <= %[2]d;
		INSERT INTO transfer (key, kind, source, target, amount, memo, at)
			SELECT 'welcome:' || n, 'WELCOME', 'GENESIS', 'USER:m' || n, 1000000, '', datetime() FROM counting WHERE n <= %[2]d;
		INSERT INTO transfer (key, kind, source, target, amount, memo, at)
			SELECT 'in:' || n, 'TABLE_BUY_IN', 'USER:m' || (n %% %[2]d + 1), 'POKER_TABLE:' || (n %% (300 * %[1]d)), n %% 997 + 1, '', datetime() FROM counting;
		INSERT INTO transfer (key, kind, source, target, amount, memo, at)
			SELECT 'out:' || n, 'TABLE_CASH_OUT', 'POKER_TABLE:' || (n %% (300 * %[1]d)), 'USER:m' || (n / 7 %% %[2]d + 1), n %% 997 + 1, '', datetime() FROM counting;
		INSERT INTO game (id, table_id, kind, status, started_at, ended_at, detail)
			SELECT hex(randomblob(18)), table_id, kind, status, started_at, ended_at, iif(kind = 'pidro', json_set(detail, '$.last', json('true')), detail)
			FROM counting CROSS JOIN (SELECT * FROM game WHERE detail IS NOT NULL) WHERE n <= 1000 * %[1]d;
		COMMIT`, past, members))
	room.Restart()
	c.reports = []report{
		{"night", "/api/ledger", ""}, {"night.csv", "/api/ledger.csv", ""}, {"open-accounts", "/admin/ledger?open", admin},
		{"guests", "/api/tables/main/guests", admin}, {"history", "/api/hands", ""}, {"replay", "/api/hands/" + hand, ""},
		{"recap", "/api/recap", c.ana}, {"status", "/admin/status", admin}, {"accounts", "/admin/ledger", admin},
		{"transfers.csv", "/admin/ledger.csv", admin}, {"phh", "/api/tables/cash/phh", ""},
		{"own-phh", "/api/tables/cash/phh?mine", c.ana}, {"pidro", "/admin/export/" + four.id, admin},
	}
	return c
}

// fetch reads a report to its end, and keeps none of it.
func (c *club) fetch(ctx context.Context, r report) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.URL+r.path, nil)
	if err != nil {
		return err
	}
	if r.key != "" {
		request.Header.Set("Authorization", "Bearer "+r.key)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", r.path, response.Status)
	}
	_, err = io.Copy(io.Discard, response.Body)
	return err
}

// cpuTime is what the binary's threads have used, which other load hardly changes.
func (c *club) cpuTime() (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", c.Process.Pid))
	for _, thread := range threads {
		var used time.Duration
		text, _ := os.ReadFile(thread) // one that has ended counts for nothing
		_, _ = fmt.Fscan(strings.NewReader(string(text)), &used)
		total += used
	}
	return total
}

// moves times some moves at the Hold'em table while phones ask for reports without a pause.
func (c *club) moves(b *testing.B, asked []report) (times []time.Duration) {
	ctx, stop := context.WithCancel(b.Context())
	var phones sync.WaitGroup
	defer phones.Wait()
	defer stop()
	for _, r := range asked {
		phones.Go(func() {
			for ctx.Err() == nil {
				if err := c.fetch(ctx, r); err != nil && ctx.Err() == nil {
					b.Error(err)
					return
				}
			}
		})
	}
	for range 20 {
		token, view := c.turn()
		times = append(times, timed(func() { c.Act(c.id, token, string(view.Legal[1].Kind), "") }))
	}
	return times
}

// BenchmarkReports compares every list and export in a usual room with one that has
// ten times the past, and one that has ten times the members.
func BenchmarkReports(b *testing.B) {
	usual, old, crowded := openClub(b, 1, 100), openClub(b, 10, 100), openClub(b, 1, 1000)
	costs := map[*club]map[string][]time.Duration{usual: {}, old: {}, crowded: {}}
	var quiet, busy []time.Duration
	for b.Loop() {
		for c, cost := range costs {
			for _, r := range c.reports {
				before := c.cpuTime()
				must(b, c.fetch(b.Context(), r))
				cost[r.name] = append(cost[r.name], c.cpuTime()-before)
			}
		}
		quiet, busy = append(quiet, old.moves(b, nil)...), append(busy, old.moves(b, old.reports)...)
	}
	b.ReportMetric(0, "ns/op")
	for name, times := range costs[usual] {
		b.ReportMetric(median(times), name+"-cpu-ms")
		b.ReportMetric(median(costs[old][name])/median(times), name+"-x-past")
		b.ReportMetric(median(costs[crowded][name])/median(times), name+"-x-members")
	}
	b.ReportMetric(median(quiet), "move-ms")
	b.ReportMetric(median(busy)/median(quiet), "move-x-reports")
	b.ReportMetric(usual.PeakMB(), "peak-MB")
	b.ReportMetric(old.PeakMB(), "peak-MB-past")
}
