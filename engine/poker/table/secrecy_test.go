package table

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/poker"
	"cardroom/engine/poker/bot"
	"cardroom/engine/poker/phh"
)

// overhear plays out a hand, and returns all that Ana, the public and the admin were
// told: views, errors, the open part of the log, the export and the replay.
func overhear(s *story, lines []string) string {
	viewers := []engine.Viewer{{}, {Role: engine.Admin}, {Role: engine.Dealer}, player("Ana"), player("Dev")}
	var heard strings.Builder
	for s.view("").Phase != "result" {
		switch {
		case len(lines) > 0:
			s.do(lines[0])
			lines = lines[1:]
		case s.wait("street") != nil:
			s.elapse("street")
		default:
			s.elapse("turn")
		}
		for _, viewer := range viewers {
			_, err := s.apply(engine.Action{By: viewer, Event: "raise", Payload: []byte(`{"to":1}`)})
			heard.WriteString(encode(s.game.View(viewer)) + err.Error())
		}
	}
	for _, event := range s.events {
		for _, attr := range event.Attrs {
			heard.WriteString(attr.String())
		}
	}
	for _, viewer := range viewers {
		file, err := phh.Marshal(s.stored().Export("T", viewer))
		heard.WriteString(s.must(string(file), err) + encode(s.stored().Gist(viewer)) + encode(s.retell(viewer)))
	}
	return heard.String()
}

func TestChangingHiddenCardsChangesNoByteThatOthersAreSent(t *testing.T) {
	const board = "Ks9s8d4c3h"
	for name, c := range map[string]struct {
		lines     []string
		ben, ben2 string
	}{
		"a win unseen":           {[]string{"Ana call", "Ben call", "Cy check", "Ben raise 9"}, "KhKd", "5d2h"},
		"a muck at the showdown": {[]string{"Ana call", "Ben call", "Cy check", "Ben check", "Cy check", "Ana check", "Ben check", "Cy check", "Ana check", "Ben check", "Cy check", "Ana raise 4", "Ben call", "Cy fold"}, "QhQd", "5d2h"},
		"a fold beside all-ins":  {[]string{"Ana raise 50", "Ben fold", "Cy call"}, "QhQd", "5d2h"},
	} {
		heard := func(ana, ben string) string {
			s := threeHanded(t)
			s.deal(ana, ben, "QcQs", board)
			return overhear(s, c.lines)
		}
		if heard("AsAd", c.ben2) != heard("AsAd", c.ben) {
			t.Errorf("%s gives Ben's cards away", name)
		}
		if heard("AhAd", c.ben) == heard("AsAd", c.ben) {
			t.Errorf("in %s, Ana does not see her own cards", name)
		}
	}
}

// Ben holds the best low and a flush, or next to nothing.
func TestHiddenCardsChangeNoByteWithALowOrASecondBoard(t *testing.T) {
	const boards = "3s4s8s5s6hKd9sJc7d2h"
	for name, c := range map[string]struct {
		bomb  bool
		lines []string
	}{
		"a win unseen":               {false, []string{"Ana call", "Ben call", "Cy check", "Ben raise 4"}},
		"a win unseen on two boards": {true, []string{"Ben raise 4"}},
		"a fold on two boards":       {true, []string{"Ben check", "Cy raise 4", "Ana call", "Ben fold"}},
		"a fold beside two runs":     {false, []string{"Ana raise 100", "Ben fold", "Cy call", `Ana run_it {"times":2}`, `Cy run_it {"times":2}`}},
	} {
		heard := func(ben string) string {
			s := homeGame(t, func(setup *Setup) { setup.Plan.Variant = poker.OmahaHiLo })
			if c.bomb {
				s.must(s.host("bomb_pot", `{"ante":5,"boards":2}`))
			}
			s.deal("AhAd3d9c", ben, "KhKs4d6c", boards)
			if table := s.game.(*table); c.bomb { // its flops came with the deal
				copy(table.Hand.Play.Community[:], table.Deck.draw(3))
				copy(table.Hand.Play.Second[:], table.Deck.draw(3))
			}
			return overhear(s, c.lines)
		}
		if heard("As2s7h7c") != heard("QcQhThTd") {
			t.Errorf("%s gives Ben's cards away", name)
		}
	}
}

