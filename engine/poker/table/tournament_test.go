package table

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/poker"
	"cardroom/engine/poker/lineup"
)

// cup is a table in a tournament, whose part the test plays.
type cup struct {
	*story
	order lineup.Order
}

// cupAt lends a table Ana, Ben and Cy with 100 each, at blinds of 5 and 10.
func cupAt(s *story, physical bool) *cup {
	c := &cup{story: s, order: lineup.Order{
		Name: "Friday", Table: 2, Seats: 6, Level: 1, Stakes: poker.Stakes{SmallBlind: 5, BigBlind: 10}, Physical: physical, Lent: !physical,
	}}
	c.send("1 Ana 100, 2 Ben 100, 3 Cy 100")
	return c
}

func cupTable(t *testing.T) *cup {
	setup := usual(6, 2)
	setup.Opened, setup.Owner = false, "CUP"
	return cupAt(open(t, setup), false)
}

func featureTable(t *testing.T, physical bool) *cup {
	setup := usual(4, 0)
	setup.Opened = false
	s := open(t, setup)
	s.must(s.apply(antennas(1, 2, 3, 4)))
	return cupAt(s, physical)
}

// send gives the table the order, with other players if any are named.
func (c *cup) send(players string) {
	c.Helper()
	if players != "" {
		c.order.Players = nil
		for text := range strings.SplitSeq(players, ", ") {
			var p lineup.Player
			_, err := fmt.Sscan(text, &p.Seat, &p.Name, &p.Stack)
			c.must("", err)
			p.ID = p.Name
			c.order.Players = append(c.order.Players, p)
		}
	}
	letter := engine.Write("T", lineup.SubjectOrder, c.order)
	letter.From = "CUP"
	c.must(c.apply(letter))
}

// reported takes the table's one letter, so that the next order answers it.
func (c *cup) reported(want string) {
	c.Helper()
	c.expect("letters", len(c.letters), 1)
	var report lineup.Report
	c.must("", c.letters[0].Decode(&report))
	c.expect("the report", report, want)
	c.letters = nil
	c.order.Settled++
}

func TestATournamentsTableDealsOneHandForEachOrder(t *testing.T) {
	c := cupTable(t)
	c.deal()
	c.order.Level, c.order.Stakes = 2, poker.Stakes{SmallBlind: 10, BigBlind: 20, Ante: 20, BigBlindAnte: true}
	c.send("1 Ana 150, 2 Ben 100, 3 Cy 100, 4 Dev 70")
	c.expectSeats("1 Ana 100, 2 Ben 95, 3 Cy 90, 4 Dev 70")
	c.expect("the blind of the hand in play", c.view("").BigBlind, 10)
	c.do("Ana fold", "Ben fold")
	c.expect("letters while the result shows", len(c.letters), 0)
	c.elapse("rest")
	c.restart()
	c.elapse("rest")
	c.send("") // it crossed the report
	c.expect("the phase", c.view("").Phase, "result")
	c.reported("{true 3 [{Ben -5} {Cy 5}]}")

	c.send("1 Ana 150, 3 Cy 105, 4 Dev 70")
	c.expectSeats("1 Ana 150, 3 Cy 95, 4 Dev 30")
	c.expect("the view", fmt.Sprintln(c.view("").Chips, *c.view("").Tournament), "tournament {CUP Friday 2 2 10 20 0 20 }\n")
	c.expect("transfers and bookings", len(c.keys)+len(c.booked), 0)
}

func TestNobodyBuysInOrLeavesAtATournamentsTable(t *testing.T) {
	c := cupTable(t)
	for _, line := range []string{"Dev join 100", "Ana leave", "Ana top_up 50"} {
		c.refuses(line, "the tournament decides")
	}
	for _, event := range []string{"remove_player", "move_player", "cash_out_all", "set_variant", "bomb_pot"} {
		if _, err := c.apply(order(event, `{"seat":1}`)); err == nil || !strings.Contains(err.Error(), "the tournament decides") {
			t.Errorf("%s: %v", event, err)
		}
	}
	c.expect("Quick Seat's offer", c.game.(engine.Hosting).Offer(player("Dev")), engine.Offer{})
	c.expectSeats("1 Ana 100, 2 Ben 100, 3 Cy 100")
}

func TestAnAbsentPlayerPostsAndIsFolded(t *testing.T) {
	c := cupTable(t)
	c.elapse("gone:Cy")
	c.deal()
	c.do("Ana call", "Ben call")
	c.elapse("absent")
	c.expect("the big blind", fmt.Sprintln(c.seat(3).Status, c.seat(3).Stack), "folded 90\n")
	c.expect("a wait that would send her home", c.wait("away"), nil)
	c.do("Cy sit_in")
	c.expect("absent", c.seat(3).SittingOut, false)
}

