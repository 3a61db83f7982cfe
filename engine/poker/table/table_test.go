package table

import (
	"strings"
	"testing"
)

func TestNewSettingsSpareTheHandInProgress(t *testing.T) {
	s := threeHanded(t)
	s.deal()
	smaller := usual(2, 0)
	smaller.Stakes.SmallBlind, smaller.Stakes.BigBlind = 5, 10
	s.must(s.apply(smaller))
	s.do("Ana fold", "Ben fold")
	s.expect("the balance of Cy, whose seat has gone,", s.balance("Cy"), 1001)
	s.deal()
	s.expectSeats("1 Ana 190, 2 Ben 94")
	s.expect("the lobby's title", s.game.(*table).Listing().Title.String(), "Blinds 5/10")
}

func TestADamagedSnapshotIsRefused(t *testing.T) {
	s := threeHanded(t)
	s.deal()
	whole := encode(s.game)
	for _, snapshot := range []string{"{}", whole[:len(whole)/2], strings.Replace(whole, `"size":3`, `"size":11`, 1)} {
		if _, err := Format(nil).Decode(formatVersion, []byte(snapshot)); err == nil {
			t.Errorf("read %.60s", snapshot)
		}
	}
}
