package table

import "slices"

// idleReason tells those at a table why no hand can be dealt, and what would
// help. It is empty if one can, or if nobody is there to ask.
func (t *table) idleReason() (key string) {
	if t.Tournament.Order.Hold != "" && t.gameID() == "" {
		return t.Tournament.idleReason()
	}
	if t.inTournament() || t.Hand != nil || t.Resting && !t.source().hasDealer() || !t.hasHuman() || t.lineUp() != nil {
		return ""
	}
	isHuman := func(s seat) bool { return !s.isBot() }
	switch humans := len(t.Seats) - t.botCount(); {
	case !slices.ContainsFunc(t.Seats, func(s seat) bool { return isHuman(s) && s.ready() }):
		return "poker.idle.everyone_out"
	case humans > 1:
		return "poker.idle.others_out"
	case t.BrokeBots > 0 || t.botCount() > 0:
		return "poker.idle.bots_broke"
	case t.botLimit() > 0 && t.seatForBot() != 0:
		return "poker.idle.house_broke"
	}
	return "poker.idle.alone"
}
