package engine

import (
	"embed"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// English is the code of the language that has every key, and that programs are answered in.
const English = "en"

// Catalogue holds one language's sentences, by key.
type Catalogue map[string]string

//go:embed languages/*.json
var languages embed.FS

// Catalogues returns every language's catalogue, by its code. The caller must not change them.
var Catalogues = sync.OnceValue(func() map[string]Catalogue {
	all := map[string]Catalogue{}
	files, _ := languages.ReadDir("languages")
	for _, file := range files {
		var catalogue Catalogue
		text, _ := languages.ReadFile(path.Join("languages", file.Name()))
		if err := json.Unmarshal(text, &catalogue); err != nil {
			panic(fmt.Sprintf("%s: %v", file.Name(), err))
		}
		all[strings.TrimSuffix(file.Name(), ".json")] = catalogue
	}
	return all
})

// Languages returns the codes of the catalogues, in order.
func Languages() []string { return slices.Sorted(maps.Keys(Catalogues())) }

// pattern returns a key's entry in a language, or in English if that lacks it. The
// count, if it is a number, picks among the entry's forms.
func pattern(code, key string, rules *plural.Rules, count any) string {
	for _, code := range [...]string{code, English} {
		catalogue := Catalogues()[code]
		general, ok := catalogue[key]
		if !ok {
			continue
		}
		if n, ok := whole(count); ok && n >= 0 {
			if special, ok := catalogue[key+form(code, rules, n)]; ok {
				return special
			}
		}
		return general
	}
	return key
}

// form returns the ending of the key that a language uses for a number, such as ".one".
func form(code string, rules *plural.Rules, n int64) string {
	const modulus = 10_000_000 // which the rules allow for large numbers
	endings := [...]string{plural.Other: "", plural.Zero: ".zero", plural.One: ".one", plural.Two: ".two", plural.Few: ".few", plural.Many: ".many"}
	return endings[rules.MatchPlural(language.Make(code), int(min(n, modulus+n%modulus)), 0, 0, 0, 0)]
}

// figures writes a whole number with the language's mark between its thousands.
func figures(code string, n int64) string {
	text, mark := strconv.FormatInt(n, 10), Catalogues()[code]["language.thousands"]
	for at := len(text) - 3; mark != "" && at > 0 && text[at-1] != '-'; at -= 3 {
		text = text[:at] + mark + text[at:]
	}
	return text
}
