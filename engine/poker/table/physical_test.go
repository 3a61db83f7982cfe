package table

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/ledger"
	"cardroom/engine/replay"
)

const threeHands = "2:KhKs 3:QhQs 1:AhAs"

// streamed seats Ana, Ben and Cy with 100 real chips each.
func streamed(t *testing.T) *story {
	setup := usual(6, 2)
	setup.Physical, setup.Opened = true, false
	s := open(t, setup)
	s.must(s.apply(antennas(1, 2, 3, 4)))
	for _, name := range people[:3] {
		s.must(s.apply(dealing.SeatGuest{Action: order(dealing.EventSeatPlayer, `{"buy_in":100}`), PlayerID: name, Name: name, HasPhone: true}))
	}
	return s
}

// enter sends moves such as "1 raise 6" as the operator.
func (s *story) enter(moves ...string) {
	s.Helper()
	for _, move := range moves {
		var seat, to int
		var event string
		_, _ = fmt.Sscan(move, &seat, &event, &to) // only a raise has a third word
		s.tap(event, fmt.Sprintf(`{"seat":%d,"to":%d}`, seat, to))
	}
}

func TestPhysicalChipsAreBookedAndMoveNoBalance(t *testing.T) {
	s := streamed(t)
	s.refuses("Dev join 100", "Ask the dealer")
	s.refuses("Ana top_up 100", "Ask the dealer")
	s.refuses("Ana leave", "Ask the dealer")
	s.scan(threeHands)
	s.expect("waits with a clock", s.wait("turn"), nil)
	s.enter("1 raise 6", "2 fold", "3 fold")
	s.tap("top_up", `{"seat":2,"amount":50}`)
	s.tap("cash_out_all", "")
	s.elapse("rest")
	s.expect("the books", s.booked, map[string]int64{"Ana": 3, "Ben": -1, "Cy": -2})
	s.expect("transfers", len(s.keys), 0)
}

func TestAWrongMoveIsUndoneEvenAfterTheShowdown(t *testing.T) {
	s := streamed(t)
	s.hostRefused("undo_move", "", "There is no move to undo")
	s.scan(threeHands)
	s.hostRefused("raise", `{"seat":1,"to":101}`, "You can raise to 100 at most")
	s.enter("1 raise 60")
	s.hostRefused("undo_move", `{"actions":2}`, "The hand has moved on. Look again")
	s.must(s.host("undo_move", `{"actions":3}`))
	s.enter("1 raise 6", "2 call", "3 fold")
	s.scan("board:" + dryBoard)
	s.enter("2 check", "1 check", "2 check", "1 check", "2 raise 20", "1 call")
	s.expectSeats("1 Ana 128, 2 Ben 74, 3 Cy 98")
	id := s.view("").Last.GameID
	s.restart()
	s.tap("undo_move", "")
	s.expect("reopened", []any{s.records[id].Ended.IsZero(), s.view("").Last, *s.view("").ToAct}, "[true <nil> 1]")
	s.expectSeats("1 Ana 94, 2 Ben 74, 3 Cy 98")
	s.enter("1 fold")
	s.expectSeats("1 Ana 94, 2 Ben 108, 3 Cy 98")
	s.expect("the record", s.recorded(id).summary(), "Ben wins 14")
}

func TestAMistypedBuyInIsCorrectedInTheBooksToo(t *testing.T) {
	s := streamed(t)
	s.hostRefused("top_up", `{"seat":1,"player_id":"Ben","amount":5}`, "Someone else is in seat 1 now")
	s.tap("set_stack", `{"seat":1,"stack":1000,"buy_in":true}`)
	s.tap("set_stack", `{"seat":2,"stack":10,"buy_in":true}`)
	s.tap("set_stack", `{"seat":3,"stack":105}`)
	s.tap("cash_out_all", "")
	s.expect("the books", s.booked, map[string]int64{"Ana": 0, "Ben": 0, "Cy": 5})
}

func TestAHandThatAWrongFoldEndedIsStillFollowed(t *testing.T) {
	s := streamed(t)
	s.scan(threeHands)
	s.enter("1 fold", "2 fold")
	s.scan("board:2c7d9h")
	s.tap("undo_move", "")
	s.enter("2 call", "3 check")
	s.expect("the street", s.view("").Street, "flop")
}

func TestUndoTakesAHandOutOfTheMuck(t *testing.T) {
	s := streamed(t)
	s.scan(threeHands + " muck:AhAs")
	s.expect("Ana", s.seat(1).Status, "folded")
	s.tap("undo_move", "")
	s.expect("Ana and the turn", []any{s.seat(1).Status, *s.view("").ToAct}, "[in 1]")
}

