package compat_test

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
)

const (
	deal      = "1:As 2:Qh 3:Ts 1:Ks 2:Qd 3:3s"
	wholeHand = deal + " board:Qs7s2d board:4h board:8c"
	nextDeal  = "1:2c 2:3c 3:4c 1:5d 2:6d 3:7d"
)

// liveReads are awkward reads at a live table of four seats. Steps are parted by
// ";", and each is reads or a dealer's event.
var liveReads = [][2]string{
	{"a card flickers", deal + " 1:As 1:-As 1:As 2:-QhQd"},
	{"every hand is gone, and other seats are dealt", "1:AsKs 2:QhQd 1:-AsKs 2:-QhQd 3:2c 4:3c 3:5d 4:6d"},
	{"a removed card is repeated", deal + `;remove_card {"seat":1,"position":2};1:Ks`},
	{"a card slides over a seat", "1:As 1:Qh 2:Qh 3:Ts 1:Ks 2:Qd 3:3s"},
	{"a slide is heard late", "1:As 2:Qh 1:Qh 3:Ts 1:Ks 2:Qd 3:3s"},
	{"a hand slides over a seat and the board", deal + " 2:AsKs 4:AsKs board:AsKs"},
	{"a burn touches the muck", deal + " muck:9c"},
	{"the last hand is swept up", deal + " muck:As muck:Qh muck:Ts3s"},
	{"a sixth board card", wholeHand + " board:9c"},
	{"a hole card crosses the board", "1:As 2:Qh 3:Ts 1:Ks board:Qd"},
	{"a board card follows an extra card", deal + " 1:9c board:7s"},
	{"the board reads it again", deal + " board:Qs7s2d board:4h 1:4h board:4h"},
	{"a seat reads a card of the flop", deal + " board:Qs7s2d 1:2d"},
	{"a fold comes before the other hands", "1:AsKs muck:As 2:QhQd 3:Ts3s"},
	{"a hand comes after the flop", deal + " board:Qs7s2d 4:9c9d"},
	{"an ended game is read where it lay", wholeHand + ";next_hand;" + wholeHand},
	{"an ended hand is gathered", wholeHand + ";next_hand;1:AsKs 2:AsKs board:AsKs"},
	{"the same hands after removals", deal + ";next_hand;1:-AsKs 2:-QhQd 3:-Ts3s " + deal},
	{"the same hands and a new board", deal + ";next_hand;" + deal + " board:9c9d2h"},
	{"old cards pass before the deal", wholeHand + ";next_hand;4:AsQh 4:-AsQh " + nextDeal},
	{"old cards stay before the deal", wholeHand + ";next_hand;4:AsQh " + nextDeal},
	{"an old pair returns after removals", wholeHand + " 1:-AsKs 2:-QhQd 3:-Ts3s 2:3c 3:4c 1:As 2:6d 3:7d 1:Ks"},
	{"the next deal begins", wholeHand + " " + nextDeal},
	{"the next deal follows no flop", deal + " " + nextDeal},
	{"the next deal repeats a card", wholeHand + " 1:2c 2:Qh 3:4c 1:5d 2:6d 3:7d"},
	{"a card is missing", "1:As 2:Qh 3:Ts 1:Ks 2:Qd board:Qs7s2d"},
	{"an extra card", deal + " 1:9c"},
	{"an extra card is confirmed", deal + ` 1:9c;confirm {"seat":1}`},
	{"a seat is read again", deal + ` 1:9c;reread {"seat":1};1:9cKs`},
	{"a removed card comes back", deal + `;remove_card {"seat":1,"position":2};1:-Ks 1:Ks`},
	{"a card in a hand is entered", deal + `;set_card {"card":"As","board":true}`},
	{"a fold is undone", deal + " muck:As;undo"},
	{"a game is reopened", wholeHand + ";next_hand;undo"},
}

