package live

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
)

const (
	three   = "1:AsKs 2:QhQd 3:8c7c "
	theFlop = "b:2s5s9h "
	runout  = "b:2s5s9hJc3s "
)

// room runs a table as the appliance would. At every step it checks that Apply
// left its receiver alone, and that a snapshot gives back the same table.
type room struct {
	t          *testing.T
	game       engine.Game
	stored     []byte // the last snapshot that would have been written
	env        engine.Env
	events     []engine.Event
	records    []engine.Record
	writes     int
	shown      int // the writes that raise the revision
	replies    []string
	pace, woke time.Duration // woke is the clock at the latest input
	alarmed    bool          // a screen has shown a doubt or a warning
}

func open(t *testing.T) *room {
	t.Helper()
	var hands int64
	r := &room{t: t, game: New()}
	r.env = engine.Env{Now: time.Unix(1e9, 0).UTC(), Rand: rand.New(rand.NewPCG(1, 2)), HandID: func() int64 { hands++; return hands }}
	r.must(furnished())
	return r
}

func furnished() Setup {
	return Setup{Timeout: time.Minute, Seats: []Seat{{Number: 1, PlayerID: 11, Name: "Ana"}, {Number: 2, PlayerID: 12, Name: "Ben"}, {Number: 3, PlayerID: 13, Name: "Cy"}, {Number: 4, PlayerID: 14, Name: "Di"}}}
}

func encode(t *testing.T, value any) []byte {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func (r *room) views(game engine.Game) []byte {
	return encode(r.t, []any{game.View(engine.Viewer{Role: engine.Dealer}), game.View(engine.Viewer{Role: engine.Broadcast})})
}

func (r *room) apply(in engine.Input) (any, error) {
	r.t.Helper()
	before := append(encode(r.t, r.game), r.views(r.game)...)
	step, err := r.game.Apply(in, r.env)
	if !bytes.Equal(before, append(encode(r.t, r.game), r.views(r.game)...)) {
		r.t.Fatalf("%+v changed the receiver", in)
	}
	if step.Next != nil {
		r.game = step.Next
		if !step.Fleeting {
			r.stored = encode(r.t, r.game)
			r.writes++
		}
		if !step.Fleeting && !step.Unseen {
			r.shown++
		}
	}
	if got, want := r.views(r.restarted()), r.views(r.game); !bytes.Equal(got, want) {
		r.t.Fatalf("after %+v a restart shows\n%s\nand not\n%s", in, got, want)
	}
	dealer := r.view(engine.Dealer)
	r.woke, r.alarmed = r.env.Clock, r.alarmed || dealer.Incomplete || len(dealer.Doubts) > 0
	r.events, r.records = append(r.events, step.Events...), append(r.records, step.Records...)
	if refusal, ok := step.Reply.(*engine.Refusal); ok {
		step.Reply, err = nil, refusal
	}
	reply := step.Reply
	if told, ok := reply.(dealing.Told); ok {
		reply = struct{ Message string }{told.Message}
	}
	r.replies = append(r.replies, fmt.Sprint(reply, err))
	return step.Reply, err
}

func (r *room) restarted() engine.Game {
	r.t.Helper()
	game, err := Format().Decode(Format().Version, r.stored)
	if err != nil {
		r.t.Fatal(err)
	}
	return game
}

func (r *room) must(in engine.Input) any {
	r.t.Helper()
	reply, err := r.apply(in)
	if err != nil {
		r.t.Fatalf("%+v: %v", in, err)
	}
	return reply
}

// inputs spells out a word of a story: "1:AsKd" at a seat, "b:2c" on the board, "B:2c" on the second,
// "m:As" on the muck, "-1:As" for a removal, or a dealer's event such as `fold{"seat":1}`.
func inputs(word string) []engine.Input {
	where, text, isRead := strings.Cut(word, ":")
	if !isRead || strings.Contains(word, "{") {
		event, _, _ := strings.Cut(word, "{")
		return []engine.Input{engine.Action{By: engine.Viewer{Role: engine.Dealer}, Event: event, Payload: []byte(word[len(event):])}}
	}
	where, gone := strings.CutPrefix(where, "-")
	place, ok := map[string]felt.Place{"b": {Role: felt.Board}, "B": {Role: felt.Board, Second: true}, "m": {Role: felt.Muck}}[where]
	if !ok {
		place.Role = felt.Player
		place.Seat, _ = strconv.Atoi(where)
	}
	var list []engine.Input
	for _, card := range cards.MustParse(text) {
		list = append(list, felt.Read{Deck: "main", Card: card, Place: place, Serial: "pad-" + where, Gone: gone})
	}
	return list
}

// play tells a story. Besides inputs it has "restart", "+1.5" for a pause in
// seconds, and "~0.4" for the pause before each input from then on.
func (r *room) play(story string) *room {
	r.t.Helper()
	for word := range strings.FieldsSeq(story) {
		switch seconds, _ := time.ParseDuration(word[1:] + "s"); {
		case word == "restart":
			r.game, r.env.Clock = r.restarted(), 0
		case word[0] == '+':
			r.pass(seconds)
		case word[0] == '~':
			r.pace = seconds
		default:
			for _, in := range inputs(word) {
				r.pass(r.pace)
				r.must(in)
			}
		}
	}
	return r
}

// pass lets time go by, and wakes the follower whenever it has asked for that.
func (r *room) pass(d time.Duration) {
	r.t.Helper()
	for end := r.env.Clock + d; r.env.Clock < end; {
		waits := r.game.Waiting()
		i := slices.IndexFunc(waits, func(w engine.Wait) bool { return strings.HasPrefix(w.Key, "felt") && r.woke+w.After <= end })
		if i < 0 {
			r.env.Clock = end
			return
		}
		r.env.Clock = max(r.env.Clock, r.woke+waits[i].After)
		r.must(waits[i].Then)
	}
}

func (r *room) view(role engine.Role) View { return r.game.View(engine.Viewer{Role: role}).(View) }

func (r *room) lastRecord() engine.Record { return r.records[len(r.records)-1] }

func (r *room) eventNames() string {
	var names []string
	for _, event := range r.events {
		names = append(names, event.Name)
	}
	r.events = nil
	return strings.Join(names, " ")
}

func spell(faces []cards.Face) string {
	var text strings.Builder
	for _, face := range faces {
		text.WriteString(face.Rank + face.Suit.String()[:1])
	}
	return text.String()
}

// tell gives players as "1:AsKs=0.46 2:".
func tell(players []PlayerView) string {
	var words []string
	for _, p := range players {
		word := fmt.Sprintf("%d:%s", p.Seat, spell(p.Hand))
		if p.Equity != nil {
			word += fmt.Sprintf("=%.3f", *p.Equity)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}