// disguised returns a deal with other cards in place of those that are hidden from a viewer.
func (s *story) disguised(d *Deal, viewer engine.Viewer) *Deal {
	if d == nil {
		return nil
	}
	d = d.clone()
	rules, hidden := d.Play.Variant.Rules(), []int{}
	unseen := rules.Deck &^ d.faceUp()
	for i, p := range d.Players {
		if d.Play.Players[i].Shown || p.PlayerID == viewer.Player {
			unseen &^= d.hole(i)
		} else {
			hidden = append(hidden, i)
		}
	}
	others := deck(unseen.Shuffled(s.random))
	for _, i := range hidden {
		copy(d.Play.Players[i].Hole[:], others.draw(rules.Hole))
	}
	return d
}

// expectNoTell checks that a view depends on no hidden card, nor on the deck.
func (s *story) expectNoTell(viewer engine.Viewer) {
	s.Helper()
	twin := s.game.(*table).clone()
	twin.Hand, twin.Last, twin.Deck = s.disguised(twin.Hand, viewer), s.disguised(twin.Last, viewer), nil
	s.expect("the view with other hidden cards", encode(twin.View(viewer)), encode(s.game.View(viewer)))
}

// expectNoTellInHistory checks the same of the last hand's export, gist and replay.
func (s *story) expectNoTellInHistory(viewer engine.Viewer) {
	s.Helper()
	history := func(d *Deal) string {
		told, err := d.Retell(viewer)
		s.must("", err)
		file, _ := phh.Marshal(d.Export("T", viewer)) // a voided hand may have none
		return encode(told) + encode(d.Gist(viewer)) + string(file)
	}
	s.expect("the history with other hidden cards", history(s.disguised(s.stored(), viewer)), history(s.stored()))
}

func TestOthersCardsNeverChangeABotsMove(t *testing.T) {
	audit := func(ana, other string) string {
		setup := usual(6, 2)
		setup.Bots.Profile = bot.Loose
		s := open(t, setup)
		s.do("Ana join 200")
		s.deal(ana, "JsTs", other, "Ks9s8d4c3h")
		s.do("Ana raise 6")
		s.elapse("bot")
		return s.lastAudit()
	}
	if a, b := audit("AsAd", "KhKd"), audit("7c2d", "6h2h"); a != b || !strings.Contains(a, "seed=") {
		t.Errorf("the bot decided %s and %s", a, b)
	}
}

func TestTheBroadcastAndARevealedTableSeeEveryHandWithEquity(t *testing.T) {
	for reveal, viewer := range map[bool]engine.Viewer{false: {Role: engine.Broadcast}, true: {}} {
		setup := usual(6, 0)
		setup.Reveal = reveal
		s := open(t, setup)
		s.do("Ana join 200", "Ben join 200")
		s.deal("AsKs", "QhQd", "")
		ana := s.game.View(viewer).(View).Seats[0]
		s.expect("Ana's cards", ana.Hand, "[{A spades} {K spades}]")
		s.expect("Ana's equity", int(*ana.Equity*10000), 4621)
	}
}

func TestAFirstCardThatItsSeatHeldLastStaysCounted(t *testing.T) {
	counts := func(first string) (counts string) {
		s := dealt(t)
		for range 4 {
			s.linger(5 * time.Second)
			s.scan("2:KhKs 3:QhQs 1:AhAs")
		}
		s.checkDown()
		s.do("Ana check")
		s.linger(18 * time.Second)
		s.slowly(500*time.Millisecond, first)
		for read := range strings.FieldsSeq("2:5d 3:6d 1:4h 2:5h 3:6h") {
			s.slowly(500*time.Millisecond, read)
			counts += fmt.Sprintln(s.view("").Felt.Reads)
		}
		return counts
	}
	if again, fresh := counts("1:Ah"), counts("1:4c"); again != fresh {
		t.Errorf("the ace is dealt again as\n%sand a new card as\n%s", again, fresh)
	}
}
