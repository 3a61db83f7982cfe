package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker"
)

const recordVersion = 2

// Record is a finished hand as history stores it, hidden cards and all. It holds how
// the hand ended as well as its actions, so a later fix to a rule changes no result.
// Version 1 had the form of a hand in a snapshot of format 1.
type Record struct {
	Header
	poker.Terms
	Players []recordedPlayer `json:"players"` // from the button's left
	Board   []cards.Card     `json:"board"`
	// Second is the cards that only a second board has. If the hand was RunTwice, it shares the Shared before them.
	Second     []cards.Card `json:"second,omitempty"`
	Shared     int          `json:"shared,omitempty"`
	RunTwice   bool         `json:"run_twice,omitempty"`
	Actions    poker.Log    `json:"actions"`
	Tabled     bool         `json:"tabled,omitempty"`
	StoppedAt  poker.Await  `json:"stopped_at"`
	Amendments []Amendment  `json:"amendments,omitempty"`
	Audits     []Audit      `json:"audits,omitempty"`
}

type recordedPlayer struct {
	Player
	End ending `json:"end"`
}

// ending is how a player ended the hand. It converts to and from [poker.Player], so a
// change to that does not compile until the record has a new version.
type ending struct {
	Entry  poker.Entry `json:"entry"`
	Hole   poker.Hole  `json:"hole,omitzero"`
	Stack  int64       `json:"stack,omitzero"`
	Bet    int64       `json:"bet,omitzero"`
	Paid   int64       `json:"paid,omitzero"`
	Dead   int64       `json:"dead,omitzero"`
	Won    int64       `json:"won,omitzero"`
	Dealt  bool        `json:"dealt,omitzero"`
	Acted  bool        `json:"acted,omitzero"`
	Folded bool        `json:"folded,omitzero"`
	Shown  bool        `json:"shown,omitzero"`
	Mucked bool        `json:"mucked,omitzero"`
}

// record returns the deal's history rows. One that has not ended has no Detail,
// so no export can tell a hand in progress.
func (d *Deal) record() engine.Record {
	rows := engine.Record{ID: d.ID, Started: d.Started, Ended: d.Ended, Voided: d.Voided, Version: recordVersion}
	detail := Record{
		Header: d.Header, Terms: d.Play.Terms, Board: d.Play.Board(),
		Second: slices.Clone(d.Play.Second[d.Play.Shared:d.Play.SecondLen]), Shared: d.Play.Shared, RunTwice: d.Play.RunTwice,
		Actions: d.Play.Log, Tabled: d.Play.Tabled, StoppedAt: d.Play.Awaits, Amendments: d.Amendments, Audits: d.Audits,
	}
	odds := d.odds(engine.Viewer{Role: engine.Broadcast})
	for i, p := range d.Players {
		rows.Members, detail.Players = append(rows.Members, p.PlayerID), append(detail.Players, recordedPlayer{p, ending(d.Play.Players[i])})
		if d.hole(i) == 0 {
			continue
		}
		rows.Hands = append(rows.Hands, engine.HandRecord{ID: p.HandID, Equity: odds[i].Equity, Mucked: !d.Play.Players[i].In()})
		for _, card := range d.Play.Hole(i) {
			rows.Cards = append(rows.Cards, engine.CardRecord{Card: card, HandID: p.HandID})
		}
	}
	for _, card := range slices.Concat(d.boards()[0], (d.faceUp() &^ d.boardSets()[0]).Cards()) {
		rows.Cards = append(rows.Cards, engine.CardRecord{Card: card, Board: true})
	}
	if !d.Ended.IsZero() {
		rows.Detail = detail
	}
	return rows
}

// Deal returns the hand as it ended.
func (r Record) Deal() *Deal {
	d := &Deal{Header: r.Header, Amendments: r.Amendments, Audits: r.Audits, Play: poker.Hand{
		Terms: r.Terms, Awaits: r.StoppedAt, Size: len(r.Players), RunTwice: r.RunTwice, Tabled: r.Tabled, Log: r.Actions,
	}}
	d.Play.BoardLen = copy(d.Play.Community[:], r.Board)
	d.Play.Shared = min(max(r.Shared, 0), d.Play.BoardLen)
	d.Play.SecondLen = d.Play.Shared + copy(d.Play.Second[d.Play.Shared:], r.Second)
	for i, p := range r.Players[:min(len(r.Players), poker.MaxPlayers)] {
		d.Players, d.Play.Players[i] = append(d.Players, p.Player), poker.Player(p.End)
	}
	return d
}

// ReadRecord reads a stored hand of this or an earlier version.
func ReadRecord(version int, detail []byte) (d *Deal, err error) {
	switch version {
	case 1:
		d = new(Deal)
		err = json.Unmarshal(detail, d)
	case recordVersion:
		var r Record
		err = json.Unmarshal(detail, &r)
		d = r.Deal()
	default:
		return nil, fmt.Errorf("the hand's record has version %d, and this build reads versions up to %d", version, recordVersion)
	}
	if err == nil && !d.whole() {
		err = errors.New("part of the hand is missing")
	}
	return d, err
}

// Header is what a hand and its record both begin with.
type Header struct {
	ID      string       `json:"id"`
	Number  int          `json:"number"`
	Started time.Time    `json:"started"`
	Ended   time.Time    `json:"ended,omitzero"`
	Seats   int          `json:"seats"`
	Stakes  poker.Stakes `json:"stakes"`
	// Blinds is zero in older hands, whose button and blinds follow from the positions.
	Blinds blinds `json:"blinds,omitzero"`
	// Revealed says that it was dealt face up for everyone.
	Revealed bool `json:"revealed,omitempty"`
	// ByHand says that the cards were real. Those never known for sure are zero.
	ByHand bool `json:"by_hand,omitempty"`
	// Tournament says that the chips were a tournament's, and so were worth nothing in the ledger.
	Tournament bool `json:"tournament,omitempty"`
	// Voided says that the admin or the dealer stopped the hand, and every bet went back.
	Voided  bool `json:"voided,omitempty"`
	Misdeal bool `json:"misdeal,omitempty"` // is why it was voided
	// Incomplete says that it was voided because the next deal came before the operator had entered its end.
	Incomplete bool `json:"incomplete,omitempty"`
}
