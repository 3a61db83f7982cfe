package bot

import "cardroom/engine/pidro"

// searchPlay tries each card and plays the hand out. In a play-out every seat
// sees only its own cards, so unlike a search with the cards face up it never
// counts on knowing later what it cannot know.
func searchPlay(sight *pidro.Sight, sampler *sampler, guesses int) pidro.Move {
	const stride = 14 // exchanges between guesses
	now, model := replay(&sight.Public, nil), modelFor(sight.Rules)
	mine := pileOf(sight.Held, sight.Trump)
	options := []pile{model.pick(&now, mine)}
	for rest := now.playable(mine) &^ options[0]; rest != 0; rest &^= rest.lowest() {
		options = append(options, rest.lowest())
	}

	payoffs := newPayoffs(sight)
	var held hands
	guess := func() {
		sampler.mix(stride)
		held = sampler.hands()
	}
	best := bestOption(options, guesses, guess, func(card pile) float64 {
		b := now
		b.play(card)
		return payoffs.of(sight.Bidder, sight.Bid, b.playOut(held, sight.Seat.Team(), model))
	})
	return pidro.Play(best.card(sight.Trump))
}
