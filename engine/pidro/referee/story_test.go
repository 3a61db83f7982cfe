package referee

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/pidro"
)

// table tells a referee the story of a hand in hearts.
type table struct {
	Referee
	t *testing.T
	// gap passes before each word of a story.
	time, gap time.Duration
	// everShown is every card that a finding has had as a play.
	everShown cards.Set
}

const (
	people = 3 * time.Second
	script = 2 * time.Millisecond
)

func begin(t *testing.T, rules pidro.Rules, bidder pidro.Seat, gap time.Duration) *table {
	return &table{t: t, gap: gap, Referee: Referee{}.Begin(Contract{Rules: rules, Bidder: bidder, Trump: cards.Hearts}, 0)}
}

// tell plays words such as these:
//
//	N:Ah    north puts a card down, and M is the muck
//	E:2c3c  east puts two down at once
//	-N:Ah   the card leaves
//	~S:Kh   the card crosses south's antenna
//	+20     seconds pass
//	end     the players end the hand
//	restart the appliance starts again from its snapshot
func (tb *table) tell(story string) *table {
	for word := range strings.FieldsSeq(story) {
		at, list, isRead := strings.Cut(strings.TrimLeft(word, "-~"), ":")
		switch seconds, _ := strconv.ParseFloat(word, 64); {
		case isRead:
			tb.pass(tb.gap)
			for _, card := range cards.MustParse(list) {
				tb.read(at, card, word[0] == '-')
				if word[0] == '~' {
					tb.read(at, card, true)
				}
			}
		case word == "end":
			tb.Referee = tb.End(tb.time)
		case word == "restart":
			tb.restart()
		default:
			tb.pass(time.Duration(seconds * float64(time.Second)))
		}
	}
	return tb
}

func (tb *table) read(at string, card cards.Card, gone bool) {
	place := felt.Place{Role: felt.Muck}
	if at != "M" {
		place = felt.Place{Role: felt.Player, Seat: 1 + strings.Index("NESW", at)}
	}
	tb.Referee, _, _ = tb.Read(felt.Read{Card: card, Place: place, Serial: at, Gone: gone}, tb.time)
	tb.pass(min(tb.gap, 100*time.Millisecond))
}

// pass looks at the finding whenever it may have changed.
func (tb *table) pass(d time.Duration) {
	for end := tb.time + d; tb.time < end; {
		for _, play := range tb.Finding().Plays() {
			tb.everShown |= 1 << play.Card
		}
		next := end
		if waits := tb.Waiting(nil); len(waits) > 0 {
			next = min(end, tb.time+waits[0].After)
		}
		tb.time, tb.Referee = next, tb.Wait(next)
	}
}

func (tb *table) restart() {
	snapshot, err := json.Marshal(tb.Referee)
	tb.Referee, tb.time = Referee{}, 0
	if err != nil || json.Unmarshal(snapshot, &tb.Referee) != nil {
		tb.t.Fatalf("the snapshot %s cannot be read back: %v", snapshot, err)
	}
}

func initial(seat pidro.Seat) string { return "NESW"[seat : seat+1] }

// String tells the finding: each trick with its winner, who is cold, whose turn it is, the flags and the points.
func (tb *table) String() string {
	found := tb.Finding()
	var words []string
	for _, trick := range found.Tricks {
		for _, play := range trick.Plays {
			words = append(words, initial(play.Seat)+":"+play.Card.String())
		}
		if trick.Finished {
			words = append(words, ">"+initial(trick.Winner))
		}
	}
	for seat := range pidro.Seats {
		if found.Cold[seat] {
			words = append(words, "cold:"+initial(seat))
		}
	}
	if found.Turn != nil {
		words = append(words, "turn:"+initial(*found.Turn))
	}
	return strings.TrimSpace(strings.Join(words, " ") + " " + tb.verdict())
}

// verdict tells the flags and the points alone.
func (tb *table) verdict() string {
	found := tb.Finding()
	var words []string
	for _, flag := range found.Flags {
		words = append(words, "!"+flag.ID()+flag.Cards.String())
		for _, points := range flag.Choices {
			words = append(words, fmt.Sprintf("%d-%d?", points[0], points[1]))
		}
	}
	if found.Points != nil {
		words = append(words, fmt.Sprintf("=%d-%d", found.Points[0], found.Points[1]))
	}
	return strings.Join(words, " ")
}

// expect lets the last card come to rest first.
func (tb *table) expect(want string) *table {
	tb.t.Helper()
	if tb.pass(2 * time.Second); tb.String() != want {
		tb.t.Errorf("got  %s\nwant %s", tb, want)
	}
	return tb
}

func (tb *table) expectVerdict(want string) *table {
	tb.t.Helper()
	if tb.pass(2 * time.Second); tb.verdict() != want {
		tb.t.Errorf("got %q, want %q, in %s", tb.verdict(), want, tb)
	}
	return tb
}

func (tb *table) expectNeverShown(list string) {
	tb.t.Helper()
	if shown := tb.everShown & cards.SetOf(cards.MustParse(list)...); shown != 0 {
		tb.t.Errorf("%s was shown as a play", shown)
	}
}

// atBothPaces runs a test as people play, and with no pauses.
func atBothPaces(t *testing.T, test func(*testing.T, time.Duration)) {
	t.Run("people", func(t *testing.T) { test(t, people) })
	t.Run("script", func(t *testing.T) { test(t, script) })
}
