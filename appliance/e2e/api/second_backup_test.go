package api_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"cardroom/appliance/doctor"
	"cardroom/appliance/history"
	"cardroom/appliance/testbed"
	"cardroom/storage"
)

// expectRestores stops the room, loses its data folder, and restores a backup that has one hand.
func expectRestores(t *testing.T, room *testbed.Room, backup string) {
	t.Helper()
	room.Stop()
	must(t, os.RemoveAll(room.DataDir))
	if output, err := room.Command("restore", backup).CombinedOutput(); err != nil {
		t.Fatalf("restore: %v\n%s", err, output)
	}
	room.Restart()
	expect(t, "hands after the restore", len(testbed.Get[history.Page](room, "/api/hands", "").Hands), 1)
}

func TestTheSecondFolderKeepsABackupThatOutlivesTheCard(t *testing.T) {
	t.Parallel()
	stick := filepath.Join(t.TempDir(), "stick")
	room := testbed.Launch(t, threeSeats()+"backup: {folder: "+stick+"}\n")
	playLiveHand(room, 0)
	output, err := room.Command("backup").CombinedOutput()
	if err == nil || !strings.Contains(string(output), "Wrote and verified") || !strings.Contains(string(output), "no copy went to backup.folder") {
		t.Errorf("with no stick, the command gave %v and said %s", err, output)
	}
	expectFinding(t, diagnose(t, room), "backups", doctor.Warning, stick+", is missing")

	must(t, os.Mkdir(stick, 0o700))
	expectFinding(t, diagnose(t, room), "backups", doctor.Warning, "no backup in "+stick)
	must(t, room.Command("backup").Run())
	report := diagnose(t, room)
	expectFinding(t, report, "backups", doctor.OK, stick)
	expectFinding(t, report, "backups", doctor.Warning, "on the database's own disk")
	expectRestores(t, room, storage.LatestBackupIn(stick))
}

func TestAFullSecondFolderIsNamed(t *testing.T) {
	t.Parallel()
	const full = "/proc" // it has no room at all
	if disk := new(syscall.Statfs_t); syscall.Statfs(full, disk) != nil {
		t.Skip("needs " + full)
	}
	room := testbed.Launch(t, threeSeats()+"backup: {folder: "+full+"}\n")
	expectFinding(t, diagnose(t, room), "backups", doctor.Warning, "The second backup folder is full")
	playLiveHand(room, 0)
}

func TestABackupIsDownloadedOnlyWhileNoHandIsInPlay(t *testing.T) {
	t.Parallel()
	room := testbed.Launch(t, threeSeats()+"  - {id: corner, game: pidro}\n")
	room.Deal("AsKs", "QhQd")
	status, answer := room.Try("GET /admin/backup", admin, "")
	if status == http.StatusOK || !strings.Contains(answer, "Table main has a hand in play") {
		t.Errorf("in mid-hand, the download gave %d: %.80s", status, answer)
	}
	room.Act("main", admin, "next_hand", "")
	file := filepath.Join(t.TempDir(), "download.db")
	must(t, os.WriteFile(file, []byte(room.Do("GET /admin/backup", admin, "")), 0o600))
	room.AwaitEvents("backup_downloaded", 1)
	if left, _ := filepath.Glob(filepath.Join(room.DataDir, "download*")); left != nil {
		t.Errorf("the download left %v", left)
	}
	expectRestores(t, room, file)
}
