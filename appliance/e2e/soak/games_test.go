package soak

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"cardroom/appliance/testbed"
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/match"
	"cardroom/engine/poker"
	betting "cardroom/engine/poker/table"
)

const (
	liveSeats, omahaSeats = 6, 3 // half of whom fold
	rotation              = "omaha, short_deck/fixed_limit, omaha5_hi_lo, omaha6"
	// Four players and two bots. No bot takes a table's last seat.
	ringPlayers, ringSeats = 4, 7
	pidroPlayers           = 2
)

// gather brings a party to the box's table of that number.
func gather(room *testbed.Room, game string, number int) *party {
	p := &party{
		room: room, game: game, table: fmt.Sprint(game, number), tokens: map[string]string{}, readers: map[string]net.Conn{},
		random: rand.New(rand.NewPCG(1, uint64(number))), client: &http.Client{Transport: &http.Transport{}, Timeout: testbed.Patience},
	}
	signIn := func(players int) (token string) {
		for i := range players {
			name := fmt.Sprintf("Player %d-%d", number, i)
			token = room.SignIn(name).Token
			p.tokens[name] = token
		}
		return token
	}
	switch game {
	case liveGame:
		p.decide = func() error { return p.dealLive(liveSeats, 2) }
	case liveOmahaGame:
		p.decide = func() error { return p.dealLive(omahaSeats, 4) }
	case refereeGame:
		p.decide = p.playRefereed
	case pidroGame:
		host := signIn(pidroPlayers)
		p.table, p.decide = room.Open(host, `{"game":"pidro"}`), p.playPidro
		for _, token := range p.tokens {
			room.Act(p.table, token, "join", "")
		}
		room.Act(p.table, host, "add_bot", "")
		room.Act(p.table, host, "add_bot", "")
	default:
		signIn(ringPlayers)
		p.decide = p.playHoldem
	}
	return p
}

// deal is a hand of real cards.
type deal struct {
	stub    []cards.Card
	dealt   cards.Set // in this hand
	before  cards.Set // in the one before
	board   []cards.Card
	holes   map[int]cards.Set // of the seats that are still in
	pending []scan
}

type scan struct {
	place  string
	card   cards.Card
	sent   bool
	unseen bool // it need not be a new revision
}

// pitch deals to the seats. It uses no card of the last two hands, so that none
// is taken for a leftover and every scan is a step.
func (p *party) pitch(seats []int, each int) {
	p.deal = deal{stub: (cards.Pack &^ p.dealt &^ p.before).Shuffled(p.random), before: p.dealt, holes: map[int]cards.Set{}}
	for _, seat := range slices.Repeat(seats, each) {
		p.holes[seat] |= cards.SetOf(p.draw(strconv.Itoa(seat)))
	}
}

func (d *deal) draw(place string) cards.Card {
	card := d.stub[0]
	d.stub, d.dealt, d.pending = d.stub[1:], d.dealt|cards.SetOf(card), append(d.pending, scan{place: place, card: card})
	return card
}

func (d *deal) nextStreet() {
	for d.board = append(d.board, d.draw("board")); len(d.board) < 3; {
		d.board = append(d.board, d.draw("board"))
	}
}

func setOf(faces []cards.Face) (set cards.Set) {
	for _, face := range faces {
		set |= cards.SetOf(cards.MustParse(face.Rank + face.Suit.String()[:1])...)
	}
	return set
}

// dealLive deals a whole hand, and ends it once the table has shown every scan.
func (p *party) dealLive(seats, each int) error {
	var view struct {
		GameID  *string `json:"game_id"`
		Board   []cards.Face
		Players []struct {
			Seat int
			Hand []cards.Face
		}
	}
	if err := json.Unmarshal(p.view, &view); err != nil {
		return err
	}
	if view.GameID != nil {
		shown := map[int]cards.Set{}
		for _, player := range view.Players {
			shown[player.Seat] = setOf(player.Hand)
		}
		if !maps.Equal(shown, p.holes) || setOf(view.Board) != cards.SetOf(p.board...) {
			return fmt.Errorf("lost a scan: %v and the board %v were acknowledged, and the view is %s", p.holes, p.board, p.view)
		}
		return p.act(testbed.AdminKey, "next_hand", object{})
	}
	p.hands++
	p.pitch([]int{1, 2, 3, 4, 5, 6}[:seats], each)
	for _, i := range p.random.Perm(seats)[:seats/2] {
		p.pending = append(p.pending, scan{place: "muck", card: p.pending[i].card})
		delete(p.holes, i+1)
	}
	for len(p.board) < 5 {
		p.nextStreet()
	}
	return p.scanNext()
}

