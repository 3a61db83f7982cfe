package engine

import (
	"embed"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Message is something to tell a person: a key into the catalogue, and the values
// for its placeholders. State holds messages, and a sentence is made only when one
// is shown. The zero Message is the empty sentence. docs/words.md has the format.
type Message struct {
	// Args comes first, so that a nested message encodes the same after it was read back as a map.
	Args map[string]any `json:"args,omitempty"`
	Key  string         `json:"key"`
}

// Say returns a message. Its arguments are names and values by turns. A value is
// text, a whole number, a Message, or a slice of those.
func Say(key string, args ...any) Message {
	m := Message{Key: key}
	if len(args) > 0 {
		m.Args = make(map[string]any, len(args)/2)
	}
	for i := 0; i+1 < len(args); i += 2 {
		m.Args[args[i].(string)] = args[i+1]
	}
	return m
}

// Plain returns a message that is the same in every language. It is for the admin,
// for programs, and for text that a person wrote.
func Plain(format string, args ...any) Message {
	return Say("plain", "text", fmt.Sprintf(format, args...))
}

// Join returns one message of several. The key's {first} and {second} say how two are joined.
func Join(key string, parts ...Message) (joined Message) {
	for _, part := range parts {
		if joined.Key == "" {
			joined = part
		} else if part.Key != "" {
			joined = Say(key, "first", joined, "second", part)
		}
	}
	return joined
}

// UnmarshalJSON also reads the bare sentences that older snapshots hold.
func (m *Message) UnmarshalJSON(data []byte) error {
	var sentence string
	if json.Unmarshal(data, &sentence) != nil {
		type fields Message
		return json.Unmarshal(data, (*fields)(m))
	}
	if *m = (Message{}); sentence != "" {
		*m = Plain("%s", sentence)
	}
	return nil
}

// String returns the sentence in English.
func (m Message) String() string { return m.For(Viewer{}) }

// For returns the sentence in a viewer's language, or in English if that lacks it.
func (m Message) For(viewer Viewer) string {
	pattern := m.Key
	for _, catalogue := range []Catalogue{Catalogues()["en"], Catalogues()[viewer.Language]} {
		if one, ok := catalogue[m.Key+".one"]; ok && spell(m.Args["count"], viewer) == "1" {
			pattern = one
		} else if other, ok := catalogue[m.Key]; ok {
			pattern = other
		}
	}
	var sentence strings.Builder
	for pattern != "" {
		var text, field string
		text, pattern, _ = strings.Cut(pattern, "{")
		field, pattern, _ = strings.Cut(pattern, "}")
		name, lower := strings.CutSuffix(field, ":lower")
		value := spell(m.Args[name], viewer)
		if first, size := utf8.DecodeRuneInString(value); lower && size > 0 {
			value = string(unicode.ToLower(first)) + value[size:]
		}
		sentence.WriteString(text + value)
	}
	return sentence.String()
}

// spell writes an argument, as [Say] was given it or as JSON gives it back.
func spell(arg any, viewer Viewer) string {
	switch arg := arg.(type) {
	case nil: // what JSON makes of a nil slice
		return ""
	case Message:
		return arg.For(viewer)
	case map[string]any:
		key, _ := arg["key"].(string)
		args, _ := arg["args"].(map[string]any)
		return Message{Key: key, Args: args}.For(viewer)
	case float64:
		return strconv.FormatFloat(arg, 'f', -1, 64)
	}
	list := reflect.ValueOf(arg)
	if list.Kind() != reflect.Slice {
		return fmt.Sprint(arg)
	}
	var words []string
	for _, item := range list.Seq2() {
		words = append(words, spell(item.Interface(), viewer))
	}
	if last := len(words) - 1; last > 0 {
		return Say("list", "first", strings.Join(words[:last], ", "), "second", words[last]).For(viewer)
	}
	return strings.Join(words, "")
}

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
		code, _, _ := strings.Cut(file.Name(), ".")
		maps.Copy(catalogue, all[code])
		all[code] = catalogue
	}
	return all
})
