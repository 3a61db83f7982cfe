package appliance

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"cardroom/appliance/config"
	"cardroom/appliance/games"
	"cardroom/appliance/table"
	"cardroom/engine"
)

// stuck is a game that never finishes a step until it is let go.
type stuck struct {
	engine.Game
	entered, letGo chan struct{}
}

func (s stuck) Apply(engine.Input, engine.Env) (engine.Step, error) {
	close(s.entered)
	<-s.letGo
	panic("which sets the table aside")
}

func (stuck) Waiting() []engine.Wait { return nil }

func TestAHungTableIsNotAliveButAStoppedOneIs(t *testing.T) {
	cfg := config.Default(games.All())
	cfg.DataDir, cfg.HTTP.Listen, cfg.MQTT.Listen = t.TempDir(), "127.0.0.1:0", "127.0.0.1:0"
	log := slog.New(slog.DiscardHandler)
	a, err := Start(cfg, log)
	if err != nil {
		t.Fatal(err)
	}
	defer a.Close()
	game := stuck{entered: make(chan struct{}), letGo: make(chan struct{})}
	hung, err := a.room.Open(table.Options{ID: "hung", Fresh: game, Journal: a.store.Journal("hung"), Log: log})
	if err != nil {
		t.Fatal(err)
	}
	var step sync.WaitGroup
	step.Go(func() { _, _ = hung.Apply(nil) })
	<-game.entered

	// A busy machine may run out of time sooner, and is then given longer.
	for patience := 20 * time.Millisecond; ; patience *= 2 {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		err := a.Alive(ctx)
		cancel()
		if err == nil {
			t.Error("the room is alive with a table hung")
		}
		if err == nil || strings.Contains(err.Error(), "table hung") {
			break
		}
	}
	close(game.letGo)
	step.Wait()
	if err := a.Alive(t.Context()); err != nil || hung.Fault() == nil {
		t.Errorf("with a table set aside for %v: %v", hung.Fault(), err)
	}
}
