package taping

import (
	"errors"
	"math/rand/v2"
	"time"

	"cardroom/engine"
)

// SettleTime passes after a recording's last line, so that whatever time settles is settled.
const SettleTime = 10 * time.Second

// Line is a line of a game's recording.
type Line interface {
	// Input returns what happened, and when.
	Input() (engine.Input, time.Duration)
}

// Player stands in for a table's runtime, with a clock that never has to be waited for.
type Player[L Line] struct {
	Game    engine.Game
	Env     engine.Env
	History []engine.Record
	Watch   func(Change[L])
	// wait is the game's first, which is that of whatever follows its cards.
	wait engine.Wait
	due  time.Duration
}

// Change is one step of a replay.
type Change[L Line] struct {
	At            time.Duration
	Line          *L // nil if only time has passed
	Before, After engine.Game
	Step          engine.Step
	Refusal       error
}

// NewPlayer starts at a game, with the clock at zero.
func NewPlayer[L Line](game engine.Game) *Player[L] {
	var hands int64
	p := &Player[L]{Game: game, Watch: func(Change[L]) {}, Env: engine.Env{
		// History takes the zero time for "not ended", so any other will do.
		Now:    time.Unix(0, 0),
		Rand:   rand.New(rand.NewPCG(1, 1)), //nolint:gosec // it draws only ids, which nobody sees
		HandID: func() int64 { hands++; return hands },
	}}
	p.schedule()
	return p
}

// Play gives the game some lines, each at its time.
func (p *Player[L]) Play(lines []L) error {
	for _, line := range lines {
		in, at := line.Input()
		if err := p.Pass(at); err != nil {
			return err
		}
		if err := p.Apply(in, &line); err != nil {
			return err
		}
	}
	return nil
}

// Pass moves the clock on, and fires each timer on the way.
func (p *Player[L]) Pass(until time.Duration) error {
	for p.wait.Then != nil && p.due <= until {
		in := p.wait.Then
		p.Env.Clock, p.wait.Then = p.due, nil
		if err := p.Apply(in, nil); err != nil {
			return err
		}
	}
	p.Env.Clock = until
	return nil
}

// Apply takes one step. A refusal is no error: the table that was recorded may have accepted more than this one.
func (p *Player[L]) Apply(in engine.Input, line *L) error {
	step, err := p.Game.Apply(in, p.Env)
	if err != nil && !errors.As(err, new(*engine.Refusal)) {
		return err
	}
	c := Change[L]{At: p.Env.Clock, Line: line, Before: p.Game, Step: step, Refusal: err}
	if refusal, ok := step.Reply.(*engine.Refusal); ok {
		c.Refusal = refusal
	}
	if step.Next != nil {
		p.Game = step.Next
		p.schedule()
	}
	for _, record := range step.Records {
		p.keep(record)
	}
	c.After = p.Game
	p.Watch(c)
	return nil
}

func (p *Player[L]) schedule() {
	var wait engine.Wait
	if waits := p.Game.Waiting(); len(waits) > 0 {
		wait = waits[0]
	}
	if wait.Key != p.wait.Key || wait.After != p.wait.After {
		p.wait, p.due = wait, p.Env.Clock+wait.After
	}
}

// keep does with a record what storage would. Only the latest deal can change.
func (p *Player[L]) keep(record engine.Record) {
	if n := len(p.History); n > 0 && p.History[n-1].ID == record.ID {
		p.History = p.History[:n-1]
	}
	if !record.Withdrawn {
		p.History = append(p.History, record)
	}
}
