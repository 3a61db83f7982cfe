package games_test

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cardroom/appliance/games"
	"cardroom/engine"
)

// mayKnowGames matches the source that is about one game by its nature.
var mayKnowGames = regexp.MustCompile(`^(` + strings.Join([]string{
	`\.`, `engine/`, `appliance/games/`, `scripts/`, `.*_test\.go$`,
	`appliance/(e2e|testbed|simulator)/`,                        // outside clients
	`cmd/cardroom/(demo|equity|arena_\w+|replay_\w+)\.`,         // commands for one game
	`appliance/proxy/`,                                          // a poker bot
	`appliance/(table/table|table/recording|web/recording)\.go`, // recordings of real cards
	`appliance/web/recap\.go`,                                   // reports on poker hands
}, "|") + `)`)

func TestNothingElseNamesAGameOrImportsOne(t *testing.T) {
	root, read := os.DirFS("../.."), 0
	err := fs.WalkDir(root, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || mayKnowGames.MatchString(path) {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		read++
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok && namesAGame(literal.Value) {
				t.Errorf("%s has %.60s: ask the table's Kind instead", path, literal.Value)
			}
		}
		return nil
	})
	if err != nil || read == 0 {
		t.Fatalf("read %d files: %v", read, err)
	}
}

func namesAGame(literal string) bool {
	return strings.HasPrefix(literal, `"cardroom/engine/poker`) || strings.HasPrefix(literal, `"cardroom/engine/pidro`) ||
		slices.ContainsFunc(games.All().Names(), func(name string) bool {
			return literal == `"`+name+`"` || strings.Contains(literal, "'"+name+"'")
		})
}

func TestEverySettingHasItsWords(t *testing.T) {
	site := engine.Site{Room: engine.Room{Bots: engine.Bots{ProxyURL: "http://127.0.0.1:9"}}}
	for _, kind := range games.All() {
		if format, _ := kind.Start(site.Room); format.Game != kind.Name {
			t.Errorf("%s stores its snapshots as %s", kind.Name, format.Game)
		}
		for _, s := range kind.Settings().Form(site) {
			keys := []string{"setting." + s.Key, s.Noun().Key}
			for _, choice := range s.Choices {
				keys = append(keys, "setting."+s.Key+"."+cmp.Or(strings.ToLower(choice), "default"))
			}
			if _, isSwitch := s.Value.(*bool); isSwitch {
				keys = append(keys, "setting."+s.Key+".true", "setting."+s.Key+".false")
			}
			for _, key := range keys {
				if engine.Catalogues()["en"][key] == "" {
					t.Errorf("the catalogue lacks %s", key)
				}
			}
		}
	}
}
