package bot

import "cardroom/engine/pidro"

// heuristicCard picks a card from the hand of the seat in turn, by rule of thumb.
func (b *board) heuristicCard(hand pile) pile {
	choice := b.playable(hand)
	switch {
	case choice == choice.lowest():
		return choice
	case b.led == 0:
		return b.lead(choice)
	case choice&trumps != 0:
		return b.followWithTrump(choice)
	}
	return b.followWithSideCard(choice)
}

func (b *board) lead(hand pile) pile {
	mine, side := hand&trumps, hand&^trumps
	others := b.threats(mine)
	// A sure winner draws the opponents' low trumps and lets partner save a five. A
	// hand with many trumps keeps its only sure winner for later, when the fives have to fall.
	sure := mine & unbeatenBy(others)
	switch {
	case side != 0 && (sure == 0 || others&fives == 0):
		return (side & (side.ranks().highest() * ofRank)).lowest()
	case sure == 0, b.rules == pidro.Finnish && sure == sure.lowest() && mine.size() >= 4:
		return cheapest(mine)
	}
	return sure.highest()
}

func (b *board) followWithTrump(mine pile) pile {
	others, threats := b.out&trumps&^mine, b.threats(mine)
	winners := mine & b.best.above()
	sure := winners & unbeatenBy(threats)
	masters := mine & unbeatenBy(others)
	ours := b.winner == b.turn.Partner()

	switch {
	case winners&fives != 0 && b.led&trumps == 0 && b.lacks[b.turn.Left()]&b.led == 0:
		return (winners & fives).lowest() // the next seat will probably have to follow suit
	case ours && threats&b.best.above() == 0:
		return (mine & fives).or(mine & ones &^ masters).or(cheapest(mine)).lowest()
	case sure&fives != 0:
		return (sure & fives).lowest()
	case b.pot >= 5 && winners != 0:
		return (sure & (jack | ten)).or(sure).or(winners.highest()).lowest()
	case sure&(jack|ten) != 0:
		return (sure & (jack | ten)).lowest()
	case b.pot > 0 && sure != 0 && (others&fives == 0 || sure&^masters != 0):
		return sure.lowest() // a top trump is otherwise saved to catch a five
	case threats&fives != 0 && winners&rightFive.above() != 0 && (!ours || b.best < six):
		return (winners & rightFive.above()).lowest() // so that no opponent wins cheaply with a five
	}
	return cheapest(mine)
}

func (b *board) followWithSideCard(choice pile) pile {
	if winners := choice & b.best.above(); winners != 0 {
		return winners.highest()
	}
	return (choice & (choice.ranks().lowest() * ofRank)).lowest()
}

// threats returns the trumps that an opponent may yet play to this trick.
func (b *board) threats(mine pile) pile {
	left, right := b.turn.Left(), b.turn.Partner().Left()
	switch {
	case b.led == 0:
		return b.out & trumps &^ mine &^ (b.lacks[left] & b.lacks[right])
	case left == b.leader:
		return 0
	}
	return b.out & trumps &^ mine &^ b.lacks[left]
}

// unbeatenBy returns the trumps that are higher than all of these.
func unbeatenBy(threats pile) pile {
	return trumps & -(threats.highest() << 1).or(two)
}

// cheapest returns the trump that is least missed. The two scores whoever wins.
func cheapest(mine pile) pile {
	return (mine & (blanks | two) &^ king).or(mine &^ fives).or(mine).lowest()
}
