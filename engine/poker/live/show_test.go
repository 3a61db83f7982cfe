package live

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/cards"
)

func TestEquityFollowsTheHand(t *testing.T) {
	r := open(t)
	for _, c := range [][2]string{
		{"1:AsKs", "1:AsKs"},
		{"2:QhQd", "1:AsKs=0.462 2:QhQd=0.538"},
		{"b:2s5s", "1:AsKs=0.462 2:QhQd=0.538"},
		{"b:9h b:Jc", "1:AsKs=0.341 2:QhQd=0.659"}, // nine spades, three aces and three kings in 44
		{"m:As", "2:QhQd=1.000"},
	} {
		expect(t, c[0], tell(r.play(c[0]).view(engine.Broadcast).Players), c[1])
	}
	expect(t, "summary", r.play("next_hand").view(engine.Public).Last.Summary, "Ben was last in")
}

func TestFoldedCardsAreDeadOnlyForThoseWhoSawThem(t *testing.T) {
	r := open(t).play("1:AsKs 2:QhQd 3:8s7s m:8s b:2s5s9hJc")
	expect(t, "hidden", tell(r.view(engine.Admin).Players), "1: 2:")
	r.play("show_hands")
	public, all := r.view(engine.Public).Players, r.view(engine.Broadcast).Players
	expect(t, "public", tell(public), "1:AsKs=0.341 2:QhQd=0.659")
	expect(t, "broadcast", tell(all), "1:AsKs=0.310 2:QhQd=0.690")
	expect(t, "outs", [3]int{len(public[0].Outs), len(all[0].Outs), len(all[1].Outs)}, [3]int{15, 13, 0})
	expect(t, "leading", [2]bool{all[0].Leading, all[1].Leading}, [2]bool{false, true})
	reveal := furnished()
	reveal.Reveal = true
	r.must(reveal)
	expect(t, "revealed", tell(r.view(engine.Public).Players), tell(all))
}

func TestASweptShowdownKeepsItsResult(t *testing.T) {
	last := open(t).play(three + "m:8c " + runout + "show_hands m:AsKs m:QhQd next_hand").view(engine.Public).Last
	expect(t, "players", tell(last.Players), "1:AsKs=1.000 2:QhQd=0.000")
	expect(t, "winning cards", spell(last.Players[0].Winning), "AsKs5s3s2s")
	expect(t, "summary", strings.HasPrefix(last.Summary, "Ana held the best hand: flush"), true)
}

// In each story %[n]s is a hidden card, which is drawn afresh for every telling.
func TestHiddenCardsChangeNoByteForAnyoneElse(t *testing.T) {
	const deal = "1:%[1]s 2:%[2]s 3:%[3]s 1:%[4]s 2:%[5]s 3:%[6]s "
	for _, story := range []string{
		deal + "m:%[3]s " + runout + "m:%[7]s next_hand",
		deal + "2:%[1]s b:%[4]s 3:%[7]s fold{\"seat\":1} fold{\"seat\":4} reread{\"seat\":3} undo undo misdeal",
		"1:%[1]s b:%[2]s 2:%[2]s 1:%[3]s 2:%[4]s " + runout + "remove_card{\"seat\":1,\"position\":1}",
		"1:AsKs 2:QhQd 3:%[1]s%[2]s m:%[1]s show_hands " + runout + "4:%[3]s%[4]s 1:%[5]s 2:%[6]s 1:%[7]s 2:%[8]s",
		pick("omaha_hi_lo") + "1:%[1]s%[2]s%[3]s%[4]s 2:%[5]s%[6]s%[7]s%[8]s " + theFlop + runTwice + "b:Jc3sAsKs next_hand",
		pick("omaha") + twoBoards + "1:%[1]s%[2]s%[3]s%[4]s 2:%[5]s%[6]s%[7]s%[8]s " + runout + "b:AsKsQhQd next_hand",
		pick("omaha_hi_lo") + "1:AsKsQhQd show_hands 2:%[1]s%[2]s%[3]s%[4]s 3:%[5]s%[6]s%[7]s%[8]s m:%[5]s " + runout + "next_hand",
	} {
		random, first := rand.New(rand.NewPCG(7, 8)), ""
		for range 6 {
			var hidden []any
			for _, card := range (cards.Pack &^ cards.SetOf(cards.MustParse("AsKsQhQd2s5s9hJc3s")...)).Shuffled(random)[:8] {
				hidden = append(hidden, card)
			}
			told := overheard(t, fmt.Sprintf(story, hidden...))
			if first == "" {
				first = told
			}
			if told != first {
				t.Fatalf("%s\nwith %v gave\n%s\nand before it gave\n%s", story, hidden, told, first)
			}
		}
	}
}

// overheard returns all that a story tells those who may not see hole cards.
func overheard(t *testing.T, story string) string {
	t.Helper()
	r := open(t)
	var told []string
	for word := range strings.FieldsSeq(story) {
		for _, in := range inputs(word) {
			_, _ = r.apply(in) // refusals are among the replies
			for _, role := range []engine.Role{engine.Public, engine.Player, engine.Dealer, engine.Admin} {
				told = append(told, string(encode(t, r.view(role))))
			}
		}
	}
	for _, event := range r.events {
		told = append(told, fmt.Sprint(event.Name, event.Message, event.Attrs))
	}
	return strings.Join(slices.Concat(told, r.replies), "\n")
}

func TestNoListIsNull(t *testing.T) {
	for _, game := range []engine.Game{New(), open(t).play("1:As next_hand " + three + "1:4h").game} {
		text := string(encode(t, game.View(engine.Viewer{Role: engine.Admin})))
		for _, nullable := range []string{"game_id", "last_result", "equity", "bomb_pot", "next_hand"} {
			text = strings.ReplaceAll(text, `"`+nullable+`":null`, "")
		}
		if strings.Contains(text, "null") {
			t.Error(text)
		}
	}
}
