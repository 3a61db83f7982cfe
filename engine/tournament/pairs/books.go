package pairs

import (
	"cardroom/engine"
	"cardroom/engine/ledger"
	"cardroom/engine/tournament"
)

// pool returns all that the players have paid.
func (t *Tournament) pool() (pool int64) {
	if t.Cancelled {
		return 0
	}
	for _, p := range t.Pairs {
		pool += t.Settings.BuyIn * int64(len(p.players()))
	}
	return pool
}

// prizes returns the prize for each paid place.
func (t *Tournament) prizes() []int64 {
	if t.Settings.Payouts == nil {
		return tournament.Prizes(t.pool(), tournament.SuggestPayouts(len(t.Pairs)))
	}
	return tournament.Prizes(t.pool(), t.Settings.Payouts)
}

// books returns what each player has paid and won. The two of a pair share its prize.
func (t *Tournament) books() tournament.Books {
	books := tournament.Books{
		ID: t.ID, Name: t.Settings.Name, Game: Game, Play: t.Settings.Play, Entrants: len(t.Pairs), Finished: t.Status == tournament.Finished,
	}
	if t.Cancelled {
		return books
	}
	standings := make([]standing, len(t.Pairs))
	if books.Finished {
		standings = t.standings()
	}
	for i, p := range t.Pairs {
		players := p.players()
		for j, prize := range tournament.Shares([]int64{standings[i].prize}, 0, len(players)) {
			placing := engine.Placing{Player: players[j].ID, Place: standings[i].rank, Paid: t.Settings.BuyIn, Prize: prize}
			books.Accounts = append(books.Accounts, tournament.Account{Placing: placing, Name: players[j].Name})
		}
	}
	return books
}

// Holdings implements [engine.Banked].
func (t *Tournament) Holdings() []ledger.Holding { return t.books().UnpaidPool(tournament.Phones) }

// PhysicalChips implements [engine.Booked].
func (t *Tournament) PhysicalChips() []ledger.Holding {
	return t.books().UnpaidPool(tournament.Physical)
}
