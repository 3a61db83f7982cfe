package recording

import (
	"slices"

	"cardroom/engine"
	"cardroom/engine/taping"
)

// Replay gives the lines one by one to a live table, and returns its history. The
// hand that is still open at the end counts if some seat has all its cards. If
// trace is not nil, it is told each decision in a line of words.
func (r Recording) Replay(trace func(string)) ([]Hand, error) {
	game, err := r.table()
	if err != nil {
		return nil, err
	}
	p := newPlayer(game)
	if trace != nil {
		p.Watch = (&tracer{say: trace, numbers: map[string]int{}}).tell
	}
	if err := p.Play(r.Lines); err != nil {
		return nil, err
	}
	if err := finish(p); err != nil {
		return nil, err
	}
	hands := make([]Hand, len(p.History))
	for i, record := range p.History {
		hands[i] = HandOf(record)
	}
	return hands, nil
}

type (
	player = taping.Player[Line]
	change = taping.Change[Line]
)

func newPlayer(game engine.Game) *player {
	return taping.NewPlayer[Line](game)
}

// finish puts the open hand, if it is one, in history.
func finish(p *player) error {
	if err := p.Pass(p.Env.Clock + taping.SettleTime); err != nil {
		return err
	}
	id, open := engine.LatestDeal(p.Game)
	if !open {
		return nil
	}
	err := p.Apply(engine.Clear{}, nil)
	p.History = slices.DeleteFunc(p.History, func(r engine.Record) bool { return r.ID == id && len(r.Hands) == 0 })
	return err
}
