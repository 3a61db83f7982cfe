package pairs

import (
	"cmp"
	"slices"

	"cardroom/engine/tournament"
)

// standing is how a pair has done so far.
type standing struct {
	rank        int // from 1. Pairs that nothing separates share the better one
	played, won int // walkovers and byes among them
	difference  int // their points less their opponents'
	prize       int64
}

// standings returns one for each pair. Odd chips of a shared prize go to those who registered first.
func (t *Tournament) standings() []standing {
	standings, everyone := make([]standing, len(t.Pairs)), make([]int, len(t.Pairs))
	beat := map[meeting]bool{}
	for _, m := range t.Matches {
		result, _ := t.outcome(m)
		if !result.Won {
			continue
		}
		for side, pair := range m.Pairs {
			if pair != bye && (m.Table != 0 || side == int(result.Winner)) {
				standings[pair].played++
				standings[pair].difference += result.Score[side] - result.Score[1-side]
			}
		}
		winner := m.Pairs[result.Winner]
		standings[winner].won++
		beat[meeting{winner, m.Pairs[1-result.Winner]}] = true
	}
	for i := range everyone {
		everyone[i] = i
	}
	ahead, prizes := 0, t.prizes()
	for _, tied := range separate(everyone, standings, beat) {
		for i, prize := range tournament.Shares(prizes, ahead, len(tied)) {
			standings[tied[i]].rank, standings[tied[i]].prize = ahead+1, prize
		}
		ahead += len(tied)
	}
	return standings
}

// separate orders some pairs into groups that tie, best first. It goes by games won, then by the
// games among them if they have all met, then by the difference in points. Whenever one of
// those splits the group, it begins again with each part.
func separate(group []int, standings []standing, beat map[meeting]bool) (groups [][]int) {
	among, games := map[int]int{}, 0
	for _, a := range group {
		for _, b := range group {
			if beat[meeting{a, b}] {
				among[a]++
				games++
			}
		}
	}
	if games < len(group)*(len(group)-1)/2 {
		clear(among)
	}
	for _, measure := range []func(int) int{
		func(pair int) int { return standings[pair].won },
		func(pair int) int { return among[pair] },
		func(pair int) int { return standings[pair].difference },
	} {
		if parts := split(group, measure); len(parts) > 1 {
			for _, part := range parts {
				groups = append(groups, separate(part, standings, beat)...)
			}
			return groups
		}
	}
	return [][]int{group}
}

// split groups pairs by a measure, highest first, and keeps their order within each group.
func split(pairs []int, measure func(int) int) (parts [][]int) {
	sorted := slices.SortedStableFunc(slices.Values(pairs), func(a, b int) int { return cmp.Compare(measure(b), measure(a)) })
	for i, pair := range sorted {
		if i == 0 || measure(pair) != measure(sorted[i-1]) {
			parts = append(parts, nil)
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], pair)
	}
	return parts
}
