package phh

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"

	"cardroom/engine/cards"
	"cardroom/engine/poker"
)

// Export is a hand as one viewer may have it. Only Hand is required.
type Export struct {
	Hand poker.Hand
	// Own lists the positions whose hole cards the viewer may see although they
	// were never shown. The zero value is the public's copy.
	Own []int

	// Corrections are the chips that each position gained or lost after the payout,
	// if the dealer put it right, and Notes say why.
	Corrections []int64
	Notes       []string

	Names     []string // by position
	Seats     []int    // by position
	SeatCount int
	Table     string
	Number    int64
	Began     time.Time
}

// document is an export's fields after its [form], in the order that they are written.
type document struct {
	TrimAntes bool     `toml:"ante_trimming_status"`
	Antes     []int64  `toml:"antes"`
	Blinds    []int64  `toml:"blinds_or_straddles"`
	MinBet    int64    `toml:"min_bet,omitempty"`
	SmallBet  int64    `toml:"small_bet,omitempty"`
	BigBet    int64    `toml:"big_bet,omitempty"`
	Stacks    []int64  `toml:"starting_stacks"`
	Actions   []string `toml:"actions"`
	Finishing []int64  `toml:"finishing_stacks,omitempty"`
	// PHH leaves the names that start with an underscore to its users.
	Straddle    int64    `toml:"_straddle_raise,omitempty"`
	Unposted    int64    `toml:"_unposted_blind,omitempty"`
	Corrections []int64  `toml:"_corrections,omitempty"`
	Notes       []string `toml:"_notes,omitempty"`

	Names     []string `toml:"players,omitempty"`
	Seats     []int    `toml:"seats,omitempty"`
	SeatCount int      `toml:"seat_count,omitempty"`
	Table     string   `toml:"table,omitempty"`
	Number    int64    `toml:"hand,omitempty"`

	Year  int `toml:"year,omitempty"`
	Month int `toml:"month,omitempty"`
	Day   int `toml:"day,omitempty"`
	Time  any `toml:"time,omitempty"` // a toml.LocalTime in UTC; a pointer would be quoted
}

// Marshal writes one hand as a .phh file.
func Marshal(e Export) ([]byte, error) {
	head, headErr := toml.Marshal(formOf(&e.Hand))
	rest, err := toml.Marshal(e.document())
	return append(head, rest...), cmp.Or(headErr, err)
}

func (e *Export) document() document {
	h := &e.Hand
	d := document{
		TrimAntes: !h.DeadAntes, Straddle: h.Straddle, Unposted: h.Unposted, Actions: e.actions(),
		Seats: e.Seats, SeatCount: e.SeatCount, Table: validText(e.Table), Number: e.Number,
	}
	if h.Limit == poker.FixedLimit {
		d.SmallBet, d.BigBet = h.MinBet, h.BigBet
	} else {
		d.MinBet = h.MinBet
	}
	for i := range h.Size {
		forced := h.Players[forcedIndex(i, h.Size)].Entry
		if forced.Post {
			forced.Blind = -forced.Blind
		}
		d.Antes = append(d.Antes, forced.Ante)
		d.Blinds = append(d.Blinds, forced.Blind)
		d.Stacks = append(d.Stacks, h.Players[i].Entry.Stack)
	}
	if h.Done() {
		d.Finishing, d.Corrections = h.Stacks(), e.Corrections
		for i, chips := range e.Corrections {
			d.Finishing[i] += chips
		}
		if standard, ok := foldInTurn(h, d.Actions); ok {
			d.Actions = standard
		}
	}
	for _, name := range e.Names {
		d.Names = append(d.Names, validText(name))
	}
	for _, note := range e.Notes {
		d.Notes = append(d.Notes, validText(note))
	}
	if began := e.Began.UTC(); !began.IsZero() {
		d.Year, d.Month, d.Day = began.Year(), int(began.Month()), began.Day()
		d.Time = toml.LocalTime{Hour: began.Hour(), Minute: began.Minute(), Second: began.Second()}
	}
	return d
}

