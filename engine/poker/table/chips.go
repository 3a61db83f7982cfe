package table

import (
	"slices"

	"cardroom/engine/ledger"
)

// chipPolicy says what a table's chips stand for: where a stack comes from, and
// where it goes. The key of a movement is unique for ever, so none is made twice.
type chipPolicy interface {
	// funds returns the most that someone could bring to the table.
	funds(s *step, who Sitter) int64
	buyIn(s *step, who Sitter, key string, chips int64)
	cashOut(s *step, who Sitter, key string, chips int64)
}

func (t *table) chips() chipPolicy {
	switch {
	case t.inTournament():
		return tournamentChips{}
	case t.Physical:
		return physicalChips{}
	}
	return ledgerChips{}
}

// Holdings implements [engine.Banked].
func (t *table) Holdings() []ledger.Holding { return t.holdingsOf(ledgerChips{}) }

// PhysicalChips implements [engine.Booked].
func (t *table) PhysicalChips() []ledger.Holding { return t.holdingsOf(physicalChips{}) }

// physicalChips are real ones. They count in the night's results, and no balance moves.
type physicalChips struct{}

func (physicalChips) funds(*step, Sitter) int64 { return ledger.MaxChips }

func (physicalChips) buyIn(s *step, who Sitter, key string, chips int64) {
	s.out.Bookings = append(s.out.Bookings, ledger.Booking{Key: key + ":in", Player: who.PlayerID, BoughtIn: chips})
}

func (physicalChips) cashOut(s *step, who Sitter, key string, chips int64) {
	if chips > 0 {
		s.out.Bookings = append(s.out.Bookings, ledger.Booking{Key: key + ":out", Player: who.PlayerID, CashedOut: chips})
	}
}

// ledgerChips are bought from a player's account, or for a bot from the treasury,
// and lie in the table's escrow until they are cashed out.
type ledgerChips struct{}

// funds counts this step's transfers so far.
func (ledgerChips) funds(s *step, who Sitter) int64 {
	account := ledger.User(who.PlayerID)
	if who.isBot() {
		account = ledger.Treasury
	}
	chips := s.env.Balance(account)
	for _, t := range s.out.Transfers {
		switch account {
		case t.From:
			chips -= t.Amount
		case t.To:
			chips += t.Amount
		}
	}
	return chips
}

func (ledgerChips) buyIn(s *step, who Sitter, key string, chips int64) {
	s.out.Transfers = append(s.out.Transfers, ledger.BuyIn(key, s.Setup.Table, s.holding(who, chips))...)
}

func (ledgerChips) cashOut(s *step, who Sitter, key string, chips int64) {
	s.out.Transfers = append(s.out.Transfers, ledger.CashOut(key, s.Setup.Table, s.holding(who, chips))...)
}

// holdingsOf returns the chips on the table, if they are of that kind. What someone who
// left in mid-hand had put in is still theirs.
func (t *table) holdingsOf(kind chipPolicy) (holdings []ledger.Holding) {
	if kind != t.chips() {
		return nil
	}
	add := func(h ledger.Holding) {
		if i := slices.IndexFunc(holdings, func(other ledger.Holding) bool { return other.Account == h.Account }); i >= 0 {
			holdings[i].Chips += h.Chips
		} else if h.Chips > 0 {
			holdings = append(holdings, h)
		}
	}
	for _, s := range t.Seats {
		add(t.holding(s.Sitter, s.Stack+s.Aside))
	}
	if t.Hand != nil {
		for i, p := range t.Hand.Players {
			add(t.holding(p.Sitter, t.Hand.Play.Players[i].Paid))
		}
	}
	return holdings
}

func (t *table) holding(who Sitter, chips int64) ledger.Holding {
	if who.isBot() {
		return ledger.Holding{Account: ledger.Bot(t.Setup.Table, who.Seat), Chips: chips}
	}
	return ledger.Holding{Account: ledger.User(who.PlayerID), Chips: chips}
}
