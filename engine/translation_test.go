package engine_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"cardroom/engine"
)

// argumentsOf returns the names of an entry's placeholders, sorted and each once.
func argumentsOf(entry string) (names []string) {
	for _, field := range placeholder.FindAllString(entry, -1) {
		name, _, _ := strings.Cut(strings.Trim(field, "{}"), ":")
		names = append(names, name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestEveryLanguageHasEveryKeyOfEnglish(t *testing.T) {
	english := engine.Catalogues()[engine.English]
	for code, catalogue := range engine.Catalogues() {
		for key := range english {
			// English has four endings for its ordinals, and another language has its own number.
			if _, ok := catalogue[key]; !ok && !strings.HasPrefix(key, "ordinal.") {
				t.Errorf("%s lacks %q", code, key)
			}
		}
	}
}

func TestATranslationHasThePlaceholdersOfItsEnglish(t *testing.T) {
	english := engine.Catalogues()[engine.English]
	for code, catalogue := range engine.Catalogues() {
		for key, entry := range catalogue {
			original, ok := english[key]
			if !ok {
				original = english[generalOf(key)]
			}
			got, want := argumentsOf(entry), argumentsOf(original)
			if generalOf(key) != key { // a form may spell its number out, or not
				isCount := func(name string) bool { return name == "count" }
				got, want = slices.DeleteFunc(got, isCount), slices.DeleteFunc(want, isCount)
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s: %q has the placeholders %q, want %q", code, key, got, want)
			}
		}
	}
}

// A page throws if its language's code or locale is malformed.
func TestEveryLanguageNamesItselfAndALocaleOfItsOwn(t *testing.T) {
	named := map[string]bool{}
	for code, catalogue := range engine.Catalogues() {
		locale, err := language.Parse(catalogue["language.locale"])
		if base, _ := locale.Base(); err != nil || base.String() != code || locale.String() != catalogue["language.locale"] {
			t.Errorf("%s has the locale %q", code, catalogue["language.locale"])
		}
		name := catalogue["language.name"]
		if name == "" || named[name] {
			t.Errorf("%s is called %q", code, name)
		}
		named[name] = true
	}
}

func TestEachLanguageCountsInItsOwnWay(t *testing.T) {
	for code, want := range map[string]string{
		"en": "Ana took the trick with 1 point; 5 points; Ana calls 12500",
		"sv": "Ana tog sticket med 1 poäng; 5 poäng; Ana synar 12\u00a0500",
		"fi": "Ana vei tikin ja yhden pisteen; 5 pistettä; Ana maksaa 12\u00a0500",
	} {
		got := engine.Join("clauses",
			engine.Say("pidro.event.trick_won", "seat", "Ana", "count", 1),
			engine.Say("pidro_page.points", "count", 5),
			engine.Say("poker.action.call", "name", "Ana", "chips", int64(12_500)),
		).For(engine.Viewer{Language: code})
		if got != want {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
}
