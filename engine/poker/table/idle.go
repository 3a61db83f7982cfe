package table

import "slices"

// idleReason tells those at a table why no hand can be dealt, and what would
// help. It is empty if one can, or if nobody is there to ask.
func (t *table) idleReason() string {
	if t.Hand != nil || t.Resting && !t.byHand() || !t.hasHuman() || t.lineUp() != nil {
		return ""
	}
	isHuman := func(s seat) bool { return !s.isBot() }
	switch humans := len(t.Seats) - t.botCount(); {
	case !slices.ContainsFunc(t.Seats, func(s seat) bool { return isHuman(s) && s.ready() }):
		return "Everyone is sitting out or has no chips"
	case humans > 1:
		return "The other players are sitting out or have no chips"
	case t.BrokeBots > 0 || t.botCount() > 0:
		return "The bots are out of chips. Wait for another player, or leave and sit down again for new bots"
	case t.botLimit() > 0 && t.seatForBot() != 0:
		return "The house has too few chips to stake a bot. A hand needs another player"
	}
	return "A hand needs another player"
}
