// Package pages holds what the appliance shows in a browser: plain ES modules
// and CSS, embedded in the binary, with no build step and nothing fetched from
// elsewhere.
//
// Every page is the one HTML document around a script and a style sheet, such as
// poker/tv.js and poker/tv.css. What pages share is in parts/.
package pages

import (
	"embed"
	"fmt"
	"html"

	"cardroom/engine"
)

// Files holds the scripts, styles and pictures, in the folder "static".
//
//go:embed static
var Files embed.FS

// These are not html/template's because linking it keeps every exported method
// of every type in the binary, which is 3 MB of memory.
const (
	document = `<!doctype html>
<html lang="%s">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="theme-color" content="#070a0e">
    <meta name="referrer" content="no-referrer">
    <title>%sCardroom</title>
    <link rel="icon" href="/static/favicon.svg" type="image/svg+xml">
`
	scripted = document + `    <link rel="stylesheet" href="/static/%[3]s.css">
    <script defer src="/static/parts/too-old.js" data-apology="%[4]s"></script>
    <script type="module" src="/static/%[3]s.js"></script>
  </head>
  <body class="%[5]s">
    <noscript><p class="banner fault">%[6]s</p></noscript>
  </body>
</html>
`
	refusal = document + `    <link rel="stylesheet" href="/static/parts/base.css">
    <link rel="stylesheet" href="/static/parts/controls.css">
  </head>
  <body>
    <main class="door">
      <p class="brand">Cardroom</p>
      <h1>%s</h1>
      <a class="button primary" href="/">%s</a>
    </main>
  </body>
</html>
`
)

// HTML returns the document that loads a page.
func HTML(page engine.Page, language string) []byte {
	return fill(scripted, language, engine.Say(page.Title),
		engine.Plain("%s", page.Name), engine.Say("page.too_old"), engine.Plain("%s", page.Class), engine.Say("page.needs_script"))
}

// Refusal returns the document that tells a person why they did not get the page
// that they asked for. It needs no script.
func Refusal(reason engine.Message, language string) []byte {
	return fill(refusal, language, reason, reason, engine.Say("page.see_tables"))
}

// fill escapes all that it puts in a document.
func fill(format, language string, title engine.Message, rest ...engine.Message) []byte {
	text := func(m engine.Message) string { return html.EscapeString(m.For(engine.Viewer{Language: language})) }
	values := []any{html.EscapeString(language), ""}
	if heading := text(title); heading != "" {
		values[1] = heading + " · "
	}
	for _, m := range rest {
		values = append(values, text(m))
	}
	return fmt.Appendf(nil, format, values...)
}
