package engine

// Attended is a game that knows its players as members of the room. It takes the input [MemberChanged].
type Attended interface {
	Game
	// Part says how far a member is in the game.
	Part(player string) Part
}

// Part is how far a member is in a game. Each value goes further than the one before.
type Part uint8

// The parts.
const (
	NoPart  Part = iota
	Named        // their play is over, and the game still shows their name
	Sitting      // they have a seat, or have asked for one
	// HoldsCards lasts until the hand is over, even if they fold or leave: what
	// they held would help anyone who is still in.
	HoldsCards
)

// MemberChanged is the input that tells an [Attended] game what a member is called,
// and whether they are still a guest.
type MemberChanged struct {
	Player, Name string
	Guest        bool
}
