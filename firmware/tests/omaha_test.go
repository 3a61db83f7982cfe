package tests

import (
	"math/rand/v2"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/engine/cards"
)

const sixCards = "AsKdQhJcTs9d"

// openOmaha is [openTable] with a variant of Omaha as the next hand's game.
func openOmaha(t *testing.T, variant string) (*testbed.Room, *atom) {
	t.Helper()
	room, a := openTable(t)
	room.Act("main", testbed.AdminKey, "set_variant", `{"variant":"`+variant+`"}`)
	return room, a
}

// openBusyTable is [openTable] with sixCards at Ben's seat, and two more hands to slow the sweep.
func openBusyTable(t *testing.T) *atom {
	t.Helper()
	_, a := openTable(t)
	a.lay(ana, "2s3s4s5s6s7s")
	a.lay(ben, sixCards)
	a.lay(cyLeft, "2h3h4h5h6h7h")
	a.sweep(6)
	expect(t, "arrivals", strings.Count(a.scans(), "+"), 18)
	return a
}

func TestSixCardsThatLandTogetherAreOneHand(t *testing.T) {
	room, a := openOmaha(t, "omaha6")
	a.lay(ana, sixCards)
	a.lay(ben, "8s7d6h5c4s3d")
	a.sweep(6)
	expect(t, "felt", felt(room), "Ana:"+sixCards+" Ben:8s7d6h5c4s3d")
}

func TestTwoUnitsAtASeatEachReadPartOfItsHand(t *testing.T) {
	room, a := openOmaha(t, "omaha")
	a.lay(ana, "9s8d7h6c")
	a.lay(cyLeft, "AsKdQh")
	a.lay(cyRight, "QhJc") // the queen lies over both
	a.run(3000)
	const dealt = "Ana:9s8d7h6c Cy:AsKdQhJc"
	expect(t, "felt", felt(room), dealt)

	// Cy squares the cards, and each unit hears others than before.
	a.scans()
	a.lift(cyLeft, "AsQh")
	a.lay(cyRight, "As")
	a.run(3000)
	expect(t, "scans", strings.Count(a.scans(), "3-"), 2)
	for _, card := range []string{"2s", "3d", "4h"} {
		a.lay(board, card)
		a.sweep(1)
	}
	expect(t, "felt", felt(room), dealt+" 2s3d4h")
	expect(t, "games", len(room.Events("game_started")), 1)
}

func TestAStackThatFallsSilentForAMomentDoesNotLeave(t *testing.T) {
	a := openBusyTable(t)
	for _, card := range cards.MustParse(sixCards) {
		a.at(ben, "flicker", testbed.UID(card.String()), "-")
	}
	a.run(3000)
	expect(t, "scans after one silent visit", a.scans(), "")
	a.at(ben, "hang")
	a.run(3000)
	expect(t, "scans after the unit was restarted", a.scans(), "")
	a.lift(ben, "Qh")
	a.run(1500)
	expect(t, "scans after a card was taken", a.scans(), "2-Qh")
}

func TestWeakTagsInAStackAreAllFoundAndNoneLeaves(t *testing.T) {
	_, a := openTable(t)
	a.lay(ana, sixCards)
	random := rand.New(rand.NewPCG(6, 6))
	for _, card := range cards.MustParse(sixCards) {
		var answers strings.Builder
		for range 30 {
			answers.WriteString("-" + strings.Repeat("+", 1+random.IntN(7))) // one visit in five is missed
		}
		a.at(ana, "flicker", testbed.UID(card.String()), answers.String())
	}
	a.sweep(15)
	expect(t, "arrivals", strings.Count(a.scans(), "+"), 6)
	a.sweep(45)
	expect(t, "later scans", a.scans(), "")
}

func TestEveryCardOfThreeHandsIsReportedAfterALostConnection(t *testing.T) {
	a := openBusyTable(t)
	a.do("router", false)
	a.lift(ben, sixCards)
	a.lay(ben, "2d3d4d5d6d7d")
	a.run(3000)
	a.do("router", true)
	a.run(3000)
	scans := a.scans()
	expect(t, "removals and arrivals", [2]int{strings.Count(scans, "-"), strings.Count(scans, "+")}, [2]int{6, 18})
}
