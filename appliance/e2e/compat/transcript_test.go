package compat_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// object is a decoded JSON object.
type object = map[string]any

// answer is one thing that the binary said, under a name that is unique in its script.
type answer struct {
	name   string
	fields object
}

// A transcript is a script's answers as text. Each has a heading "# name", and
// then a line "field JSON" for each field. To keep it short, a heading that ends
// in "< N" starts from the fields of the answer on line N, and lists only what
// differs. A field with no JSON is one that it lacks.
func writeTranscript(answers []answer) string {
	var lines []string
	headings := make([]int, len(answers))
	for i, a := range answers {
		heading, body := "# "+a.name, changes(nil, a.fields)
		for j, earlier := range answers[:i] {
			if shorter := changes(earlier.fields, a.fields); len(strings.Join(shorter, ""))+20 < len(strings.Join(body, "")) {
				heading, body = fmt.Sprintf("# %s < %d", a.name, headings[j]), shorter
			}
		}
		headings[i] = len(lines) + 1
		lines = append(append(lines, heading), body...)
	}
	return strings.Join(lines, "\n") + "\n"
}

func changes(from, to object) (lines []string) {
	for field := range from {
		if _, kept := to[field]; !kept {
			lines = append(lines, field)
		}
	}
	for field, value := range to {
		if old, had := from[field]; !had || !reflect.DeepEqual(old, value) {
			lines = append(lines, field+" "+asJSON(value))
		}
	}
	slices.Sort(lines)
	return lines
}

func readTranscript(t *testing.T, text string) (answers []answer) {
	byLine := map[string]object{}
	var fields object
	for i, line := range strings.Split(strings.TrimSpace(text), "\n") {
		switch field, rest, _ := strings.Cut(line, " "); {
		case field == "#":
			name, base, _ := strings.Cut(rest, " < ")
			fields = object{}
			maps.Copy(fields, byLine[base])
			byLine[fmt.Sprint(i+1)] = fields
			answers = append(answers, answer{name, fields})
		case rest == "":
			delete(fields, field)
		default:
			fields[field] = decode[any](t, rest)
		}
	}
	return answers
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v: %s", err, text)
	}
	return value
}

func asJSON(value any) string {
	text, _ := json.Marshal(value) // it was decoded from JSON
	return string(text)
}

// chance says which values differ from run to run. Its patterns match a whole
// field name, and cover all that the field holds.
type chance struct {
	values  string // only the type holds, and a list's length
	lengths string // a list's length does not hold either
	words   string // parts of any text
}

// mask returns a value with what chance decides replaced by "~" and its type.
func (c chance) mask(value any) any {
	values, lengths := regexp.MustCompile("^("+c.values+")$"), regexp.MustCompile("^("+c.lengths+")$")
	words := regexp.MustCompile(c.words)
	var walk func(value any, anyValue, anyLength bool) any
	walk = func(value any, anyValue, anyLength bool) any {
		switch value := value.(type) {
		case object:
			masked := object{}
			for field, v := range value {
				masked[field] = walk(v, anyValue || values.MatchString(field), anyLength || lengths.MatchString(field))
			}
			return masked
		case []any:
			masked := []any{}
			for _, v := range value {
				masked = append(masked, walk(v, anyValue, anyLength))
			}
			if anyLength {
				return object{"~each": merge(masked...)}
			}
			return masked
		case nil:
			return nil
		}
		if anyValue || anyLength {
			return fmt.Sprintf("~%T", value)
		}
		if text, ok := value.(string); ok {
			return words.ReplaceAllString(text, "~")
		}
		return value
	}
	return walk(value, false, false)
}

// merge returns one masked value with every field that any of values has.
func merge(values ...any) (merged any) {
	for _, value := range values {
		fields, isObject := value.(object)
		if all, wasObject := merged.(object); isObject && wasObject {
			for field, v := range fields {
				all[field] = merge(all[field], v)
			}
		} else if value != nil {
			merged = value
		}
	}
	return merged
}

// differences lists where got departs from want. It may have more fields, and a
// text, which is a list under "lines", may have more lines.
func differences(path string, want, got any) (found []string) {
	wantFields, wantObject := want.(object)
	gotFields, gotObject := got.(object)
	wantItems, wantList := want.([]any)
	gotItems, gotList := got.([]any)
	switch {
	case strings.HasSuffix(path, ".~each") && (want == nil || got == nil): // chance left a list empty
	case wantObject && gotObject:
		for _, field := range slices.Sorted(maps.Keys(wantFields)) {
			if value, ok := gotFields[field]; ok {
				found = append(found, differences(path+"."+field, wantFields[field], value)...)
			} else {
				found = append(found, path+"."+field+" is missing")
			}
		}
	case wantList && gotList && strings.HasSuffix(path, ".lines"):
		for _, line := range wantItems {
			if i := slices.Index(gotItems, line); i >= 0 {
				gotItems = gotItems[i+1:]
			} else {
				found = append(found, fmt.Sprintf("%s lacks %q", path, line))
			}
		}
	case wantList && gotList && len(wantItems) == len(gotItems):
		for i := range wantItems {
			found = append(found, differences(fmt.Sprintf("%s[%d]", path, i), wantItems[i], gotItems[i])...)
		}
	case !reflect.DeepEqual(want, got):
		found = append(found, fmt.Sprintf("%s was %s, is %s", path, asJSON(want), asJSON(got)))
	}
	return found
}

func TestOnlyAdditionsAndChanceMayDifferFromATranscript(t *testing.T) {
	const released = `{"seats":[{"seat":1,"hand":["As","Kd"]}],"outs":[{"rank":"2"}],"lines":["a","b"]}`
	luck := chance{values: "hand", lengths: "outs", words: `\d\d:\d\d`}
	recorded := readTranscript(t, writeTranscript([]answer{{"view", luck.mask(decode[any](t, released)).(object)}}))
	for _, c := range []struct{ old, new, want string }{
		{`"seat":1`, `"seat":1,"name":"Ana"`, ""},
		{`"As"`, `"7c"`, ""},
		{`{"rank":"2"}`, `{"rank":"3"},{"rank":"4"}`, ""},
		{`"a",`, `"a","c",`, ""},
		{`"seat":1,`, ``, ".seats[0].seat is missing"},
		{`"seat":1`, `"seat":2`, ".seats[0].seat was 1, is 2"},
		{`"seat":1`, `"seat":"1"`, `.seats[0].seat was 1, is "1"`},
		{`"As"`, `51`, `.seats[0].hand[0] was "~string", is "~float64"`},
		{`"As","Kd"`, ``, `.seats[0].hand was ["~string","~string"], is []`},
		{`"rank"`, `"value"`, ".outs.~each.rank is missing"},
		{`"a",`, ``, `.lines lacks "a"`},
	} {
		today := luck.mask(decode[any](t, strings.Replace(released, c.old, c.new, 1)))
		if got := strings.Join(differences("", recorded[0].fields, today), "; "); got != c.want {
			t.Errorf("with %s for %s: got %q, want %q", c.new, c.old, got, c.want)
		}
	}
}
