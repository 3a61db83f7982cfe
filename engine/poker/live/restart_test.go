package live

import (
	"strings"
	"testing"

	"cardroom/engine"
)

const (
	twoRounds = "1:As 2:Qh 1:Ks 2:Qd "
	nextDeal  = "1:4h 2:6h 1:4d 2:6d "
)

func TestACardDealtWhereItLaySurvivesARestart(t *testing.T) {
	const over = twoRounds + theFlop + "next_hand "
	for _, story := range []string{
		over + nextDeal + "b:2s restart b:TcTd b:Jd",
		over + nextDeal + "b:Tc2s restart b:Td",
		over + "-b:2s " + nextDeal + "b:2s restart b:TcTd",
		over + "1:As restart 2:6h 1:4d 2:6d",
		over + "2:6h 1:As restart 1:4d 2:6d",
		over + twoRounds + "2:6h 1:As restart 1:4d 2:6d",
		over + twoRounds + "-1:AsKs restart 1:As restart 2:6h 1:4d 2:6d",
		twoRounds + theFlop + "2:6h 1:As restart 1:4d 2:6d",
		twoRounds + "1:4d 2:6h 1:As restart 2:6d",
		twoRounds + theFlop + nextDeal + "b:2s restart b:TcTd",
		twoRounds + "next_hand -1:AsKs -2:QhQd restart 1:As 2:Qh restart 1:Ks 2:Qd",
	} {
		got, want := open(t).play(story).view(engine.Broadcast), open(t).play(strings.ReplaceAll(story, "restart", "")).view(engine.Broadcast)
		expect(t, story, tell(got.Players)+spell(got.Board), tell(want.Players)+spell(want.Board))
		expect(t, story+": hands", len(got.Players), 2)
		expect(t, story+": has an old board card", strings.Contains(spell(got.Board), "2s"), len(got.Board) > 0)
	}
}

// A repeat in a game is never written, so this card is forgotten.
func TestTheDealerIsToldOfACardThatARestartForgot(t *testing.T) {
	r := open(t).play(twoRounds + theFlop + "1:As restart 2:6h 1:4d 2:6d +20")
	expect(t, "incomplete", r.view(engine.Public).Incomplete, true)
	expect(t, "players once it is read again", len(r.play("1:As").view(engine.Public).Players), 2)
	expect(t, "incomplete", r.view(engine.Public).Incomplete, false)
}

func TestLeftoversAreWrittenOnceAndNeverShown(t *testing.T) {
	const lying = twoRounds + theFlop + "-1:As 1:As -b:2s b:2s "
	r := open(t).play(twoRounds + theFlop + "next_hand")
	r.shown = 0
	r.play(lying).writes = 0
	r.play(lying + lying)
	expect(t, "writes and revisions", [2]int{r.writes, r.shown}, [2]int{})
}

func TestACleanTableAtRestIsComplete(t *testing.T) {
	r := open(t)
	for _, rest := range []string{
		"1:As 2:Qh 3:8c 1:Ks 2:Qd 3:7c", "-3:8c7c", "m:8c7c", theFlop, "b:Jc", "b:3s", "show_hands", nextDeal, "m:4h", "next_hand",
		"1:6h6d 3:AsKs 4:Td9d", "b:2s5s4h", "2:Td 3:As 4:2s 2:9c 3:8d 4:7d",
	} {
		expect(t, "incomplete after "+rest, r.play(rest).view(engine.Public).Incomplete, false)
	}
}

func TestABoardCardThatIsNotYetShownSurvivesARestart(t *testing.T) {
	expect(t, "history", open(t).play(pitched+"b:2s restart b:5s9h").history(), "1:AsKs 2:QhQd 3:8c7c b:2s5s9h")
}
