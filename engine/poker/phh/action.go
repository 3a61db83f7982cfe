package phh

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cardroom/engine/cards"
	"cardroom/engine/poker"
)

const (
	unknownCard = "??"
	// outOfTurn is the commentary on a fold that did not wait for its turn, for
	// which PHH has no notation.
	outOfTurn = "left out of turn"
	// secondBoard is commentary for people. The order of dealing says which board is due.
	secondBoard = "second board"
)

func label(position int) string { return "p" + strconv.Itoa(position+1) }

// parse splits an action into its words and its commentary.
func parse(action string) (words []string, commentary string) {
	action, commentary, _ = strings.Cut(action, "#")
	return strings.Fields(action), strings.TrimSpace(commentary)
}

func (r *replay) apply(action string) error {
	words, commentary := parse(action)
	switch {
	case len(words) == 0:
		return nil
	case len(words) == 4 && words[0] == "d" && words[1] == "dh":
		return r.dealHole(words[2], words[3])
	case len(words) == 3 && words[0] == "d" && words[1] == "db":
		return r.dealBoard(words[2])
	case len(words) == 1 || words[0] == "d":
		return errNotation
	}
	position, err := r.position(words[0])
	if err != nil {
		return err
	}
	if err := r.midDeal(); err != nil {
		return err
	}
	switch verb, args := words[1], words[2:]; {
	case verb == "f" && len(args) == 0 && commentary == outOfTurn:
		return r.hand.Forfeit(position)
	case verb == "f" && len(args) == 0:
		return r.move(position, poker.Move{Kind: poker.Fold})
	case verb == "cc" && len(args) == 0:
		return r.checkOrCall(position)
	case verb == "cbr" && len(args) == 1:
		return r.raise(position, args[0])
	case verb == "sm" && len(args) == 0:
		return r.muck(position)
	case verb == "sm" && len(args) == 1:
		return r.show(position, args[0])
	}
	return errNotation
}

var errNotation = errors.New("this is not an action of Hold'em or Omaha")

func (r *replay) position(word string) (int, error) {
	for i := range r.hand.Size {
		if word == label(i) {
			return i, nil
		}
	}
	return 0, fmt.Errorf("%.24q is not a player: they are p1 to p%d", word, r.hand.Size)
}

func (r *replay) move(position int, move poker.Move) error {
	r.moved[position] = true
	if actor, ok := r.hand.ToAct(); !ok || actor != position {
		return fmt.Errorf("out of turn: %s", r.due())
	}
	if r.movesLeft[position]--; r.movesLeft[position] == 0 && r.unknownStack[position] {
		r.assumeAllIn(position, move)
	}
	return r.inChips(r.hand.Act(position, move))
}

// assumeAllIn cuts an unknown stack down to what the player's last move costs.
// Such a file shows an all-in only by a raise that is too small, or by a player
// who gets no more turns. If they did have chips left, nobody's net differs.
func (r *replay) assumeAllIn(position int, move poker.Move) {
	p := &r.hand.Players[position]
	var cost int64
	switch move.Kind {
	case poker.Call:
		cost = r.hand.Options(position).Call
	case poker.Raise:
		cost = move.To - p.Bet
	default:
	}
	if cost > 0 && cost < p.Stack {
		p.Entry.Stack -= p.Stack - cost
		p.Stack = cost
	}
}

func (r *replay) checkOrCall(position int) error {
	// A blind that covers every all-in has no turn here, but other programs
	// give it a check.
	p := r.hand.Players[position]
	if r.hand.Tabled && r.hand.BoardLen == 0 && p.In() && !p.AllIn() && !r.moved[position] {
		r.moved[position] = true
		return nil
	}
	return r.move(position, r.hand.Options(position).CheckOrCall())
}

func (r *replay) raise(position int, amount string) error {
	to, err := r.unit.chips(amount)
	if err != nil {
		return err
	}
	// Limit rooms differ on whether a check may raise a short all-in. PokerKit allows it.
	if p := &r.hand.Players[position]; r.fixedLimit && p.Bet == 0 {
		p.Acted = false
	}
	return r.move(position, poker.Move{Kind: poker.Raise, To: to})
}

func (r *replay) muck(position int) error {
	if r.hand.Done() && r.hand.Players[position].In() {
		return nil // a winner need not show
	}
	return r.hand.Muck(position)
}

// show turns over a hand, and learns any cards that were dealt unknown.
func (r *replay) show(position int, text string) error {
	if err := r.hand.Show(position); err != nil {
		return err
	}
	hole := r.hand.Hole(position)
	if text == "-" {
		if !r.known(position) && !r.hand.Done() {
			return fmt.Errorf("%s was dealt unknown cards, so they must be named", label(position))
		}
		return nil
	}
	shown, err := parseCards(text)
	if err != nil {
		return err
	}
	if len(shown) > len(hole) {
		return fmt.Errorf("%s shows more than %d cards", label(position), len(hole))
	}
	for _, card := range shown {
		if card == 0 || slices.Contains(hole, card) {
			continue
		}
		blank := slices.Index(hole, 0)
		if blank < 0 {
			return fmt.Errorf("%s was not dealt %s", label(position), card)
		}
		hole[blank] = card
	}
	r.withheld[position] = slices.Contains(hole, 0)
	if r.hand.Done() {
		return nil
	}
	// The two cards that play may be the best hand, so it must not lose as a withheld one.
	if r.withheld[position] && len(shown) < len(hole) && r.hand.Variant.Rules().Omaha {
		return fmt.Errorf("%s shows only %d of %d cards", label(position), len(shown), len(hole))
	}
	return r.hand.CorrectHole(position, hole...)
}

// parseCards reads cards that are run together, with a zero card for each unknown.
func parseCards(text string) ([]cards.Card, error) {
	var list []cards.Card
	for i, known := range strings.Split(text, unknownCard) {
		if i > 0 {
			list = append(list, 0)
		}
		faces, err := cards.ParseList(known)
		if err != nil {
			return nil, err
		}
		for _, card := range faces {
			if slices.Contains(list, card) {
				return nil, fmt.Errorf("%s is there twice", card)
			}
			list = append(list, card)
		}
	}
	if len(list) == 0 {
		return nil, fmt.Errorf("%.24q names no card", text)
	}
	return list, nil
}