// validText keeps one bad byte from making the whole file invalid TOML.
func validText(text string) string { return strings.ToValidUTF8(text, "\ufffd") }

// actions tells the hand as it happened.
func (e *Export) actions() []string {
	history := e.Hand.History()
	actions := e.deal(history)
	streets := streetsOf(&e.Hand)
	dealUpTo := func(size int) {
		for ; len(streets) > 0 && streets[0].dueAt <= size; streets = streets[1:] {
			actions = append(actions, streets[0].action)
		}
	}
	for _, action := range history {
		dealUpTo(action.Street.BoardSize())
		if text := e.notation(action); text != "" && !action.Early {
			actions = append(actions, text)
		}
	}
	dealUpTo(poker.BoardSize)
	return actions
}

// street is the dealing of one board's flop, turn or river.
type street struct {
	action string
	dueAt  int // how many cards the first board has by then
}

// streetsOf returns the streets in the order of dealing. A bomb pot's boards take
// turns, and a second run follows the first river.
func streetsOf(h *poker.Hand) (streets []street) {
	for n, board := range h.Boards() {
		for from := n * h.Shared; from < len(board); {
			to := max(from+1, poker.Flop.BoardSize())
			s := street{"d db " + cards.Join(board[from:to]), to}
			if n > 0 {
				s.action += " # " + secondBoard
				if h.RunTwice {
					s.dueAt = poker.BoardSize
				}
			}
			streets, from = append(streets, s), to
		}
	}
	slices.SortStableFunc(streets, func(a, b street) int { return a.dueAt - b.dueAt })
	return streets
}

// deal tells of the hole cards, and of anyone who left before the betting opened.
func (e *Export) deal(history []poker.Action) []string {
	var actions []string
	var gone [poker.MaxPlayers]bool
	for _, action := range history {
		if action.Early {
			gone[action.Position] = true
			actions = append(actions, e.notation(action))
		}
	}
	if len(actions) == e.Hand.Size-1 {
		return actions
	}
	for i, p := range e.Hand.Players[:e.Hand.Size] {
		hole := e.Hand.Hole(i)
		if !p.Shown && !slices.Contains(e.Own, i) {
			clear(hole)
		}
		if p.Dealt && !gone[i] {
			actions = append(actions, "d dh "+label(i)+" "+cards.Join(hole))
		}
	}
	return actions
}

// notation writes a player's action, or nothing for one that PHH leaves implied.
func (e *Export) notation(action poker.Action) string {
	player := label(action.Position)
	switch action.Kind {
	case poker.Fold:
		return player + " f"
	case poker.Forfeit:
		return player + " f # " + outOfTurn
	case poker.Check, poker.Call:
		return player + " cc"
	case poker.Raise:
		return fmt.Sprintf("%s cbr %d", player, action.To)
	case poker.Show:
		return player + " sm " + cards.Join(e.Hand.Hole(action.Position))
	case poker.Muck:
		return player + " sm"
	default:
		return ""
	}
}

// foldInTurn moves each fold out of turn to where its turn would have come, so that
// any program can read the hand. It fails if that would change the result.
func foldInTurn(h *poker.Hand, actions []string) (standard []string, ok bool) {
	start, err := h.Setup().Start()
	r := replay{hand: start, runTwiceAfter: formOf(h).RunTwiceAfter}
	ok = err == nil
	play := func(action string) {
		standard = append(standard, action)
		ok = ok && r.apply(action) == nil
	}
	gone := map[string]bool{}
	for _, action := range actions {
		if words, commentary := parse(action); commentary == outOfTurn {
			gone[words[0]] = true
			if r.hand.Awaits == poker.AwaitHole {
				play("d dh " + words[0] + " " + strings.Repeat(unknownCard, h.Variant.Rules().Hole))
			}
		} else {
			play(action)
		}
		for ok && r.hand.Awaits == poker.AwaitMove && gone[label(r.hand.Actor)] {
			delete(gone, label(r.hand.Actor))
			play(label(r.hand.Actor) + " f")
		}
	}
	return standard, ok && len(gone) == 0 && r.finish() == nil && slices.Equal(r.hand.Stacks(), h.Stacks())
}
