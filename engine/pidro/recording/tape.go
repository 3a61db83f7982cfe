package recording

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/match"
	"cardroom/engine/taping"
)

// gatherTime is how long after a hand's last play its own cards are taken to be gathered, and not shuffled.
const gatherTime = 10 * time.Second

// tape takes down a Pidro table's inputs, from one contract to the next.
type tape struct {
	hands []stretch
	lines int // in them all
}

// stretch is the lines from one contract to the next.
type stretch struct {
	from  engine.Game
	lines []Line
	// id is that of the hand, once it has been scored.
	id string
	// played is the cards that have been shown as plays, and lastPlay when the latest was.
	played   cards.Set
	lastPlay time.Duration
}

// NewTape returns a blank tape.
func NewTape() engine.Tape { return &tape{} }

func viewOf(game engine.Game) match.View {
	view, _ := game.View(engine.Viewer{}).(match.View)
	return view
}

// playsOf returns a view's tricks, with the one that is open.
func playsOf(view match.View) (tricks [][]match.Play) {
	for _, trick := range view.Tricks {
		tricks = append(tricks, trick.Plays)
	}
	if len(view.CurrentTrick) > 0 {
		tricks = append(tricks, view.CurrentTrick)
	}
	return tricks
}

func cardOf(play match.Play) cards.Card { return cards.New(play.Card.Rank, play.Card.Suit) }

func (t *tape) Note(before engine.Game, in engine.Input, clock time.Duration, step engine.Step) {
	if step.Next == nil {
		return
	}
	line := Line{At: clock.Truncate(time.Millisecond)}
	switch in := in.(type) {
	case match.Setup, dealing.Antennas: // a replay could not follow
		*t = tape{}
	case felt.Read:
		line.Read = in
	case engine.Clear:
		line.Event = eventCleared
	case engine.Action:
		if in.Event == "contract" && viewOf(step.Next).Referee != nil {
			t.hands = append(t.hands, stretch{from: before})
		}
		if slices.Contains(events, in.Event) {
			line.Event, line.Payload = in.Event, knownFields(in)
		}
	}
	if len(t.hands) == 0 {
		return
	}
	hand := &t.hands[len(t.hands)-1]
	if line.Event != "" || line.Read.Card != 0 {
		hand.lines, t.lines = append(hand.lines, line), t.lines+1
	}
	if !step.Unseen && !step.Fleeting {
		hand.notePlays(viewOf(step.Next), line.At)
	}
	t.noteRecords(step.Records)
	for len(t.hands) > taping.MaxHands || t.lines > taping.MaxLines {
		t.lines -= len(t.hands[0].lines)
		t.hands = slices.Delete(t.hands, 0, 1)
	}
}

// knownFields returns as much of an event's payload as the game reads, so that a line is never long.
func knownFields(action engine.Action) json.RawMessage {
	var known struct {
		Position   *pidro.Seat `json:"position,omitempty"`
		Amount     int         `json:"amount,omitempty"`
		Suit       *cards.Suit `json:"suit,omitempty"`
		NorthSouth *int        `json:"north_south,omitempty"`
		EastWest   *int        `json:"east_west,omitempty"`
		Flag       string      `json:"flag,omitempty"`
	}
	_ = action.Decode(&known) // the game has accepted the fields that it reads
	if action.Event != "dismiss" {
		known.Flag = ""
	}
	payload, _ := json.Marshal(known) // it always encodes
	return payload
}

func (s *stretch) notePlays(view match.View, now time.Duration) {
	for _, play := range slices.Concat(playsOf(view)...) {
		if card := cardOf(play); !s.played.Has(card) {
			s.played, s.lastPlay = s.played|1<<card, now
		}
	}
}

func (t *tape) noteRecords(records []engine.Record) {
	for _, record := range records {
		if last := &t.hands[len(t.hands)-1]; !record.Withdrawn {
			last.id = cmp.Or(last.id, record.ID)
		} else if i := slices.IndexFunc(t.hands, func(s stretch) bool { return s.id == record.ID }); i >= 0 {
			t.hands[i].id = ""
		}
	}
}

func (t *tape) Copy() engine.Tape { return &tape{hands: slices.Clone(t.hands)} }

func (t *tape) File(mayBeKnown func(deal string) bool) ([]byte, error) {
	hands := t.hands
	for len(hands) > 0 && (hands[len(hands)-1].id == "" || !mayBeKnown(hands[len(hands)-1].id)) {
		hands = hands[:len(hands)-1]
	}
	if len(hands) == 0 {
		return nil, engine.ErrNoRecording
	}
	snapshot, err := json.Marshal(hands[0].from)
	if err != nil {
		return nil, err
	}
	format := match.Format()
	r := Recording{Header: Header{
		Version: taping.Version, Game: format.Game, Rules: *viewOf(hands[0].from).NextRules, Seats: int(pidro.Seats),
		State: &taping.State{Version: format.Version, Snapshot: snapshot},
	}}
	for i, hand := range hands {
		for _, line := range hand.lines {
			if i < len(hands)-1 || !hand.mayTellOfNext(line) {
				line.At -= hands[0].lines[0].At
				r.Lines = append(r.Lines, line)
			}
		}
	}
	return r.Marshal()
}

// mayTellOfNext reports whether a line could be of the next shuffle or deal.
func (s *stretch) mayTellOfNext(l Line) bool {
	return l.Event == "" && l.At > s.lastPlay && (l.At > s.lastPlay+gatherTime || !s.played.Has(l.Read.Card))
}