func TestTheCardsDoNotWaitForTheOperator(t *testing.T) {
	s := streamed(t)
	s.scan(threeHands)
	s.enter("1 raise 6")
	s.scan("muck:QhQs board:2c7dKd")
	v := s.game.View(engine.Viewer{Role: engine.Broadcast}).(View)
	s.expect("the stream", []any{len(v.Board), v.Seats[1].Leading, v.Seats[2].Status, *v.ToAct}, "[3 true folded 2]")
	s.expect("the public's equity", s.seat(2).Equity, nil)

	s.scan("board:3s4d 3:8c 1:5c 2:6c 3:8h 1:5h 2:6h")
	last := s.stored()
	s.expect("the hand that was overtaken", []any{last.Gist(engine.Viewer{}).Mark, last.boards()}, []any{replay.Incomplete, "[[2c 7d Kd 3s 4d]]"})
	s.retell(engine.Viewer{})
	s.expectSeats("1 Ana 98, 2 Ben 100, 3 Cy 99")
	s.tap("set_stack", `{"seat":2,"stack":108}`)
	s.expect("stacks to check", []bool{s.seat(1).CheckStack, s.seat(2).CheckStack}, "[true false]")
	s.enter("2 raise 108")
	s.hostRefused("set_stack", `{"seat":2,"stack":5}`, "The moves so far depend on the stack of Ben. Undo them first")
	s.expect("chips on the table", ledger.Total(engine.PhysicalChips(s.game)), 308)
}

func TestTheOperatorSetsTheButton(t *testing.T) {
	s := streamed(t)
	s.tap("set_button", `{"seat":3}`)
	s.scan(threeHands)
	s.expect("the button", *s.view("").Button, 3)
	s.expectSeats("1 Ana 99, 2 Ben 98, 3 Cy 100")

	s = streamed(t)
	s.tap("set_button", `{"seat":2}`)
	s.tap("remove_player", `{"seat":2}`)
	s.expect("the button of someone who left", s.game.(*table).NextButton, 0)
	homeGame(t, asItIs).hostRefused("set_button", `{"seat":1}`, "That is only for a table with physical chips")
}

func TestEveryMoveOfARandomHandCanBeUndoneAndEnteredAgain(t *testing.T) {
	for seed := range uint64(12) {
		s, random := streamed(t), rand.New(rand.NewPCG(seed, 7))
		s.tap("set_stack", `{"seat":2,"stack":30}`)
		pack := cards.Pack.Shuffled(random)
		s.scan(fmt.Sprintf("2:%s 3:%s 1:%s board:%s", cards.Join(pack[:2]), cards.Join(pack[2:4]), cards.Join(pack[4:6]), cards.Join(pack[6:11])))
		stacks := func() string {
			return encode([]any{s.view("").Pot, s.view("").ToAct, s.seat(1).Stack, s.seat(2).Stack, s.seat(3).Stack})
		}
		var moves, before []string
		for turn := s.felt().Guest; turn != nil; turn = s.felt().Guest {
			move := turn.Legal[random.IntN(len(turn.Legal))]
			moves, before = append(moves, fmt.Sprint(turn.Seat, " ", move.Kind, " ", min(move.Min+random.Int64N(30), move.Max))), append(before, stacks())
			s.enter(moves[len(moves)-1])
		}
		end := stacks()
		for i := range slices.Backward(moves) {
			s.restart()
			s.tap("undo_move", "")
			s.expect(fmt.Sprint("with ", moves[i:], " undone"), stacks(), before[i])
		}
		s.hostRefused("undo_move", "", "There is no move to undo")
		s.enter(moves...)
		s.expect("the end, the second time", stacks(), end)
		s.expectFaithfulRecord(s.game.(*table).Last)
	}
}

func TestARebuyWaitsWhileTheHandBeforeItIsPutRight(t *testing.T) {
	s := streamed(t)
	s.scan(threeHands + " board:" + dryBoard)
	s.enter("1 raise 100", "2 fold", "3 call")
	s.tap("top_up", `{"seat":3,"amount":50}`)
	s.expectSeats("1 Ana 201, 2 Ben 99, 3 Cy 50")
	s.tap("undo_move", "")
	s.restart()
	s.expectSeats("1 Ana 0, 2 Ben 99, 3 Cy 98")
	s.expect("chips on the table", ledger.Total(engine.PhysicalChips(s.game)), 350)
	s.enter("3 fold")
	s.expectSeats("1 Ana 103, 2 Ben 99, 3 Cy 148")
	s.tap("set_stack", `{"seat":1,"stack":60}`)
	s.hostRefused("undo_move", "", "There is no move to undo")
}
