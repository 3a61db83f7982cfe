package live

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/poker"
	"cardroom/engine/poker/equity"
)

const (
	headsUp   = "1:AsAd 2:KsKd "
	fourEach  = "~0.5 1:Ac 2:Qd 1:2d 2:Qh 1:Kh 2:9c 1:Ks 2:9d "
	runTwice  = `run_it{"times":2} `
	twoBoards = `bomb_pot{"boards":2} `
)

func pick(variant string) string { return fmt.Sprintf(`set_variant{"variant":%q} `, variant) }

func (r *room) told() string { return r.replies[len(r.replies)-1] }

func (r *room) refuses(word, want string) {
	r.t.Helper()
	if _, err := r.apply(inputs(strings.TrimSpace(word))[0]); err == nil || !strings.Contains(err.Error(), want) {
		r.t.Errorf("%s gives %v, not %q", word, err, want)
	}
}

func boardsOf(view poker.BoardsView) string {
	var boards []string
	for _, board := range view.Boards {
		boards = append(boards, spell(board))
	}
	return strings.Join(boards, " ")
}

func TestEveryVariantHasExactEquityOnceItsLastCardLands(t *testing.T) {
	hands := [][]cards.Card{cards.MustParse("AsKs7d6dThJh"), cards.MustParse("QhQc9s8s7cAd")}
	for v := range poker.Variant(len(poker.VariantNames)) {
		r, spot := open(t).play(pick(v.String())+"~0.5"), equity.Spot{Rules: v.Rules()}
		for i := range v.Rules().Hole {
			r.play(fmt.Sprintf("1:%s 2:%s", hands[0][i], hands[1][i]))
		}
		for _, hand := range hands {
			spot.Hands = append(spot.Hands, cards.SetOf(hand[:v.Rules().Hole]...))
		}
		want, err := equity.Exact(spot)
		view := r.view(engine.Broadcast)
		if p := view.Players; err != nil || view.Variant != v || len(p) != 2 || *p[0].Equity != want.Equity[0] || (p[0].Scoop != nil) != v.Rules().Low || r.alarmed {
			t.Errorf("%s shows %s %s, not %v (%v)", v, view.Variant, tell(p), want.Equity, err)
		}
	}
}

func TestAPickInMidHandIsForTheNext(t *testing.T) {
	r := open(t).play(pitched + "+5 " + theFlop)
	before := tell(r.view(engine.Broadcast).Players)
	expect(t, "the reply", r.play(pick("omaha")).told(), "{The next hand is Pot-limit Omaha. This one stays as it was dealt} <nil>")
	view := r.view(engine.Broadcast)
	expect(t, "this hand", view.GameName+" "+tell(view.Players), "No-limit Hold’em "+before)
	expect(t, "the next", view.Next.Variant, poker.Omaha)

	view = r.play("+5 b:Jc +5 b:3s restart +20 " + fourEach).view(engine.Broadcast)
	expect(t, "the games", fmt.Sprint(view.Last.Variant, len(view.Last.Players), view.Variant, len(view.Players[1].Hand), view.Next, r.alarmed), "holdem 3 omaha 4 <nil> false")
}

func TestADealerWhoForgotToPickGetsThatDealUnderTheNewGame(t *testing.T) {
	for name, c := range map[string]struct{ deal, doubt, variant, want string }{
		"too many cards": {fourEach, "too_many_cards", "omaha", "1:AcKsKh2d 2:QhQd9d9c"},
		"too few":        {pick("omaha") + "~0.5 1:As 2:Ks 1:Ad 2:Kd ", "missing_card", "holdem", "1:AsAd 2:KsKd"},
		"a low card":     {pick("short_deck") + "~0.5 1:As 2:Ks 1:2d 2:Kd ", "wrong_card", "holdem", "1:As2d 2:KsKd"},
	} {
		t.Run(name, func(t *testing.T) {
			r := open(t).play(c.deal + "+20")
			if doubts := r.view(engine.Dealer).Doubts; len(doubts) == 0 || doubts[0].Kind != c.doubt {
				t.Errorf("the doubts are %v", doubts)
			}
			expect(t, "there is equity", strings.Contains(tell(r.view(engine.Broadcast).Players), "="), false)
			expect(t, "the reply", strings.HasPrefix(r.play(pick(c.variant)).told(), "{This hand is"), true)
			view := r.view(engine.Broadcast)
			var hands []string
			for _, p := range view.Players {
				expect(t, "there is equity", p.Equity != nil, true)
				hands = append(hands, fmt.Sprintf("%d:%s", p.Seat, spell(p.Hand)))
			}
			expect(t, "the hands", strings.Join(hands, " "), c.want)
			expect(t, "a doubt", view.Incomplete, false)
		})
	}
}

func TestALowCardOnAShortDeckBoardJudgesNothing(t *testing.T) {
	r := open(t).play(pick("short_deck") + headsUp + "show_hands b:6c7d8h9s2c")
	view := r.view(engine.Dealer)
	expect(t, "the table", fmt.Sprint(tell(view.Players), view.Doubts[0].Seats, view.Doubts[0].Kind), "1:AsAd 2:KsKd[]wrong_card")
	detail := r.play("next_hand").lastRecord().Detail.(Detail)
	story, err := detail.Retell(engine.Viewer{})
	expect(t, "the replay", fmt.Sprint(detail.Best, story.Equity, err), "[] [] <nil>")
}

