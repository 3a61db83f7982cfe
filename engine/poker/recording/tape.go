package recording

import (
	"cmp"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
	"cardroom/engine/poker/live"
	"cardroom/engine/taping"
)

// Tape takes down a table's inputs, in memory.
type Tape struct {
	isLive bool
	seats  int
	// setup is what a replay needs of the table's, and calls what the lines have told of a betting table's.
	setup live.Setup
	calls dealing.Calls
	// advanced is when the follower was last told the time.
	advanced time.Duration

	hands []stretch // each runs to the end of a hand
	open  stretch   // all that has come since
	lines int       // in them all
	// midway is the deal that was the table's latest when the tape began.
	midway string
}

// stretch is the lines between the ends of two hands.
type stretch struct {
	from  checkpoint
	lines []Line
	hand  engine.Record // without its detail
}

// NewTape starts a tape at a game that has not yet been told the time.
func NewTape(format engine.Format, game engine.Game) *Tape {
	t := &Tape{isLive: format.Game == live.Format().Game, calls: callsOf(game)}
	t.noteSetup(game, nil)
	t.restart(game)
	return t
}

func (t *Tape) restart(game engine.Game) {
	t.hands, t.open, t.lines = nil, stretch{from: t.checkpoint(game)}, 0
	t.midway, _ = engine.LatestDeal(game)
}

func (t *Tape) checkpoint(game engine.Game) checkpoint {
	c := checkpoint{setup: t.standing(), clock: t.advanced}
	if !t.isLive {
		// A replay may start here, so a bomb pot that has been called must be told again.
		t.calls.TwoBoards = false
	} else if live.Follower(game).Now != 0 {
		c.packed = pack(game)
	}
	return c
}

// standing returns the setup of a replay that starts now.
func (t *Tape) standing() live.Setup {
	setup := t.setup
	if !t.isLive {
		setup.Plan = poker.Plan{Game: t.calls.Game}
	}
	return setup
}

// noteSetup reports whether the table's setup has changed in a way that bears on the cards.
func (t *Tape) noteSetup(game engine.Game, in engine.Input) (changed bool) {
	before := t.setup
	antennas, told := in.(dealing.Antennas)
	if t.isLive {
		setup := live.SetupOf(game)
		t.setup.Plan, antennas, told = setup.Plan, dealing.Antennas{Seats: setup.Seats, SecondBoard: setup.SecondBoard}, true
	}
	if !told {
		return false
	}
	t.seats, t.setup.SecondBoard = 0, antennas.SecondBoard
	for _, seat := range antennas.Seats {
		t.seats = max(t.seats, seat.Number)
	}
	return t.setup.Plan != before.Plan || t.setup.SecondBoard != before.SecondBoard
}

// Note takes down a step that a game has taken.
func (t *Tape) Note(before engine.Game, in engine.Input, clock time.Duration, step engine.Step) {
	after := cmp.Or(step.Next, before)
	var lines []Line
	if t.noteSetup(after, in) {
		lines = append(lines, Line{Event: eventSetup, Choice: choiceOf(t.standing())})
	} else if step.Next == nil {
		return
	}
	clock = clock.Truncate(time.Millisecond)
	if !t.isLive || live.Follower(before).Now != live.Follower(after).Now {
		t.advanced = clock
	}
	if line, ok := t.lineOf(before, in, step); ok {
		lines = append(lines, line)
	}
	if t.lines == 0 && !slices.ContainsFunc(lines, func(l Line) bool { return l.Event != eventSetup }) {
		// Until there is a line, the header can tell it all.
		t.calls = callsOf(after)
		t.open.from, lines = t.checkpoint(after), nil
	} else {
		calls := callsOf(after)
		lines, t.calls = append(lines, taps(t.calls, calls)...), calls
	}
	for _, line := range lines {
		line.At = clock
		t.open.lines, t.lines = append(t.open.lines, line), t.lines+1
	}
	for _, record := range step.Records {
		t.mark(before, after, record)
	}
	for len(t.hands) > taping.MaxHands || len(t.hands) > 0 && t.lines > taping.MaxLines {
		t.lines -= len(t.hands[0].lines)
		t.hands = slices.Delete(t.hands, 0, 1)
	}
	if t.lines > taping.MaxLines {
		t.restart(after)
	}
}

