package table

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/poker/bot"
	"cardroom/engine/poker/phh"
)

// overhear plays a hand, and returns all that Ana, the public and the admin were
// told: views, errors, the open part of the log, the export and the replay.
func overhear(t *testing.T, lines []string, hands ...string) string {
	s := threeHanded(t)
	s.deal(hands...)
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
		heard := overhear(t, c.lines, "AsAd", c.ben, "QcQs", board)
		if overhear(t, c.lines, "AsAd", c.ben2, "QcQs", board) != heard {
			t.Errorf("%s gives Ben's cards away", name)
		}
		if overhear(t, c.lines, "AhAd", c.ben, "QcQs", board) == heard {
			t.Errorf("in %s, Ana does not see her own cards", name)
		}
	}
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
