package phh

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"cardroom/engine/poker"
)

// Outcome is a hand that has been played to its end.
type Outcome struct {
	Hand         poker.Hand // in whole chips
	unit         scale
	unknownStack [poker.MaxPlayers]bool
}

// Stacks returns the finishing stacks in the file's own units. One that started
// as [Unknown] ends so.
func (o Outcome) Stacks() []json.Number {
	var stacks []json.Number
	for i, chips := range o.Hand.Stacks() {
		if o.unknownStack[i] {
			stacks = append(stacks, Unknown)
		} else {
			stacks = append(stacks, o.unit.amount(chips))
		}
	}
	return stacks
}

// Net returns what each player won or lost, in the file's own units.
func (o Outcome) Net() []json.Number {
	var net []json.Number
	for _, p := range o.Hand.Players[:o.Hand.Size] {
		net = append(net, o.unit.amount(p.Stack-p.Entry.Stack))
	}
	return net
}

// ActionError is the fault of one entry in a hand's actions.
type ActionError struct {
	Index  int // from 0
	Action string
	Err    error
}

func (e *ActionError) Error() string { return fmt.Sprintf("%.40q: %v", e.Action, e.Err) }
func (e *ActionError) Unwrap() error { return e.Err }

// replay is a hand, and what the file has said that the hand has no place for.
type replay struct {
	hand poker.Hand
	unit scale
	// fixedLimit is what the file says, even if its bets are read as pot-limit.
	fixedLimit bool
	// runTwiceAfter is [form.RunTwiceAfter].
	runTwiceAfter *int64
	// Files may deal a card at a time, while the hand takes hole cards or a flop at
	// once. It gets them with blanks. holeCards counts the cards filled in, and blanks
	// those that the latest street still lacks, which may be onSecond board.
	holeCards [poker.MaxPlayers]int
	blanks    int
	onSecond  bool
	// withheld marks those who reached the showdown and kept a card hidden.
	withheld [poker.MaxPlayers]bool
	// moved marks those who have folded, checked, called or raised, and movesLeft
	// counts how often each has yet to.
	moved     [poker.MaxPlayers]bool
	movesLeft [poker.MaxPlayers]int
	// unknownStack marks those whose stack the file does not give.
	unknownStack [poker.MaxPlayers]bool
}

func (f fields) play() (Outcome, error) {
	script, err := f.script()
	if err != nil {
		return Outcome{}, err
	}
	outcome, err := script.play()
	// PokerKit, which writes most files, gives FO/8 a pot limit. The limit changes no payout,
	// so such a hand is read its way, and a fault is named by the reading that gets further.
	if fault, ok := errors.AsType[*ActionError](err); ok && script.form.Code == "FO/8" {
		script.game.Limit, script.bigBet = poker.PotLimit, "0"
		loose, looseErr := script.play()
		if other, ok := errors.AsType[*ActionError](looseErr); !ok || other.Index > fault.Index {
			return loose, looseErr
		}
	}
	return outcome, err
}

func (s script) play() (Outcome, error) {
	r, err := s.start()
	if err != nil {
		return Outcome{}, err
	}
	for i, action := range s.actions {
		if err := r.apply(action); err != nil {
			return Outcome{}, &ActionError{Index: i, Action: action, Err: err}
		}
	}
	if err := r.finish(); err != nil {
		return Outcome{}, err
	}
	if err := r.correct(s.corrections); err != nil {
		return Outcome{}, fmt.Errorf("_corrections: %w", err)
	}
	return Outcome{Hand: r.hand, unit: r.unit, unknownStack: r.unknownStack}, nil
}

// correct moves the chips that a dealer moved after the payout, if there are any.
func (r *replay) correct(amounts []string) error {
	if len(amounts) > 0 && len(amounts) != r.hand.Size {
		return fmt.Errorf("there are %d for %d players", len(amounts), r.hand.Size)
	}
	for i, amount := range amounts {
		chips, err := r.unit.chips(amount)
		if err != nil {
			return err
		}
		p := &r.hand.Players[i]
		if chips < -p.Stack || chips > poker.MaxChips {
			return fmt.Errorf("%s cannot gain or lose %.24s", label(i), amount)
		}
		p.Stack += chips
	}
	return nil
}

func (s script) start() (*replay, error) {
	r := &replay{unit: s.scale(), fixedLimit: s.fixedLimit, runTwiceAfter: s.form.RunTwiceAfter}
	setup, err := s.setup(r.unit)
	if err != nil {
		return nil, err
	}
	if r.hand, err = setup.Start(); err != nil {
		return nil, r.inChips(err)
	}
	for i, stack := range s.stacks {
		r.unknownStack[i] = stack == Unknown
	}
	for _, action := range s.actions {
		if words, _ := parse(action); len(words) > 1 && slices.Contains([]string{"f", "cc", "cbr"}, words[1]) {
			if position, err := r.position(words[0]); err == nil {
				r.movesLeft[position]++
			}
		}
	}
	return r, nil
}

// inChips explains the amounts in a refusal, if they are not in the file's units.
func (r *replay) inChips(err error) error {
	if err == nil || r.unit == 0 {
		return err
	}
	return fmt.Errorf("%w (counting in chips of %s)", err, r.unit.amount(1))
}

// finish settles a hand that the actions have brought to its showdown.
func (r *replay) finish() error {
	if err := r.midDeal(); err != nil || r.hand.Done() {
		return err
	}
	if r.hand.Awaits != poker.AwaitShowdown {
		return fmt.Errorf("the actions stop before the hand is over: %s", r.due())
	}
	if err := r.muckWithheld(); err != nil || r.hand.Done() {
		return err
	}
	return r.hand.Settle()
}

// muckWithheld mucks the hands that were never turned over. That is how sites
// record a loser, but a pot in which no hand is known has no winner to name.
func (r *replay) muckWithheld() error {
	for _, pot := range r.hand.Pots() {
		if len(pot.Eligible) > 1 && !slices.ContainsFunc(pot.Eligible, r.known) {
			return errors.New("the winner is unknown: no hand in the pot was shown")
		}
	}
	for i := range r.hand.Size {
		switch {
		case !r.hand.Players[i].In() || r.known(i) || r.hand.Done():
		case r.withheld[i]:
			if err := r.hand.Muck(i); err != nil {
				return err
			}
		default:
			return fmt.Errorf("the winner is unknown: %s has unknown cards, and neither shows nor mucks", label(i))
		}
	}
	return nil
}

func (r *replay) known(position int) bool {
	return !slices.Contains(r.hand.Hole(position), 0)
}

// due says what the hand is waiting for.
func (r *replay) due() string {
	switch r.hand.Awaits {
	case poker.AwaitHole:
		return "hole cards are due"
	case poker.AwaitMove:
		return "the action is on " + label(r.hand.Actor)
	case poker.AwaitBoard:
		return "board cards are due"
	default:
		return "the betting is over"
	}
}
