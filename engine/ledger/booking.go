package ledger

// Booking counts physical chips in the night's results. It moves no balance.
type Booking struct {
	// Key makes it happen once, as a transfer's does. No other booking of any table may have it.
	Key string `json:"key"`
	// Player is a member's id, or empty for the house.
	Player string `json:"player_id"`
	// BoughtIn and CashedOut are at most MaxChips. A negative amount takes back some of an earlier one.
	BoughtIn  int64 `json:"bought_in"`
	CashedOut int64 `json:"cashed_out"`
}

// Account returns whose result the booking counts in.
func (b Booking) Account() Account {
	if b.Player == "" {
		return Treasury
	}
	return User(b.Player)
}
