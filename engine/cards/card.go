// Package cards holds the 52-card pack that every game shares: single cards,
// sets of them, and the ways people and screens write them.
package cards

import (
	"fmt"
	"strconv"
)

// Rank is a card's rank, from 2 to 14 with the ace high.
type Rank uint8

// The ranks, each equal to its number.
const (
	Two Rank = iota + 2
	Three
	Four
	Five
	Six
	Seven
	Eight
	Nine
	Ten
	Jack
	Queen
	King
	Ace
)

const rankLetters = "??23456789TJQKA?"

// String returns the rank's one character, with ten as "T".
func (r Rank) String() string { return rankLetters[r&15:][:1] }

// Index returns the rank as a card's corner prints it, with ten as "10".
func (r Rank) Index() string {
	if r <= Ten {
		return strconv.Itoa(int(r))
	}
	return r.String()
}

// Suit is one of the four suits.
type Suit uint8

// The suits, in bridge order.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

// String returns the suit's name as frames carry it, such as "spades".
func (s Suit) String() string {
	return [...]string{"clubs", "diamonds", "hearts", "spades"}[s&3]
}

// Title returns the suit's name as logs and history carry it, such as "Spade".
func (s Suit) Title() string {
	return [...]string{"Club", "Diamond", "Heart", "Spade"}[s&3]
}

// MarshalText writes the suit's name.
func (s Suit) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the suit's name.
func (s *Suit) UnmarshalText(text []byte) error {
	for suit := Clubs; suit <= Spades; suit++ {
		if suit.String() == string(text) {
			*s = suit
			return nil
		}
	}
	return fmt.Errorf("%q is not a suit: use clubs, diamonds, hearts or spades", text)
}

// Card is one playing card. Its value is its bit in a [Set], sixteen times the
// suit plus the rank, which leaves the zero Card free to mean "no card".
type Card uint8

// New returns the card of that rank and suit.
func New(r Rank, s Suit) Card { return Card(s)<<4 | Card(r) }

// Rank returns the card's rank.
func (c Card) Rank() Rank { return Rank(c & 15) }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c >> 4 & 3) }

// String returns the card's two characters, such as "As" or "Th".
func (c Card) String() string {
	if !Pack.Has(c) {
		return "??"
	}
	at := 2 * (13*int(c.Suit()) + int(c.Rank()-Two))
	return packText[at : at+2]
}

const packText = "2c3c4c5c6c7c8c9cTcJcQcKcAc2d3d4d5d6d7d8d9dTdJdQdKdAd2h3h4h5h6h7h8h9hThJhQhKhAh2s3s4s5s6s7s8s9sTsJsQsKsAs"

// MarshalText writes the card's two characters, and "no card" as nothing.
func (c Card) MarshalText() ([]byte, error) {
	if c == 0 {
		return nil, nil
	}
	return []byte(c.String()), nil
}

// UnmarshalText reads whatever [Parse] accepts, and nothing as "no card".
func (c *Card) UnmarshalText(text []byte) (err error) {
	if len(text) == 0 {
		*c = 0
		return nil
	}
	*c, err = Parse(string(text))
	return err
}

// Face is a card as a poker frame carries it.
type Face struct {
	Rank string `json:"rank"`
	Suit Suit   `json:"suit"`
}

// Faces returns the cards' faces. It is never nil, so no cards encode as [].
func Faces(list ...Card) []Face {
	faces := make([]Face, len(list))
	for i, c := range list {
		faces[i] = Face{Rank: c.Rank().String(), Suit: c.Suit()}
	}
	return faces
}
