package config

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// resolve follows an alias, and returns nil for a value that was left empty.
func resolve(node *yaml.Node) *yaml.Node {
	if node != nil && node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if node == nil || node.Kind == yaml.ScalarNode && node.Value == "" && node.Tag == "!!str" || node.Tag == "!!null" {
		return nil
	}
	return node
}

// isEmptyCollection takes {} and [] alike, as people write either for "none".
func isEmptyCollection(node *yaml.Node) bool {
	return node.Kind != yaml.ScalarNode && len(node.Content) == 0
}

// entry is one "key: value" of a mapping. The zero entry is one left out.
type entry struct {
	key   string
	line  int
	value *yaml.Node // nil if empty
}

// entries returns a mapping's entries in the file's order, repeats included.
func (f *file) entries(node *yaml.Node, what string) []entry {
	if node == nil || isEmptyCollection(node) || f.full() {
		return nil
	}
	if node.Kind != yaml.MappingNode {
		f.fault(node.Line, `%s must hold "key: value" lines, with a space after each colon, but is %s`, what, shape(node))
		return nil
	}
	var list []entry
	for pair := range slices.Chunk(node.Content, 2) {
		if key, ok := f.text(pair[0], "a key of "+what); ok {
			list = append(list, entry{strings.TrimSpace(key), pair[0].Line, resolve(pair[1])})
		}
	}
	return list
}

// fields returns the entries of a mapping that may have each known key once.
func (f *file) fields(node *yaml.Node, what string, known []string) map[string]entry {
	found := map[string]entry{}
	for _, e := range f.entries(node, what) {
		if first, repeated := found[e.key]; repeated {
			f.fault(e.line, "duplicate key %q: it is already on line %d", e.key, first.line)
		} else if slices.Contains(known, e.key) {
			found[e.key] = e
		} else {
			f.unknownKey(e, what, known)
		}
	}
	return found
}

func (f *file) unknownKey(e entry, what string, known []string) {
	// What follows the colon is not shown, as it may be a secret.
	key, _, glued := strings.Cut(e.key, ":")
	switch near := nearest(key, known); {
	case glued && near == key:
		f.fault(e.line, "put a space after the colon of %q", key)
	case near != "":
		f.fault(e.line, "unknown key %.48q in %s: did you mean %q?", key, what, near)
	default:
		f.fault(e.line, "unknown key %.48q in %s: check its indentation; the keys here are %s", key, what, strings.Join(known, ", "))
	}
}

// items returns the items of a list that are not empty.
func (f *file) items(e entry) []*yaml.Node {
	if e.value == nil || isEmptyCollection(e.value) || f.full() {
		return nil
	}
	if e.value.Kind != yaml.SequenceNode {
		f.fault(e.line, `%s must be a list, with "- " before each item, but is %s`, e.key, shape(e.value))
		return nil
	}
	var list []*yaml.Node
	for _, item := range e.value.Content {
		if item = resolve(item); item != nil {
			list = append(list, item)
		}
	}
	return list
}

var curlyQuoted = regexp.MustCompile(`^[“„‘].*[”“’]$`)

// text returns a single value exactly as it was typed, so that YAML cannot turn
// the UID 04e00001 into the number 40.
func (f *file) text(node *yaml.Node, what string) (string, bool) {
	switch {
	case node.Kind != yaml.ScalarNode:
		f.fault(node.Line, "%s must be a single value, but is %s", what, shape(node))
	case !strings.HasPrefix(node.Tag, "!!"):
		f.fault(node.Line, `%s starts with "!", which YAML reserves: put it in quotes`, what)
	case node.Style == 0 && curlyQuoted.MatchString(node.Value):
		f.fault(node.Line, `%s is in curly quotes: use straight ones (")`, what)
	default:
		return node.Value, true
	}
	return "", false
}

func shape(node *yaml.Node) string {
	return map[yaml.Kind]string{
		yaml.MappingNode: "a mapping", yaml.SequenceNode: "a list", yaml.AliasNode: "an alias", yaml.ScalarNode: "a single value",
	}[node.Kind]
}

// read parses the entry's value into target, and reports whether it did. An
// empty or faulty value leaves target as it was.
func read[T any](f *file, e entry, target *T, parse parser[T]) bool {
	if e.value == nil {
		return false
	}
	text, ok := f.text(e.value, e.key)
	if !ok {
		return false
	}
	value, err := parse(strings.TrimSpace(text))
	if err != nil {
		f.fault(e.line, "%s: %v", e.key, err)
		return false
	}
	*target = value
	return true
}