func TestAHoldTakesTheLineUpBackOnlyBetweenHands(t *testing.T) {
	c := cupTable(t)
	c.order.Hold = lineup.Break
	c.send("")
	c.reported("{false 0 []}")
	c.order.Lent = false
	c.send("")
	c.expect("a deal in the break", c.wait("deal"), nil)
	c.expect("why", c.view("").Idle, "The tournament is on a break")

	c.order.Lent, c.order.Hold = true, ""
	c.send("")
	c.deal()
	c.order.Hold = lineup.Paused
	c.send("")
	c.do("Ana fold", "Ben fold")
	c.elapse("rest")
	c.reported("{true 3 [{Ben -5} {Cy 5}]}")
}

func TestAVoidedTournamentHandIsDealtAgainUnreported(t *testing.T) {
	c := cupTable(t)
	c.deal()
	c.must(c.apply(engine.Rewound{}))
	c.deal()
	c.expect("the hand, and letters", fmt.Sprint(c.view("").HandNumber, len(c.letters)), "2 0")
}

func TestANewcomerInTheSmallBlindWaitsOneHand(t *testing.T) {
	c := cupTable(t)
	c.send("1 Ana 100, 2 Ben 100, 3 Cy 100, 4 Dev 100")
	c.deal()
	c.do("Dev fold", "Ana fold", "Ben fold")
	c.elapse("rest")
	c.reported("{true 3 [{Ben -5} {Cy 5}]}")
	c.send("1 Ana 100, 2 Ben 95, 3 Eve 60, 4 Dev 100")
	c.expectSeats("1 Ana 100, 2 Ben 95, 3 Eve 60, 4 Dev 90")
	c.expect("Eve", c.seat(3).Status, "waiting")
	c.do("Ana fold", "Ben fold")
	c.elapse("rest")
	c.reported("{true 4 []}")
	c.send("")
	c.expect("Eve, on the button", fmt.Sprintln(c.seat(3).Status, *c.view("").Button), "in 3\n")
}

func TestATournamentsTableGivesNoHiddenCardAway(t *testing.T) {
	heard := func(ana, ben string) string {
		c := cupTable(t)
		c.deal(ana, ben, "QcQs", "Ks9s8d4c3h")
		heard := overhear(c.story, []string{"Ana raise 100", "Ben fold", "Cy call"})
		c.elapse("rest")
		return heard + encode(c.letters)
	}
	if heard("AsAd", "5d2h") != heard("AsAd", "KhKd") {
		t.Error("Ben's cards were given away")
	}
	if heard("AsAd", "5d2h") == heard("AhAd", "5d2h") {
		t.Error("Ana does not see her own cards")
	}
}

func TestADealerPutsATournamentPayoutRightBeforeAndAfterItsReport(t *testing.T) {
	c := featureTable(t, false)
	c.scan(threeHands)
	c.land()
	c.do("Ana raise 100", "Ben fold", "Cy call")
	c.scan("board:" + dryBoard)
	c.land()
	c.expect("the pause before Cy is out", c.wait("rest").After, bustPause)
	c.tap("move_chips", `{"from":1,"to":3,"amount":100,"reason":"A split pot"}`)
	c.elapse("rest")
	c.reported("{true 3 [{Ana 5} {Ben -5}]}")
	c.send("1 Ana 105, 2 Ben 95, 3 Cy 100")
	c.tap("move_chips", `{"from":1,"to":3,"amount":2,"reason":"The small blind"}`)
	c.reported("{false 3 [{Ana -2} {Cy 2}]}")
	c.send("1 Ana 103, 3 Cy 102")
	c.hostRefused("move_chips", `{"from":1,"to":2,"amount":1,"reason":"Late"}`, "Ben has left this table, and cannot be given chips here")
}

func TestATableWithAntennasIsItsOwnAgainAfterATournament(t *testing.T) {
	c := featureTable(t, true)
	c.scan(threeHands)
	c.enter("1 raise 30")
	c.send("1 Ana 100, 2 Ben 100")
	c.must(c.apply(engine.Letter{From: "CUP", Subject: engine.Farewell}))
	c.enter("2 fold", "3 fold")
	c.expectSeats("1 Ana 115, 2 Ben 95, 3 Cy 90")
	c.elapse("rest")
	c.expect("the table", fmt.Sprintln(c.view("").Chips, c.view("").BigBlind, c.view("").MaxSeats, len(c.booked), len(c.letters)), "ledger 2 4 0 0\n")

	c.do("Ana join 100", "Ben join 100")
	if _, err := c.apply(order("move_chips", `{"from":1,"to":2,"amount":5,"reason":"Late"}`)); err == nil {
		t.Error("the tournament's last hand moved chips of the ledger")
	}
	c.send("")
	c.expect("the answer to an order while people play", c.letters[0].Subject, engine.Farewell)
	c.expectSeats("1 Ana 100, 2 Ben 100")
}
