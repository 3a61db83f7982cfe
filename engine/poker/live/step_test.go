package live

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
)

func TestAHandIsLogged(t *testing.T) {
	r := open(t).play("1:ThAs 2:QhQd " + runout + "b:4h b:4h m:QdQh")
	id := *r.view(engine.Public).GameID
	r.must(engine.Clear{})
	r.must(engine.Clear{})
	var got strings.Builder
	for _, event := range r.events {
		expect(t, "first attribute", event.Attrs[0].String(), "game_id="+id)
		expect(t, event.Name+" warns", event.Level == slog.LevelWarn, event.Name == "board_card_limit_exceeded")
		fmt.Fprintln(&got, event.Name, event.Attrs[1:], event.Secret)
	}
	expect(t, "log", got.String(), `game_started [] []
card_added [is_board=false serial=pad-1 seat=1] [card_rank=10 card_suit=Heart]
hand_added [player_name=Ana player_id=11 serial=pad-1 seat=1] []
card_added [is_board=false serial=pad-1 seat=1] [card_rank=A card_suit=Spade]
card_added [is_board=false serial=pad-1 seat=1] [card_rank=10 card_suit=Heart]
card_added [is_board=false serial=pad-2 seat=2] [card_rank=Q card_suit=Heart]
hand_added [player_name=Ben player_id=12 serial=pad-2 seat=2] []
card_added [is_board=false serial=pad-2 seat=2] [card_rank=Q card_suit=Heart]
card_added [is_board=false serial=pad-2 seat=2] [card_rank=Q card_suit=Diamond]
board_card_added [card_rank=2 card_suit=Spade is_board=true serial=pad-b board_card_count=1] []
board_card_added [card_rank=5 card_suit=Spade is_board=true serial=pad-b board_card_count=2] []
board_card_added [card_rank=9 card_suit=Heart is_board=true serial=pad-b board_card_count=3] []
board_card_added [card_rank=J card_suit=Club is_board=true serial=pad-b board_card_count=4] []
board_card_added [card_rank=3 card_suit=Spade is_board=true serial=pad-b board_card_count=5] []
board_card_limit_exceeded [current_board_count=5 attempted_total=6] []
muck_initiated [card_count=2] []
hand_mucked [hand_id=2 player_id=12 seat=2] []
game_finished [reason=cleared] []
game_cleared [] []
`)
}

func TestReadsAreAnswered(t *testing.T) {
	r := open(t).play(three + runout)
	for _, c := range []struct {
		read   string
		want   dealing.Outcome
		writes int
	}{{"1:As", dealing.Repeated, 0}, {"m:4h", dealing.Ignored, 0}, {"b:4d", dealing.BoardFull, 0}, {"b:4d", dealing.BoardFull, 0}, {"m:As", dealing.Accepted, 1}, {"m:As", dealing.Ignored, 0}} {
		r.writes = 0
		expect(t, c.read, r.must(inputs(c.read)[0]), any(c.want))
		expect(t, c.read+" writes", r.writes, c.writes)
	}
	if _, err := r.apply(felt.Read{Card: 14, Place: felt.Place{Role: felt.Player, Seat: 11}}); err == nil {
		t.Error("a read at seat 11 was taken")
	}
}

func TestAnyReadRestartsTheTimeout(t *testing.T) {
	r := open(t)
	expect(t, "waits while idle", len(r.game.Waiting()), 0)
	first := r.play("1:As").game.Waiting()[0]
	second := r.play("1:As").game.Waiting()[0]
	if first.Key == second.Key || second.After != furnished().Timeout {
		t.Errorf("a repeat turned %+v into %+v", first, second)
	}
	r.must(first.Then)
	expect(t, "street after a stale timeout", r.view(engine.Public).Street, "preflop")
	r.must(second.Then)
	expect(t, "street", r.play("1:As").view(engine.Public).Street, "idle")
	r.must(Setup{})
	expect(t, "waits with no timeout", len(r.play("2:Kd").game.Waiting()), 0)
}

func TestTheNextDealLeavesTheOldGameInHistory(t *testing.T) {
	r := open(t).play(three + "m:8c " + runout + "show_hands m:QhQd m:AsKs 4:4h4d")
	r.eventNames()
	r.play("1:Td")
	expect(t, "log", r.eventNames(), "game_finished game_started card_added hand_added card_added card_added")
	old, next := r.records[len(r.records)-2], r.lastRecord()
	expect(t, "ended", [2]bool{old.Ended.IsZero(), next.Ended.IsZero()}, [2]bool{false, true})
	expect(t, "rows", [4]int{len(old.Hands), len(old.Cards), len(next.Hands), len(next.Cards)}, [4]int{3, 11, 1, 3})
	expect(t, "equity", *old.Hands[0].Equity, 1)
	detail := old.Detail.(Detail)
	expect(t, "detail", fmt.Sprint(detail.Ending, detail.Best, detail.LastIn, detail.Seats[1].Tabled, detail.Seats[2].Tabled), "next_deal[1] 0 true false")
	var story []string
	for _, m := range detail.Story {
		story = append(story, fmt.Sprint(m.Kind, m.Seat))
	}
	expect(t, "story", strings.Join(story, " "), "hand1 hand2 hand3 fold3 board0 board0 board0 board0 board0 show1 show2")
}

func TestALookIsRecorded(t *testing.T) {
	r := open(t).play(three)
	_, err := r.apply(dealing.Look{Seat: 4})
	if refusal, _ := errors.AsType[*engine.Refusal](err); refusal == nil || refusal.Fault != engine.Missing || r.view(engine.Public).Looked {
		t.Errorf("a look at an empty seat gave %v", err)
	}
	r.eventNames()
	hand := r.must(dealing.Look{Seat: 2}).(Hand)
	expect(t, "hand", fmt.Sprint(hand.ID, hand.PlayerID, spell(hand.Cards)), "2 12QhQd")
	expect(t, "log", r.eventNames(), "admin_looked")
	expect(t, "shown", r.view(engine.Public).Looked, true)
}

func TestSetupWritesOnlyWhenItChanges(t *testing.T) {
	r := open(t).play(three)
	r.writes = 0
	r.must(furnished())
	expect(t, "writes", r.writes, 0)
	renamed := furnished()
	renamed.Seats[0].Name = "Anna"
	r.must(renamed)
	expect(t, "name", r.view(engine.Public).Players[0].Name, "Anna")
}

func TestDamagedSnapshotsAreRefused(t *testing.T) {
	for _, snapshot := range []string{`{`, `{"game":{"id":"x"}}`, `{"tracker":{"round":{"active":true}}}`} {
		if _, err := Format().Decode(1, []byte(snapshot)); err == nil {
			t.Errorf("%s was read", snapshot)
		}
	}
	if _, err := Format().Decode(formatVersion+1, []byte(`{}`)); err == nil {
		t.Error("a newer version was read")
	}
}
