package api_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom/appliance/doctor"
	"cardroom/appliance/testbed"
	"cardroom/storage"
)

// diagnose runs the command, whose exit status must agree with its report.
func diagnose(t *testing.T, room *testbed.Room) (report doctor.Report) {
	t.Helper()
	output, err := room.Command("doctor", "--json").Output()
	must(t, json.Unmarshal(output, &report))
	expect(t, "exit status 0", err == nil, report.OK)
	return report
}

func expectFinding(t *testing.T, report doctor.Report, name string, status doctor.Status, words string) {
	t.Helper()
	if !slices.ContainsFunc(report.Checks, func(f doctor.Finding) bool {
		return f.Name == name && f.Status == status && strings.Contains(f.Detail+f.Fix, words)
	}) || status == doctor.Fault && report.OK {
		t.Errorf("no %s %s with %q in %+v", name, status, words, report)
	}
}

// filesBeside lists everything in the config's folder, with sizes and times.
func filesBeside(t *testing.T, room *testbed.Room) (list string) {
	must(t, filepath.Walk(filepath.Dir(room.Config), func(path string, info fs.FileInfo, err error) error {
		if err == nil && !strings.HasSuffix(path, "-shm") { // readers note themselves in the WAL's index
			list += fmt.Sprintln(path, info.Size(), info.ModTime())
		}
		return err
	}))
	return list
}

func TestTheDoctorPassesAHealthyBoxAndLeavesNoTrace(t *testing.T) {
	room := testbed.Launch(t, threeSeats())
	room.Deal("AsKs", "QhQd")
	room.AwaitEvents("card_added", 6) // the last line of that deal
	files, log := filesBeside(t, room), room.Log()
	for _, report := range []doctor.Report{diagnose(t, room), testbed.Get[doctor.Report](room, "/admin/doctor", admin)} {
		expect(t, "healthy", report.OK, true)
		expectFinding(t, report, "ports", doctor.OK, "is running")
		expectFinding(t, report, "mqtt", doctor.OK, room.MQTT)
		expectFinding(t, report, "ledger", doctor.OK, "balances")
		expectFinding(t, report, "readers", doctor.Warning, "lately: board, muck, seat3Switch")
		expectFinding(t, report, "backups", doctor.Warning, "cardroom backup")
	}
	expect(t, "files", filesBeside(t, room), files)
	expect(t, "log", room.Log(), log)
	expect(t, "the doctor among the devices", strings.Contains(room.Do("GET /admin/status", admin, ""), "$doctor"), false)

	room.Stop()
	for _, database := range []doctor.Status{doctor.OK, doctor.Skipped} {
		files = filesBeside(t, room)
		report := diagnose(t, room)
		expect(t, "healthy", report.OK, true)
		expectFinding(t, report, "ports", doctor.OK, "free")
		expectFinding(t, report, "mqtt", doctor.OK, "trial broker")
		expectFinding(t, report, "database", database, storage.FileName)
		expect(t, "files", filesBeside(t, room), files)
		must(t, os.RemoveAll(room.DataDir))
	}
}

func TestTheDoctorFindsEachFaultAndGivesItsFix(t *testing.T) {
	room := testbed.Launch(t, threeSeats())
	room.Deal("AsKs")
	room.SQL(`INSERT INTO dialled VALUES ('board', '192.0.2.7'), ('seat1', '192.0.2.7')`)
	expectFinding(t, diagnose(t, room), "address", doctor.Fault, "reached it: boardReserve 192.0.2.7") // seat1 has found the box

	config, err := os.ReadFile(room.Config)
	must(t, err)
	must(t, os.WriteFile(room.Config, bytes.ReplaceAll(config, []byte("-for-tests"), []byte("-changed")), 0o600))
	report := diagnose(t, room)
	expectFinding(t, report, "ports", doctor.Fault, "keys.admin")
	expectFinding(t, report, "mqtt", doctor.Fault, "keys.reader")
	room.Configure("htpp: {}\n")
	expectFinding(t, diagnose(t, room), "config", doctor.Fault, `did you mean "http"`)
	expectFinding(t, testbed.Get[doctor.Report](room, "/admin/doctor", admin), "config", doctor.Fault, "htpp")
	room.Configure(threeSeats())

	room.Stop()
	good, _, err := storage.BackupNightly(t.Context(), room.DataDir, 7)
	must(t, err)
	expectFinding(t, diagnose(t, room), "backups", doctor.OK, good)
	room.SQL(`UPDATE event SET at = ?`, time.Now().UTC().AddDate(0, 0, 3).Format(time.RFC3339))
	room.SQL(`INSERT INTO account (key) VALUES ('POKER_TABLE:main')`)
	room.SQL(`INSERT INTO transfer (key, kind, source, target, amount, memo, at) SELECT 'stray', kind, source, 'POKER_TABLE:main', 5, '', at FROM transfer LIMIT 1`)
	squatter, err := net.Listen("tcp", room.MQTT)
	must(t, err)
	defer squatter.Close()
	report = diagnose(t, room)
	expectFinding(t, report, "ports", doctor.Fault, "mqtt.listen")
	expectFinding(t, report, "clock", doctor.Fault, "earlier than the newest stored row")
	expectFinding(t, report, "ledger", doctor.Fault, "5 in escrow")
	expectFinding(t, report, "backups", doctor.Warning, "there was play")

	latest, _, err := storage.BackupNightly(t.Context(), room.DataDir, 7)
	must(t, err)
	must(t, os.Truncate(latest, 5000))
	expectFinding(t, diagnose(t, room), "backups", doctor.Fault, latest)
	must(t, os.Truncate(filepath.Join(room.DataDir, storage.FileName), 5000))
	files := filesBeside(t, room)
	output, err := room.Command("doctor").Output()
	text := string(output)
	if err == nil || !strings.Contains(text, "FAULT    database") || !strings.Contains(text, `Fix: Stop the appliance, and run "cardroom restore `+good) {
		t.Errorf("%v:\n%s", err, text)
	}
	expect(t, "files", filesBeside(t, room), files)
}
