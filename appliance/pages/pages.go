// Package pages holds what the appliance shows in a browser: plain ES modules
// and CSS, embedded in the binary, with no build step and nothing fetched from
// elsewhere.
//
// Every page is the one HTML template around a script and a style sheet, such as
// poker/tv.js and poker/tv.css. What pages share is in parts/.
package pages

import (
	"bytes"
	"embed"
	"html/template"

	"cardroom/engine"
)

// Files holds the scripts, styles and pictures, in the folder "static".
//
//go:embed static
var Files embed.FS

//go:embed page.html
var source string

var shell = template.Must(template.New("page").Funcs(template.FuncMap{"say": say}).Parse(source))

func say(key, language string) string { return engine.Say(key).For(engine.Viewer{Language: language}) }

// HTML returns the document that loads a page.
func HTML(page engine.Page, language string) ([]byte, error) {
	return render(page, engine.Say(page.Title), language)
}

// Refusal returns the document that tells a person why they did not get the page
// that they asked for. It needs no script.
func Refusal(reason engine.Message, language string) ([]byte, error) {
	return render(engine.Page{}, reason, language)
}

func render(page engine.Page, heading engine.Message, language string) ([]byte, error) {
	var document bytes.Buffer
	err := shell.Execute(&document, struct {
		engine.Page
		Heading, Language string
	}{page, heading.For(engine.Viewer{Language: language}), language})
	return document.Bytes(), err
}
