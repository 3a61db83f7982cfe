package bot

import (
	"slices"
	"strings"
	"testing"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// A spot is a hand that west dealt. Each seat holds the cards given, made up to
// nine with side cards, and the other trumps in hearts lie at the bottom of the stock.
type spot struct {
	rules                    pidro.Rules
	score                    pidro.Score
	north, east, south, west string
	moves                    string
}

func (s spot) sight(t *testing.T) pidro.Sight {
	t.Helper()
	h := pidro.Deal(s.rules, pidro.West, s.score, cards.Pack.Cards())
	rest := cards.Pack
	for seat, text := range []string{s.north, s.east, s.south, s.west} {
		h.Held[seat] = cards.SetOf(cards.MustParse(text)...)
		rest &^= h.Held[seat]
	}
	hearts := pidro.Trumps(cards.Hearts)
	stock := slices.Concat((rest &^ hearts).Shuffled(seeded()), (rest & hearts).Cards())
	for seat, held := range h.Held {
		n := pidro.DealSize - held.Len()
		h.Held[seat], stock = held|cards.SetOf(stock[:n]...), stock[n:]
	}
	h.Stock = [pidro.StockSize]cards.Card(stock)
	for text := range strings.SplitSeq(s.moves, ",") {
		var move pidro.Move
		if text == " rob" {
			move = h.Legal()[0]
		} else if err := move.UnmarshalText([]byte(text)); err != nil {
			t.Fatal(err)
		}
		if err := h.Apply(h.Turn, move); err != nil {
			t.Fatalf("%v: %v", move, err)
		}
	}
	return h.Sight(h.Turn)
}

func TestBothBotsFindThePlainMove(t *testing.T) {
	const finnish, house = "bid 8, pass, pass, pass, trump hearts, rob, ", "pass, bid 8, pass, pass, trump hearts, "
	for want, s := range map[string]spot{
		"play 5h: save a five on partner's ace": {
			rules: pidro.Finnish, north: "AhKh9h8h", east: "7h6h", south: "5h3h", moves: finnish + "play Ah, play 6h",
		},
		"play 3h: keep a five from a rival's ace": {
			rules: pidro.Finnish, north: "AhKh9h8h", east: "5d3h", moves: finnish + "play Ah",
		},
		"play Ah: catch a five": {
			north: "KhQh9h8h", east: "7h6h", south: "5h", west: "Ah3h", moves: house + "play Kh, play 6h, play 5h",
		},
		"play 5d: get the wrong five home from the last seat": {
			rules: pidro.Finnish, north: "AhKhQhJh5h2h", east: "3h9hTh", south: "4h8h", west: "5d6h7h",
			moves: "bid 12, pass, pass, pass, trump hearts, rob, play 2h, play 3h, play 4h",
		},
		"trump hearts: name the long suit": {
			north: "AhKhQhJh5d", moves: "pass, bid 9, pass, pass",
		},
		"pass: leave a high bid alone with nothing": {
			rules: pidro.Finnish, east: "3c4c6d7d8h9h3s4s6s", moves: "bid 11",
		},
		"bid 8: outbid by no more than it takes as the last to speak": {
			rules: pidro.Finnish, west: "AhKhQhJh9h", moves: "bid 7, pass, pass",
		},
		"keep 5d 2h 5h Th Jh Ah: rob the point cards": {
			rules: pidro.Finnish, north: "3h4h6h", east: "7h8h9h", south: "Qh", west: "AhKh", moves: "bid 8, pass, pass, pass, trump hearts",
		},
	} {
		move, story, _ := strings.Cut(want, ": ")
		t.Run(story, func(t *testing.T) {
			sight := s.sight(t)
			if thumb, search := Heuristic(sight), fullSearch.Decide(sight, seeded()); thumb.String() != move || search.String() != move {
				t.Errorf("Thumb chose %q and Search %q, want %q", thumb, search, move)
			}
		})
	}
}

func TestSearchBidsByTheScore(t *testing.T) {
	s := spot{rules: pidro.Finnish, west: "Kh9h8h3c4c6d7d3s4s", moves: "bid 9, pass, pass"}
	if move := fullSearch.Decide(s.sight(t), seeded()); move != pidro.Pass() {
		t.Errorf("at the start of a game, west chose %v with little", move)
	}
	s.score = pidro.Score{61, 58} // north and south are out unless west takes the bid and makes it
	s.moves = "bid 6, pass, bid 9"
	if move := fullSearch.Decide(s.sight(t), seeded()); move != pidro.Bid(10) {
		t.Errorf("at %v, west chose %v", s.score, move)
	}
}