func TestHiLoNamesBothHalves(t *testing.T) {
	last := open(t).play(pick("omaha_hi_lo") + "1:Ac2dKhKs 2:Ad2cJhTs 3:QdQh9c9d show_hands b:3c4d8hKdJc next_hand").view(engine.Public).Last
	expect(t, "the summary", last.Summary, "Ana held the best hand: three of a kind, kings; Ana and Ben held the best low: 8-4-3-2-A low")
	expect(t, "the shares", tell(last.Players), "1:AcKsKh2d=0.750 2:AdJhTs2c=0.250 3:QhQd9d9c=0.000")
	expect(t, "Ben's cards", fmt.Sprint(len(last.Players[1].Winning), len(last.Players[1].WinningLow)), "0 5")
}

func TestAnAllInIsRunTwice(t *testing.T) {
	r := open(t).play("~0.5 1:As 2:Ks 1:Ad 2:Kd +5 show_hands b:2c7h9d +5")
	expect(t, "it may be", r.view(engine.Public).MayRunTwice, true)
	view := r.play(runTwice + "b:3s " + runTwice + "b:4h restart +3 b:Kh").view(engine.Public)
	expect(t, "the boards", boardsOf(view.BoardsView), "2c7h9d3s4h 2c7h9dKh")
	expect(t, "the shares", tell(view.Players), "1:AsAd=0.524 2:KsKd=0.476") // two aces in 42 cards win the second run

	r.play(`b:5c remove_card{"board":true,"second":true,"position":2} set_card{"board":true,"card":"7s"} next_hand`)
	last := r.view(engine.Public).Last
	expect(t, "the corrected boards", boardsOf(last.BoardsView), "2c7s9d3s4h 2c7s9dKh5c")
	expect(t, "the summary", last.Summary, "On the first board, Ana held the best hand: pair of aces. On the second, Ben held the best hand: three of a kind, kings")

	detail, err := ReadRecord(recordVersion, encode(t, r.lastRecord().Detail))
	if err != nil {
		t.Fatal(err)
	}
	story, _ := detail.Retell(engine.Viewer{})
	var steps []string
	for _, step := range story.Steps {
		steps = append(steps, boardsOf(step.View.(View).BoardsView))
	}
	expect(t, "the replay's end", steps[len(steps)-1], "2c7s9d3s4h 2c7s9dKh5c")
	expect(t, "its streets", fmt.Sprint(len(story.Equity), story.Equity[3].Shares[0].Equity, detail.Best), "4 0.5 [1 2]")
}

func TestABombPotHasTwoBoardsForOneHand(t *testing.T) {
	for _, second := range []bool{false, true} {
		r := open(t)
		r.must(dealing.Antennas{Seats: furnished().Seats, SecondBoard: second})
		r.play(twoBoards + "1:QsQd 2:JsJd misdeal +20 ~0.5 1:As 2:Ks 1:Ad 2:Kd +5")
		boards := "b:2c7h9d B:KcKh3h +5 b:3s B:8s +5 b:4h B:9c"
		if !second {
			boards = strings.ReplaceAll(boards, "B", "b")
		}
		view := r.play(boards).view(engine.Broadcast)
		expect(t, "the hand", boardsOf(view.BoardsView)+" "+tell(view.Players), "2c7h9d3s4h KcKh3h8s9c 1:AsAd=0.500 2:KsKd=0.500")
		r.refuses(runTwice, "no board to run twice")
		view = r.play("+20 1:Td 2:6h 1:Tc 2:6s").view(engine.Public)
		expect(t, "the boards of the next and the last", fmt.Sprint(len(view.Boards), len(view.Last.Boards), r.alarmed), "1 2 false")
	}
}

func TestARotationCountsOnlyHandsThatWerePlayed(t *testing.T) {
	r := open(t)
	r.must(Settings{Plan: poker.Plan{Rotation: "holdem omaha", Hands: 2}})
	for _, step := range []struct{ story, want string }{
		{headsUp + "next_hand", "holdem"},
		{"1:QsQd 2:JsJd misdeal", "holdem"},
		{"1:TsTd 2:8s8d next_hand", "omaha"},
		{"undo", "holdem"},
		{"b:2c7h3d3s4h restart +20 " + fourEach, "omaha"},
	} {
		expect(t, step.story, r.play(step.story).view(engine.Public).Variant.String(), step.want)
	}
	expect(t, "the hands", len(r.view(engine.Public).Players), 2)
}

func TestWhatTheDeckCannotDoIsRefused(t *testing.T) {
	r, pack := open(t), cards.Pack.Cards()
	deal := func(seats, hole int) {
		for i, card := range pack[:seats*hole] {
			r.play(fmt.Sprintf("%d:%s", 1+i/hole, card))
		}
	}
	r.refuses(runTwice, "no board to run twice")
	r.refuses(pick("stud"), "no variant")
	r.refuses(`bomb_pot{"boards":3}`, "one board or two")
	r.play(pick("omaha"))
	deal(10, 4)
	r.refuses(pick("omaha6"), "has cards for 7 players, and this table has 10")
	r.refuses(twoBoards, "too few cards")
	r.refuses(runTwice, "too few cards")
	view := r.view(engine.Dealer)
	expect(t, "the offers", fmt.Sprint(len(view.Choices), view.MostBoards, view.MayRunTwice), "4 1 false")
}

func TestASpotIsCountedOnce(t *testing.T) {
	r := open(t).play(headsUp)
	counted := r.view(engine.Broadcast).Players[0].Equity
	expect(t, "the same figure", r.play("show_hands").view(engine.Public).Players[0].Equity, counted)
}
