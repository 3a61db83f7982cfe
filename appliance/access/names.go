package access

import (
	"slices"
	"strings"
	"unicode"

	"github.com/google/uuid"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"cardroom/engine"
	"cardroom/storage"
)

// named returns the member whose name looks like the typed one. If there is none,
// it returns a new member with that name, who has yet to be stored.
func (g *Gate) named(typed string) (member storage.Member, known bool, err error) {
	name, err := engine.CleanName(typed)
	if err != nil {
		return member, false, err
	}
	key := nameKey(name)
	// Members from before a rule keep their names, so both look-ups precede the rules.
	for _, candidate := range slices.Compact([]string{spelling(name), key}) {
		if found, err := g.store.MemberNamed(candidate); err != nil {
			return member, false, err
		} else if found != nil {
			return *found, true, nil
		}
	}
	switch {
	case !strings.ContainsFunc(key, showsAlone):
		return member, false, engine.Refuse(engine.Malformed, "name.blank")
	case slices.ContainsFunc(g.reservedNames(), func(reserved string) bool { return nameKey(reserved) == key }):
		return member, false, engine.Refuse(engine.Illegal, "name.reserved")
	}
	return storage.Member{ID: uuid.NewString(), Name: name, NameKey: key}, false, nil
}

// reservedNames are those that screens show where a player's name could stand.
func (g *Gate) reservedNames() []string {
	names := []string{"The house’s bankroll", "The house's bankroll", "The dealer", "The admin", "Out of the room"}
	for _, catalogue := range engine.Catalogues() {
		names = append(names, catalogue["ledger.house"], catalogue["tv.open_seat"])
	}
	for _, kind := range g.kinds {
		names = append(names, kind.BotNames...)
	}
	return names
}

// spelling returns a name without its case, its spacing and its variants of letters.
// It stays the key of a member whose [nameKey] another had first.
func spelling(name string) string {
	return cases.Fold().String(norm.NFKC.String(strings.Join(strings.Fields(name), " ")))
}

// nameKey returns what names share if they look alike.
func nameKey(name string) string {
	key := spelling(strings.Map(visible, name))
	if !strings.ContainsFunc(key, func(r rune) bool { return unicode.Is(unicode.Latin, r) }) {
		return key
	}
	return strings.Map(asLatin, key)
}

// visible returns r, or a space if it is drawn as one, or -1 if it is not drawn.
func visible(r rune) rune {
	switch {
	case strings.ContainsRune("\u2800\u115f\u3164\uffa0\U0001d159", r): // the Braille blank, Hangul's fillers and music's null notehead
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
		return -1
	}
	return r
}

// showsAlone reports whether r makes a mark with no letter to carry it.
func showsAlone(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }

// asLatin returns the Latin letter that a Cyrillic or Greek one passes for, in
// either case, among Latin letters.
func asLatin(r rune) rune {
	const (
		others = "авеѕіјкмнорстухαβεζηικμνορτυχ"
		latin  = "abesijkmhopctyxabezhikmnoptyx"
	)
	if i := slices.Index([]rune(others), r); i >= 0 {
		return rune(latin[i])
	}
	return r
}

// updateNameKeys brings stored names under [nameKey], so that nobody new can
// pass for an old member.
func (g *Gate) updateNameKeys() error {
	members, err := g.store.Members()
	if err != nil {
		return err
	}
	taken := map[string]bool{"": true}
	for _, member := range members {
		taken[member.NameKey] = true
	}
	for _, member := range members {
		if key := nameKey(member.Name); !taken[key] {
			taken[key] = true
			if err := g.store.SetNameKey(member.ID, key); err != nil && !storage.IsOutage(err) { // a full disk must not keep the room shut
				return err
			}
		}
	}
	return nil
}
