package recording

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
	"cardroom/engine/poker/live"
	"cardroom/engine/taping"
)

// Line is a read, or else an event.
type Line struct {
	At   time.Duration
	Read felt.Read
	// Event is a dealer's event, or an ending that the dealer had no part in.
	Event  string
	Order  dealing.Order
	Choice Choice
}

// payload is an event's, as a file has it.
type payload struct {
	dealing.Order
	Choice
}

// choiceEvents lists the dealer's events about the game and its boards.
var choiceEvents = []string{poker.EventSetVariant, live.EventBombPot, live.EventRunIt}

// dealersEvents lists the dealer's events about the cards.
var dealersEvents = []string{
	string(live.ByDealer), string(live.ByMisdeal), felt.SetCard, felt.RemoveCard, felt.Reread,
	felt.Confirm, felt.Fold, felt.Unfold, felt.ShowHands, dealing.Undo, dealing.Redo,
}

func (l Line) isRead() bool { return l.Event == "" }

// clears reports whether the line ends the hand as the admin does. A timeout does just the same.
func (l Line) clears() bool {
	return l.Event == string(live.ByAdmin) || l.Event == string(live.ByTimeout)
}

func (l Line) input() engine.Input {
	switch {
	case l.isRead():
		return l.Read
	case l.clears():
		return engine.Clear{}
	case l.Event == eventSetup:
		setup, _ := l.Choice.setup() // it was checked when it was read
		return setup
	}
	text, _ := json.Marshal(payload{l.Order, l.Choice}) // it always encodes
	return engine.Action{By: engine.Viewer{Role: engine.Dealer}, Event: l.Event, Payload: text}
}

// Input implements [taping.Line].
func (l Line) Input() (engine.Input, time.Duration) { return l.input(), l.At }

// written is a [Line] as a file has it.
type written struct {
	taping.Entry
	Payload payload `json:"payload,omitzero"`
}

func (l Line) written() written {
	return written{taping.NewEntry(l.At, l.Event, l.Read), payload{l.Order, l.Choice}}
}

func parseLine(text []byte, previous time.Duration) (Line, error) {
	var w written
	if err := taping.Decode(text, &w); err != nil {
		return Line{}, err
	}
	at, err := w.Time(previous)
	if err != nil {
		return Line{}, err
	}
	w.Payload.GameID = "" // a replay's hands have ids of their own
	line := Line{At: at, Event: w.Event, Order: w.Payload.Order, Choice: w.Payload.Choice}
	switch events := slices.Concat(dealersEvents, choiceEvents); {
	case line.isRead():
		line.Read, err = w.Read()
	case w.Event == eventSetup, w.Event == poker.EventSetVariant:
		_, err = line.Choice.setup()
	case !line.clears() && !slices.Contains(events, w.Event):
		err = fmt.Errorf("event is %.40q: it must be one of %s, %s, %s or %s", w.Event, strings.Join(events, ", "), eventSetup, live.ByAdmin, live.ByTimeout)
	}
	return line, err
}