// bettingReads are the same at a Hold'em table, with guests at three of its seats.
var bettingReads = [][2]string{
	{"a player gets no cards", "1:As 2:Qh 1:Ks 2:Qd"},
	{"a player is dealt out", `1:As 2:Qh 1:Ks 2:Qd;deal_out {"seat":3}`},
	{"an empty seat gets cards", "1:As 2:Qh 3:Ts 4:9c 1:Ks 2:Qd 3:3s 4:9d"},
	{"an unread card is dealt in", `1:As 2:Qh 3:Ts 1:Ks 2:Qd;deal_in {"seat":3}`},
	{"a removed board card is repeated", deal + ";" + limp + `;board:Qs7s2d;remove_card {"board":true};board:2d`},
	{"the flop is early", deal + " board:Qs7s2d"},
	{"an early flop joins the board", deal + " board:Qs7s2d;" + limp},
	{"a hand in the muck folds in turn", deal + `;call {"seat":1};muck:Ts3s;call {"seat":2}`},
	{"one card brushes the muck", deal + " muck:As"},
	{"every hand is in the muck", deal + ";" + limp + ";muck:AsKs muck:QhQd muck:Ts3s"},
	{"the next deal comes before any move", deal + " " + nextDeal},
	{"the next deal comes before the end", deal + ";" + limp + ";board:Qs7s2d " + nextDeal},
	{"a card passes a seat between hands", "1:As muck:As"},
	{"a misdeal returns the bets", deal + `;raise {"seat":1,"to":6};misdeal`},
}

const limp = `call {"seat":1};call {"seat":2};check {"seat":3}`

func playReads(v *interview) {
	const guests = `seat_player {"name":"A","buy_in":100};seat_player {"name":"B","buy_in":100};seat_player {"name":"C","buy_in":100};`
	for _, c := range liveReads {
		v.follow(c[0], testbed.LiveTable("A", "B", "C", "D"), c[1])
	}
	for _, c := range bettingReads {
		v.follow(c[0], testbed.LiveTable("", "", "", "")+"    game: holdem\nbots: {enabled: false}\nholdem: {next_hand_ms: 0}\n", guests+c[1])
	}
}

// follow takes the steps in a new room, and keeps only a summary of where they leave the table.
func (v *interview) follow(name, yaml, steps string) {
	var summary string
	v.t.Run(name, func(t *testing.T) {
		aside := &interview{t: t, chance: v.chance}
		aside.launch(yaml)
		for step := range strings.SplitSeq(steps, ";") {
			if event, _, _ := strings.Cut(step, " "); strings.Contains(event, ":") {
				aside.scan(step)
			} else {
				aside.act(admin, step)
			}
		}
		summary = aside.summary()
	})
	v.keep(name, object{"table": summary})
}

func (v *interview) summary() string {
	type card struct{ Rank, Suit string }
	type doubt struct {
		Kind  string
		Seats []int
	}
	type view struct {
		Board          []card
		Players, Seats []struct {
			Seat   int
			Status string
			Hand   []card
		}
		Pot    int
		Doubts []doubt
		Felt   struct {
			Awaits string
			Doubts []doubt
		}
	}
	spell := func(list []card) (text string) {
		for _, c := range list {
			text += c.Rank + c.Suit[:1]
		}
		return text
	}
	shown, dealers := testbed.Get[view](v.room, "/api/tables/main", broadcast.key), testbed.Get[view](v.room, "/api/tables/main", admin.key)
	hands := map[int]string{}
	for _, seat := range append(shown.Players, shown.Seats...) {
		hands[seat.Seat] += spell(seat.Hand)
	}
	var text string
	for _, seat := range shown.Seats {
		text += strings.TrimSpace(seat.Status+" "+hands[seat.Seat]) + ", "
	}
	if shown.Felt.Awaits != "" {
		text += fmt.Sprintf("pot %d, awaits %s, ", shown.Pot, shown.Felt.Awaits)
	}
	finished := testbed.Get[struct{ Hands []any }](v.room, "/api/hands", "").Hands
	return text + fmt.Sprintf("board [%s], doubts %v, %d finished", spell(shown.Board), append(dealers.Doubts, dealers.Felt.Doubts...), len(finished))
}