// playHoldem keeps the players seated, deals if the table has antennas, and takes the players' turns.
func (p *party) playHoldem() error {
	var view betting.View
	if err := json.Unmarshal(p.view, &view); err != nil {
		return err
	}
	p.hands = view.HandNumber
	for name, token := range p.tokens {
		i := slices.IndexFunc(view.Seats, func(s betting.SeatView) bool { return s.Name == name })
		switch {
		case p.game == realChipsGame && i < 0:
			return p.act(testbed.AdminKey, "seat_player", object{"name": name, "buy_in": 1_000_000}) // which nobody loses
		case i < 0, view.Seats[i].Stack == 0 && view.Seats[i].Status != "all_in":
			return p.act(token, "join", object{"buy_in": 2000})
		case view.ToAct != nil && *view.ToAct == view.Seats[i].Seat:
			if view.Felt != nil && (setOf(view.Seats[i].Hand) != p.holes[*view.ToAct] || setOf(view.Board) != cards.SetOf(p.board...)) {
				return fmt.Errorf("lost a scan: %v and the board %v were acknowledged, and the view is %s", p.holes, p.board, p.view)
			}
			return p.bet(token)
		}
	}
	if view.Felt == nil {
		return nil
	}
	switch view.Felt.Awaits {
	case "move", "players":
		return nil
	case "board":
		p.nextStreet()
	case "deal":
		var seats []int
		for _, read := range view.Felt.Reads {
			if read.DealtIn {
				seats = append(seats, read.Seat)
			}
		}
		p.pitch(seats, 2)
	default:
		return fmt.Errorf("every scan was acknowledged, and the table says %q", view.Felt.Prompt)
	}
	return p.scanNext()
}

// bet mostly calls. It sometimes tops up or leaves, to keep the ledger busy.
func (p *party) bet(token string) error {
	var view betting.View
	if err := p.viewAs(token, &view); err != nil {
		return err
	}
	roll, choice := p.random.IntN(100), view.Legal[1]
	cashier, chips := token, object{"amount": 10}
	if p.game == realChipsGame {
		cashier, chips["seat"] = testbed.AdminKey, *view.ToAct
	}
	switch last := view.Legal[len(view.Legal)-1]; {
	case roll < 2:
		return p.act(cashier, "leave", chips)
	case roll < 4 && view.You.TopUp == 0:
		return p.act(cashier, "top_up", chips)
	case roll < 20 && last.Kind == poker.Raise:
		return p.act(token, "raise", object{"to": last.Min})
	case roll < 55 && choice.Kind == poker.Call:
		return p.act(token, "fold", object{})
	}
	return p.act(token, string(choice.Kind), object{})
}

// playPidro readies the players for each game, and makes their first legal move.
func (p *party) playPidro() error {
	for _, token := range p.tokens {
		var view match.View
		if err := p.viewAs(token, &view); err != nil {
			return err
		}
		if number := 1000*view.GameNumber + view.HandNumber; view.HandNumber > 0 && number != p.pidroHand {
			p.pidroHand = number
			p.hands++
		}
		switch {
		case len(view.LegalActions) > 0:
			return p.act(token, view.LegalActions[0].Type, view.LegalActions[0])
		case (view.Phase == pidro.Complete || view.HandNumber == 0) && !view.Players[*view.Position].Ready:
			return p.act(token, "ready", object{})
		}
	}
	return nil
}

// playRefereed enters a contract and plays the same hand under it, in any suit. The referee
// must score it rightly by itself, and raise no flag.
func (p *party) playRefereed() error {
	// Each word is a seat and a rank. The five of the other suit of that colour is a trump too.
	const story, points = "1A 23 35 44 16 2K 37 4x 2T 32 1Q 19 2J 28", "[8 6]"
	var view match.View
	if err := json.Unmarshal(p.view, &view); err != nil {
		return err
	}
	switch got := fmt.Sprint(view.Points); {
	case view.Referee == nil || len(view.Referee.Flags) > 0 || view.Phase != pidro.Playing && p.pidroHand > 0 && got != points:
		return fmt.Errorf("lost a scan: the points are %s, and the view is %s", points, p.view)
	case view.Phase != pidro.Playing:
		p.hands, p.pidroHand = p.hands+1, 0
		suit := []string{"hearts", "clubs", "diamonds", "spades"}[p.random.IntN(4)]
		return p.act(testbed.AdminKey, "contract", object{"position": "north", "amount": 8, "suit": suit})
	case p.pidroHand == 0:
		p.pidroHand = 1
		suit := view.Trump.String()[:1]
		other := map[string]string{"h": "d", "d": "h", "c": "s", "s": "c"}[suit]
		for word := range strings.FieldsSeq(story) {
			card := strings.Replace(word[1:]+suit, "x"+suit, "5"+other, 1)
			p.pending = append(p.pending, scan{place: word[:1], card: cards.MustParse(card)[0], unseen: true})
		}
	}
	return nil
}
