package recording

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"cardroom/engine"
)

// settleTime passes after the last line, so that the doubts that time settles are settled.
const settleTime = 10 * time.Second

// Replay gives the lines one by one to a live table, and returns its history. The
// hand that is still open at the end counts if some seat has all its cards. If
// trace is not nil, it is told each decision in a line of words.
func (r Recording) Replay(trace func(string)) ([]Hand, error) {
	game, err := r.table()
	if err != nil {
		return nil, err
	}
	p := newPlayer(game, 0)
	if trace != nil {
		p.watch = (&tracer{say: trace, numbers: map[string]int{}}).tell
	}
	if err := p.play(r.Lines); err != nil {
		return nil, err
	}
	if err := p.finish(); err != nil {
		return nil, err
	}
	hands := make([]Hand, len(p.history))
	for i, record := range p.history {
		hands[i] = HandOf(record)
	}
	return hands, nil
}

// player stands in for a table's runtime, with a clock that never has to be waited for.
type player struct {
	game    engine.Game
	env     engine.Env
	history []engine.Record
	watch   func(change)
	// wait is the follower's, and the only one that a table with no timeout has.
	wait engine.Wait
	due  time.Duration
}

// change is one step of a replay.
type change struct {
	at            time.Duration
	line          *Line // nil if only time has passed
	before, after engine.Game
	step          engine.Step
	refusal       error
}

func newPlayer(game engine.Game, clock time.Duration) *player {
	var hands int64
	p := &player{game: game, watch: func(change) {}, env: engine.Env{
		// History takes the zero time for "not ended", so any other will do.
		Now: time.Unix(0, 0), Clock: clock,
		Rand:   rand.New(rand.NewPCG(1, 1)), //nolint:gosec // it draws only ids, which nobody sees
		HandID: func() int64 { hands++; return hands },
	}}
	p.schedule()
	return p
}

func (p *player) play(lines []Line) error {
	for _, line := range lines {
		if err := p.pass(line.At); err != nil {
			return err
		}
		if err := p.apply(line.input(), &line); err != nil {
			return err
		}
	}
	return nil
}

// finish puts the open hand, if it is one, in history.
func (p *player) finish() error {
	if err := p.pass(p.env.Clock + settleTime); err != nil {
		return err
	}
	id, open := engine.LatestDeal(p.game)
	if !open {
		return nil
	}
	err := p.apply(engine.Clear{}, nil)
	p.history = slices.DeleteFunc(p.history, func(r engine.Record) bool { return r.ID == id && len(r.Hands) == 0 })
	return err
}

// pass moves the clock on, and fires each timer on the way.
func (p *player) pass(until time.Duration) error {
	for p.wait.Then != nil && p.due <= until {
		in := p.wait.Then
		p.env.Clock, p.wait.Then = p.due, nil
		if err := p.apply(in, nil); err != nil {
			return err
		}
	}
	p.env.Clock = until
	return nil
}

// apply takes one step. A refusal is no error: a betting table accepts events that a live one may not.
func (p *player) apply(in engine.Input, line *Line) error {
	step, err := p.game.Apply(in, p.env)
	if err != nil && !errors.As(err, new(*engine.Refusal)) {
		return err
	}
	c := change{at: p.env.Clock, line: line, before: p.game, step: step, refusal: err}
	if refusal, ok := step.Reply.(*engine.Refusal); ok {
		c.refusal = refusal
	}
	if step.Next != nil {
		p.game = step.Next
		p.schedule()
	}
	for _, record := range step.Records {
		p.keep(record)
	}
	c.after = p.game
	p.watch(c)
	return nil
}

func (p *player) schedule() {
	var wait engine.Wait
	if waits := p.game.Waiting(); len(waits) > 0 {
		wait = waits[0]
	}
	if wait.Key != p.wait.Key || wait.After != p.wait.After {
		p.wait, p.due = wait, p.env.Clock+wait.After
	}
}

// keep does with a record what storage would. Only the latest deal can change.
func (p *player) keep(record engine.Record) {
	if n := len(p.history); n > 0 && p.history[n-1].ID == record.ID {
		p.history = p.history[:n-1]
	}
	if !record.Withdrawn {
		p.history = append(p.history, record)
	}
}