// lineOf returns the line for an input, unless a replay can do without it.
func (t *Tape) lineOf(before engine.Game, in engine.Input, step engine.Step) (Line, bool) {
	switch in := in.(type) {
	case felt.Read:
		return Line{Read: in}, true
	case engine.Clear:
		return Line{Event: string(live.ByAdmin)}, true
	case engine.Action:
		var p payload
		taped := slices.Contains(dealersEvents, in.Event) || t.isLive && slices.Contains(choiceEvents, in.Event)
		if !in.By.Deals() || !taped || in.Decode(&p) != nil {
			return Line{}, false
		}
		id, open := engine.LatestDeal(before)
		stale := p.GameID != "" && (p.GameID != id || !open) && !slices.Contains(choiceEvents, in.Event)
		p.GameID = ""
		return Line{Event: in.Event, Order: p.Order, Choice: p.Choice}, !stale
	}
	return Line{Event: string(live.ByTimeout)}, slices.ContainsFunc(step.Records, func(r engine.Record) bool {
		detail, _ := r.Detail.(live.Detail)
		return detail.Ending == live.ByTimeout
	})
}

// mark ends a stretch where a hand ends, and takes that back if the hand is reopened.
func (t *Tape) mark(before, after engine.Game, record engine.Record) {
	last := len(t.hands) - 1
	if record.Ended.IsZero() {
		if last >= 0 && t.hands[last].hand.ID == record.ID {
			t.open = stretch{from: t.hands[last].from, lines: slices.Concat(t.hands[last].lines, t.open.lines)}
			t.hands = t.hands[:last]
		}
		return
	}
	// A betting table writes a finished hand again when cards are shown or a payout is corrected.
	was, wasOpen := engine.LatestDeal(before)
	is, _ := engine.LatestDeal(after)
	if ends := record.ID == was && wasOpen || record.ID != was && record.ID == is; ends && t.lines > 0 {
		t.open.hand, t.open.lines = engine.Record{ID: record.ID, Cards: record.Cards}, slices.Clone(t.open.lines) // with no spare room
		t.hands, t.open = append(t.hands, t.open), stretch{from: t.checkpoint(after)}
	}
}

// Copy implements [engine.Tape].
func (t *Tape) Copy() engine.Tape {
	clone := *t
	clone.hands = slices.Clone(t.hands)
	return &clone
}

// File implements [engine.Tape].
func (t *Tape) File(mayBeKnown func(deal string) bool) ([]byte, error) {
	r, err := t.Recording(mayBeKnown)
	if err != nil {
		return nil, err
	}
	return r.Marshal()
}

// Recording returns the tape up to the latest finished hand whose cards may be
// known, with nothing of the shuffle or the deal after it.
func (t *Tape) Recording(mayBeKnown func(deal string) bool) (Recording, error) {
	mayBeLast := func(hand engine.Record) bool {
		// The state in which the tape began may hold the first cards of the deal after its own.
		return hand.ID != t.midway && len(hand.Cards) > 0 && mayBeKnown(hand.ID)
	}
	hands := t.hands
	for len(hands) > 0 && !mayBeLast(hands[len(hands)-1].hand) {
		hands = hands[:len(hands)-1]
	}
	if len(hands) == 0 {
		return Recording{}, engine.ErrNoRecording
	}
	// A hand's first cards come before the end of the hand before it.
	split := max(0, len(hands)-2)
	start, middle := hands[0].from, hands[split].from
	game, err := middle.game()
	if err != nil {
		return Recording{}, err
	}
	ending, err := cut(game, shifted(linesOf(hands[split:]), -middle.clock), hands[len(hands)-1].hand)
	if err != nil {
		return Recording{}, err
	}
	r := Recording{Lines: shifted(append(linesOf(hands[:split]), shifted(ending, middle.clock)...), -start.clock)}
	r.Header, err = t.header(start)
	return r, err
}

// shifted moves lines in time, in place.
func shifted(lines []Line, by time.Duration) []Line {
	for i := range lines {
		lines[i].At += by
	}
	return lines
}

func linesOf(hands []stretch) (lines []Line) {
	for _, hand := range hands {
		lines = append(lines, hand.lines...)
	}
	return lines
}

func (t *Tape) header(from checkpoint) (h Header, err error) {
	c := choiceOf(from.setup)
	h = Header{Version: taping.Version, Variant: c.Variant, Limit: c.Limit, Seats: t.seats, Extras: c.Extras}
	h.State, err = from.state()
	return h, err
}
