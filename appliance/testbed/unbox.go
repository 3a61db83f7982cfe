package testbed

import (
	"log/slog"
	"os"
	"strings"
	"testing"

	"cardroom/appliance"
	"cardroom/appliance/config"
	"cardroom/appliance/games"
)

// Unbox is [Start] for an appliance as it arrives: no config file, no deck, and
// keys of its own making, which it returns.
func Unbox(t testing.TB) (r *Room, keys config.Keys) {
	t.Helper()
	r = newRoom(t, "", "")
	r.must(os.Remove(r.Config))
	r.start = func() (func(bool) error, error) {
		cfg := config.Default(games.All())
		cfg.DataDir, cfg.HTTP.Listen, cfg.MQTT.Listen = r.DataDir, strings.TrimPrefix(r.URL, "http://"), r.MQTT
		running, err := appliance.Start(cfg, slog.New(slog.NewJSONHandler(r.log, nil)))
		if err == nil {
			keys = running.Keys()
		}
		return func(bool) error { return running.Close() }, err
	}
	r.Restart()
	r.readerKey = keys.Reader
	return r, keys
}
