package recording

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
	"cardroom/engine/poker/live"
)

// maxMS is ten years, which is far short of what a [time.Duration] holds.
const maxMS = 10 * 365 * 24 * 60 * 60 * 1000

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

// written is a [Line] as a file has it.
type written struct {
	MS        *float64        `json:"ms"`
	At        string          `json:"at,omitempty"`
	Seat      int             `json:"seat,omitempty"`
	Second    bool            `json:"second,omitempty"`
	Antenna   int             `json:"antenna,omitempty"`
	Card      cards.Card      `json:"card,omitempty"`
	Present   *bool           `json:"present,omitempty"`
	Deck      string          `json:"deck,omitempty"`
	Serial    string          `json:"serial,omitempty"`
	Event     string          `json:"event,omitempty"`
	Payload   payload         `json:"payload,omitzero"`
	Recording json.RawMessage `json:"recording,omitempty"`
}

// atSeat is the file's word for [felt.Player]. The other roles keep their names.
const atSeat = "seat"

func (l Line) written() written {
	w := written{MS: new(float64(l.At.Milliseconds())), Event: l.Event, Payload: payload{l.Order, l.Choice}}
	if r := l.Read; l.isRead() {
		w.At, w.Seat, w.Second, w.Card, w.Deck, w.Serial = string(r.Place.Role), r.Place.Seat, r.Place.Second, r.Card, r.Deck, r.Serial
		w.Antenna, _ = strconv.Atoi(r.Serial[strings.LastIndex(r.Serial, "-")+1:]) // a serial ends with its antenna's number
		if r.Place.Role == felt.Player {
			w.At = atSeat
		}
		if r.Gone {
			w.Present = new(false)
		}
	}
	return w
}

func parseLine(text []byte) (Line, error) {
	var w written
	switch err := decode(text, &w); {
	case err != nil:
		return Line{}, err
	case w.Recording != nil:
		return Line{}, errors.New("here is a second header: keep each recording in a file of its own")
	case w.MS == nil:
		return Line{}, errors.New("ms is missing")
	case *w.MS < 0 || *w.MS > maxMS:
		return Line{}, fmt.Errorf("ms is %.0f: it must count the milliseconds from the start of the recording", *w.MS)
	}
	w.Payload.GameID = "" // a replay's hands have ids of their own
	line := Line{At: time.Duration(*w.MS) * time.Millisecond, Event: w.Event, Order: w.Payload.Order, Choice: w.Payload.Choice}
	var err error
	switch events := slices.Concat(dealersEvents, choiceEvents); {
	case line.isRead():
		line.Read, err = w.read()
	case w.Event == eventSetup, w.Event == poker.EventSetVariant:
		_, err = line.Choice.setup()
	case !line.clears() && !slices.Contains(events, w.Event):
		err = fmt.Errorf("event is %.40q: it must be one of %s, %s, %s or %s", w.Event, strings.Join(events, ", "), eventSetup, live.ByAdmin, live.ByTimeout)
	}
	return line, err
}

func (w written) read() (felt.Read, error) {
	var place felt.Place
	switch w.At {
	case atSeat:
		place = felt.Place{Role: felt.Player, Seat: w.Seat}
	case string(felt.Board):
		place = felt.Place{Role: felt.Board, Second: w.Second}
	case string(felt.Muck):
		place = felt.Place{Role: felt.Muck}
	default:
		return felt.Read{}, fmt.Errorf("at is %.40q: it must be seat, board or muck", w.At)
	}
	switch {
	case !place.Valid():
		return felt.Read{}, fmt.Errorf("a read at a seat needs a seat from 1 to %d", felt.MaxSeats)
	case w.Card == 0:
		return felt.Read{}, errors.New("card is missing")
	}
	serial := cmp.Or(w.Serial, fmt.Sprintf("%s-%d", placeName(place), w.Antenna))
	return felt.Read{Deck: w.Deck, Card: w.Card, Place: place, Serial: serial, Gone: w.Present != nil && !*w.Present}, nil
}

func placeName(p felt.Place) string {
	switch {
	case p.Role == felt.Player:
		return fmt.Sprint("seat ", p.Seat)
	case p.Second:
		return "the second board"
	}
	return "the " + string(p.Role)
}
