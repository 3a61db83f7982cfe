package engine

// Hosting is a game at which Quick Seat may place a player.
type Hosting interface {
	Game
	Offer(player Viewer) Offer
}

// Offer is the seat that a table has for one player.
type Offer struct {
	Seat     int  // 0 if it has none
	Own      bool // they sit there already, or it is being held for them
	Company  bool // other people are playing, and not only bots
	MinBuyIn int64
}
