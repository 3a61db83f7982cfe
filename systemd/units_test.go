// Package systemd holds the units and the Debian package's files, and has only tests.
package systemd

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"cardroom/appliance/config"
	"cardroom/appliance/games"
	"cardroom/appliance/testbed"
)

func TestSystemdAcceptsEveryUnit(t *testing.T) {
	analyze, dir := testbed.Tool(t, "systemd-analyze"), t.TempDir()
	// It wants each program to exist, and these need not be installed here.
	standIns := strings.NewReplacer("/usr/bin/cardroom", "/bin/true", "/usr/bin/cage", "/bin/true", "/usr/bin/chvt", "/bin/true")
	args := []string{"verify", "--recursive-errors=no", "--man=no"}
	for _, name := range []string{"cardroom.service", "cardroom-backup.service", "cardroom-backup.timer", "cardroom-kiosk.service"} {
		unit, err := os.ReadFile(name)
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), []byte(standIns.Replace(string(unit))), 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
		args = append(args, filepath.Join(dir, name))
	}
	if output, err := exec.Command(analyze, args...).CombinedOutput(); err != nil || strings.Contains(string(output), "cardroom") {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestTheServicesHaveAnExposureOfAtMostTwo(t *testing.T) {
	analyze := testbed.Tool(t, "systemd-analyze")
	for _, unit := range []string{"./cardroom.service", "./cardroom-backup.service"} {
		if output, err := exec.Command(analyze, "security", "--offline=true", "--threshold=20", unit).CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", unit, err, output)
		}
	}
}

// Go reads the length of a port's queue from /proc/sys/net/core/somaxconn.
func TestTheSandboxLetsEveryScreenReconnectAtOnce(t *testing.T) {
	unit, err := os.ReadFile("cardroom.service")
	if err != nil {
		t.Fatal(err)
	}
	if strings.Contains(string(unit), "\nProcSubset=pid") {
		t.Error("the service cannot see /proc/sys")
	}
}

func TestTheInstalledConfigSuitsTheUnit(t *testing.T) {
	cfg, err := config.Load("../configs/installed.yaml", games.All())
	if err != nil {
		t.Fatal(err)
	}
	if cfg.DataDir != "/var/lib/cardroom" || cfg.Log.HoleCards || cfg.Bots.Profile != "TIGHT" || len(cfg.Warnings) > 0 {
		t.Errorf("config = %+v", cfg)
	}
}
