package match

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// reshuffled returns the game with every card that a seat cannot see moved at
// random. With no seat, all hidden cards move.
func reshuffled(g *game, own *pidro.Seat, random *rand.Rand) *game {
	other := *g
	hand := &other.Deal.Hand
	var places []*cards.Set
	var hidden cards.Set
	for seat := range pidro.Seats {
		if own == nil || seat != *own {
			places = append(places, &hand.Held[seat], &hand.Discarded[seat])
			hidden |= hand.Held[seat] | hand.Discarded[seat]
		}
	}
	if !hand.Declared() {
		hidden |= cards.SetOf(hand.Stock[:]...)
	}
	pile := hidden.Shuffled(random)
	for _, place := range places {
		*place, pile = cards.SetOf(pile[:place.Len()]...), pile[place.Len():]
	}
	other.Deal.Transcript.Deck = cards.Pack.Shuffled(random)
	hand.Stock = [pidro.StockSize]cards.Card(append(pile, other.Deal.Transcript.Deck...))
	return &other
}

// heard is all that a viewer can get from a table: its view, its listing, a
// hint, and the refusal of a card that someone else may hold.
func heard(t *testing.T, g *game, viewer engine.Viewer, probe cards.Card) string {
	hint, noHint := g.Apply(engine.Action{By: viewer, Event: "hint"}, engine.Env{})
	play := engine.Action{By: viewer, Event: "play_card", Payload: []byte(encode(t, Action{Card: new(face(probe))}))}
	_, refusal := g.Apply(play, engine.Env{})
	return encode(t, []any{g.View(viewer), g.Listing(), hint.Reply, fmt.Sprint(noHint, refusal)})
}

func TestHiddenCardsChangeNoByteThatOthersGet(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, rules := range []pidro.Rules{pidro.House, pidro.Finnish} {
		for tb := fourFriends(t, paced(rules)); tb.Deal.Number <= 3; tb.advance() {
			for _, viewer := range []engine.Viewer{{}, {Role: engine.Admin}, {Role: engine.Dealer}, player("Cy"), player("north"), player("east")} {
				own := tb.View(viewer).(View).Position
				probe := (cards.Pack &^ tb.Deal.Hand.Held[pidro.North] &^ tb.Deal.Hand.Held[pidro.East]).Shuffled(random)[0]
				expect(t, "what is heard", heard(t, reshuffled(tb.game, own, random), viewer, probe), heard(t, tb.game, viewer, probe))
			}
		}
	}
}

func TestAHandIsFaceUpOnlyIfItHasBeenSinceItsDeal(t *testing.T) {
	for _, dealtFaceUp := range []bool{false, true} {
		setup := paced(pidro.House)
		setup.Reveal = dealtFaceUp
		tb := fourFriends(t, setup)
		setup.Reveal = !dealtFaceUp
		tb.must(setup)
		for seat, p := range tb.View(engine.Viewer{}).(View).Players {
			expect(t, seat.String()+"'s cards", len(p.Hand), 0)
		}
		tb.must(engine.Clear{})
		expect(t, "face up in history", tb.records[len(tb.records)-1].Detail.(Detail).Revealed, false)
	}
}

func TestTheBroadcastAndARevealedTableShowEveryHand(t *testing.T) {
	setup := paced(pidro.House)
	setup.Reveal = true
	for viewer, tb := range map[engine.Viewer]*table{{}: fourFriends(t, setup), {Role: engine.Broadcast}: fourFriends(t, paced(pidro.House))} {
		for seat, p := range tb.View(viewer).(View).Players {
			expect(t, seat.String()+"'s cards", len(p.Hand), 9)
		}
		other := reshuffled(tb.game, nil, tb.random)
		expect(t, "a reshuffle shows", encode(t, other.View(viewer)) != encode(t, tb.View(viewer)), true)
	}
}

func TestAGameIsToldThroughAllTenPhases(t *testing.T) {
	tb := fourFriends(t, paced(pidro.Finnish))
	first := tb.Deal.Hand.Turn
	tb.do(tb.inTurn(), "bid", `{"amount":8}`)
	expect(t, "message", tb.view("").Message, seatName(first).String()+" bid 8")
	for tb.phase() != pidro.Complete {
		before, was := tb.game, encode(t, tb.game)
		tb.advance()
		expect(t, "the state before a move", encode(t, before), was)
		restored, err := Format().Decode(1, []byte(encode(t, tb.game)))
		expect(t, "error", err, nil)
		expect(t, "the restored hand", restored.(*game).Deal.Hand, tb.Deal.Hand)
		if tb.Deal.Hand.Over() {
			theHandIsExplained(t, tb)
		}
	}
	var phases []pidro.Phase
	for i, event := range tb.told {
		expect(t, "seq", event.Seq, i+1)
		phases = append(phases, event.Phase)
	}
	slices.Sort(phases)
	expect(t, "phases told", len(slices.Compact(phases)), 10)
}

func theHandIsExplained(t *testing.T, tb *table) {
	v := tb.view("")
	result := v.Results[len(v.Results)-1]
	expect(t, "scores", result.Scores, v.Scores)
	expect(t, result.Text, strings.Contains(result.Text, fmt.Sprintf("bid %d and took %d", result.Bid, v.Points[result.Bidder.Team()])), true)
	expect(t, "last trick", v.LastTrick.Number, int(tb.Deal.Hand.Tricks))
	var points pidro.Score
	for _, trick := range v.Tricks {
		points = pidro.Score{points[0] + trick.Points[0], points[1] + trick.Points[1]}
	}
	expect(t, "the tricks' points", points, v.Points)
	var cold [pidro.Seats]bool
	for _, event := range slices.Backward(tb.told) {
		if event.Type == "dealt" {
			break
		}
		if event.Type == "cold" {
			expect(t, "told twice", cold[*event.Position], false)
			cold[*event.Position] = true
		}
	}
	expect(t, "told cold", cold, tb.Deal.Hand.Cold)
}

func TestAHandIsSortedWithTheWrongFiveAmongTheTrumps(t *testing.T) {
	var got []cards.Card
	for _, c := range sorted(cards.SetOf(cards.MustParse("4hAs5d5h9dAh2s")...), &pidro.Public{Phase: pidro.Playing, Bid: 6, Trump: cards.Hearts}) {
		got = append(got, cards.New(c.Rank, c.Suit))
	}
	expect(t, "order", cards.Join(got), "Ah5h5d4hAs2s9d")
}

func TestASnapshotHoldsNoSentenceAndAnOldOneKeepsItsOwn(t *testing.T) {
	tb := fourFriends(t, paced(pidro.Finnish))
	for tb.phase() != pidro.HandComplete {
		tb.endWait("clock")
	}
	v := tb.view("north")
	for _, sentence := range []string{v.Message, v.TimedOut, v.Results[0].Text} {
		expect(t, "the snapshot has "+sentence, strings.Contains(encode(t, tb.game), sentence), false)
	}
	old, err := Format().Decode(1, []byte(`{"chairs":[{"name":"Ana","player":"Ana","timed_out":"Too late"}],
		"events":[{"seq":9,"type":"joined","phase":"bidding","position":"east","name":"Ben","text":"Ben sat down east"}]}`))
	expect(t, "error", err, nil)
	v = old.View(player("Ana")).(View)
	event := v.Events[0]
	expect(t, "what it tells", fmt.Sprintln(v.TimedOut, event.Seq, event.Type, event.Phase, *event.Position, event.Name, event.Text), "Too late 9 joined bidding east Ben Ben sat down east\n")
}
