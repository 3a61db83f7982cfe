package equity

import "cardroom/engine/cards"

// A verdict is the showdown on a board pattern as if there were no suits: the
// winners, above a bit that is set if they hold a full house or four of a kind.
type verdict uint16

func (v verdict) winners() handSet { return handSet(v >> 1) }
func (v verdict) beatsFlush() bool { return v&1 != 0 }

// verdicts has the verdict on each board pattern, in the order of a row.
type verdicts [4 * len(row{})]verdict

// topBits is the bit of each lane that a grade leaves spare.
const topBits = eachLane << 15

// judge finds the verdicts, four at a time and without a branch.
func (v *verdicts) judge(t *tables, hands []cards.Set) {
	best := *t.rows[patternOf(hands[0])]
	var winners row
	for i := range winners {
		winners[i] = topBits
	}
	for _, hand := range hands[1:] {
		challenge(&best, &winners, t.rows[patternOf(hand)])
	}
	toBitOne := (15 - len(hands)) & 15
	for i := range best {
		// FullHouse and FourOfAKind are the classes with both upper bits set.
		beatsFlush := (best[i] & (best[i] >> 1)) >> (gradeClassShift + 1) & eachLane
		four := winners[i]>>toBitOne | beatsFlush
		*(*[4]verdict)(v[4*i:]) = [4]verdict{verdict(four), verdict(four >> 16), verdict(four >> 32), verdict(four >> 48)}
	}
}

// challenge sets one more hand's grades against the best so far. The hand
// enters winners at the top of each lane, and the earlier hands move down.
func challenge(best, winners, grades *row) {
	for i := range grades {
		old, grade := best[i], grades[i]
		// A subtraction borrows a lane's top bit only where it would go below zero.
		lead := (old | topBits) - grade
		holds := lead & topBits
		holds -= holds >> 15 // all the lower bits, where the old best stands
		best[i] = grade + lead&holds
		winners[i] = winners[i]>>1&holds | ((grade|topBits)-old)&topBits
	}
}
