package pidro

import (
	"fmt"
	"strconv"
	"strings"

	"cardroom/engine/cards"
)

// Kind says what sort of move a [Move] is.
type Kind uint8

// The kinds of move. The zero Kind is no move.
const (
	Passes Kind = iota + 1
	Bids
	Declares
	Keeps // the dealer's rob under Finnish rules
	Plays
)

// Move is one decision. Only the field that its kind needs is set, so moves
// compare with ==.
type Move struct {
	Kind   Kind
	Card   cards.Card
	Suit   cards.Suit
	Amount int
	Cards  cards.Set
}

// Pass returns a pass.
func Pass() Move { return Move{Kind: Passes} }

// Bid returns a bid.
func Bid(amount int) Move { return Move{Kind: Bids, Amount: amount} }

// Declare returns the naming of trumps.
func Declare(suit cards.Suit) Move { return Move{Kind: Declares, Suit: suit} }

// Keep returns a rob that keeps these cards.
func Keep(kept cards.Set) Move { return Move{Kind: Keeps, Cards: kept} }

// Play returns the play of a card.
func Play(c cards.Card) Move { return Move{Kind: Plays, Card: c} }

// String writes "pass", "bid 8", "trump hearts", "keep Ah Kh …" or "play Ah".
func (m Move) String() string {
	switch m.Kind {
	case Passes:
		return "pass"
	case Bids:
		return "bid " + strconv.Itoa(m.Amount)
	case Declares:
		return "trump " + m.Suit.String()
	case Keeps:
		words := []string{"keep"}
		for c := range m.Cards.All() {
			words = append(words, c.String())
		}
		return strings.Join(words, " ")
	case Plays:
		return "play " + m.Card.String()
	}
	return "no move"
}

// MarshalText writes the move as [Move.String] does.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads what [Move.String] writes.
func (m *Move) UnmarshalText(text []byte) error {
	verb, rest, _ := strings.Cut(strings.TrimSpace(string(text)), " ")
	amount, notNumber := strconv.Atoi(rest)
	switch {
	case verb == "pass" && rest == "":
		*m = Pass()
		return nil
	case verb == "bid" && notNumber == nil:
		*m = Bid(amount)
		return nil
	case verb == "trump":
		*m = Move{Kind: Declares}
		return m.Suit.UnmarshalText([]byte(rest))
	case verb == "keep":
		*m = Move{Kind: Keeps}
		return m.Cards.UnmarshalText([]byte(rest))
	case verb == "play" && rest != "":
		*m = Move{Kind: Plays}
		return m.Card.UnmarshalText([]byte(rest))
	}
	return fmt.Errorf("%.40q is not an action: write pass, bid 8, trump hearts, keep Ah Kh … or play Ah", text)
}
