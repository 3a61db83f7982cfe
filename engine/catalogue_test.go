package engine_test

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cardroom/engine"
)

var (
	keyShape    = regexp.MustCompile(`^[a-z][a-z0-9_]*(\.[a-z0-9_]+)*$`)
	placeholder = regexp.MustCompile(`\{[a-z][a-z0-9_]*(:lower|:ordinal)?\}`)

	// A literal is a whole key, or the start of a computed one, which ends in a dot.
	literal = regexp.MustCompile("[\"`]([a-z][a-z0-9_]*(?:\\.[a-z0-9_]+)*\\.?)(?:[\"`]|\\$\\{)")
	// What comes before a literal that is certain to be a key.
	call = regexp.MustCompile(`(\b([Ss]ay|phrase)\(|\bengine\.Join\(|\bRefuse\([\w.]+,|\{\{say)\s*$`)
	// The ending of a key that is another key's form for some numbers.
	numberForm = regexp.MustCompile(`\.(zero|one|two|few|many)$`)
	// Names of files look like keys.
	fileName = regexp.MustCompile(`\.(csv|db|html|js|json|yaml)$`)
)

// use is a string literal in the product's source that is, or looks like, a key.
type use struct {
	file, key string
	said      bool // it is passed straight to a function that takes a key
}

func (u use) covers(key string) bool {
	return key == u.key || strings.HasSuffix(u.key, ".") && strings.HasPrefix(key, u.key)
}

// generalOf returns the key of which a key such as "tv.outs.one" is a form, or else the key itself.
func generalOf(key string) string {
	if general := numberForm.ReplaceAllString(key, ""); engine.Catalogues()[engine.English][general] != "" {
		return general
	}
	return key
}

func usesInSource(t *testing.T) (uses []use) {
	repository := os.DirFS("..")
	for _, folder := range []string{"appliance", "cmd", "engine", "storage"} {
		err := fs.WalkDir(repository, folder, func(file string, _ fs.DirEntry, err error) error {
			if err != nil || !slices.Contains([]string{".go", ".js", ".html"}, path.Ext(file)) || strings.HasSuffix(file, "_test.go") {
				return err
			}
			source, err := fs.ReadFile(repository, file)
			for _, at := range literal.FindAllSubmatchIndex(source, -1) {
				uses = append(uses, use{file, string(source[at[2]:at[3]]), call.Match(source[max(at[0]-60, 0):at[0]])})
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return uses
}

func TestTheCatalogueHasEveryKeyThatTheSourceUses(t *testing.T) {
	keys := slices.Collect(maps.Keys(engine.Catalogues()["en"]))
	for _, u := range usesInSource(t) {
		// A key that is chosen first and said later is known by its first word. The
		// config file's keys, such as pidro.rules, begin with some of the same words.
		first, _, dotted := strings.Cut(u.key, ".")
		alike := dotted && !fileName.MatchString(u.key) && path.Dir(u.file) != "appliance/config" &&
			slices.ContainsFunc(keys, use{key: first + "."}.covers)
		if (u.said || alike) && !slices.ContainsFunc(keys, u.covers) {
			t.Errorf("%s uses %q, which the catalogue lacks", u.file, u.key)
		}
	}
}

func TestTheSourceUsesEveryKeyOfTheCatalogue(t *testing.T) {
	uses := usesInSource(t)
	for key := range engine.Catalogues()["en"] {
		general := generalOf(key)
		if !slices.ContainsFunc(uses, func(u use) bool { return u.covers(general) }) {
			t.Errorf("nothing uses %q", key)
		}
	}
}

func TestEveryEntryIsWellFormed(t *testing.T) {
	english := engine.Catalogues()["en"]
	for language, catalogue := range engine.Catalogues() {
		for key, sentence := range catalogue {
			if !keyShape.MatchString(key) {
				t.Errorf("%s: %q is not lower_snake words joined by dots", language, key)
			}
			if strings.ContainsAny(placeholder.ReplaceAllString(sentence, ""), "{}") {
				t.Errorf("%s: %q has a malformed placeholder: %s", language, key, sentence)
			}
			if _, ok := english[generalOf(key)]; !ok || strings.HasSuffix(generalOf(key), ".one") {
				t.Errorf("%s: %q is no English key, nor a form of one", language, key)
			}
		}
	}
}

func TestNoKeyStandsTwice(t *testing.T) {
	files, err := filepath.Glob("languages/*.json")
	if err != nil || len(files) == 0 {
		t.Fatal("no catalogues:", err)
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		seen := map[string]bool{}
		// Unmarshal would keep the last of two equal keys and say nothing.
		tokens := json.NewDecoder(strings.NewReader(string(text)))
		next := func() string {
			token, err := tokens.Token()
			if err != nil {
				t.Fatal(file, err)
			}
			word, _ := token.(string)
			return word
		}
		for next(); tokens.More(); next() {
			key := next()
			if seen[key] {
				t.Errorf("%q stands twice in %s", key, file)
			}
			seen[key] = true
		}
	}
}
