package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"cardroom/appliance/lobby"
	"cardroom/appliance/pages"
	"cardroom/engine"
	"cardroom/engine/tournament"
)

// page serves a page that belongs to no table.
func (s *Server) page(name, title string) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		return s.servePage(w, r, engine.Page{Name: name, Title: title})
	}
}

// demoPage serves the page that leads to the demo's others. A real room does not have it.
func (s *Server) demoPage(w http.ResponseWriter, r *http.Request) error {
	if !s.options.Config().Demo {
		return noRoute(w, r)
	}
	return s.servePage(w, r, engine.Page{Name: "demo/tour"})
}

// tablePage serves one of the pages that each game has its own version of.
func (s *Server) tablePage(name string) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		id := r.PathValue("id")
		t, err := s.options.Room.Find(id)
		if err != nil {
			return s.refuseWithPage(w, r, http.StatusNotFound, engine.Say("page.no_table", "table", fmt.Sprintf("%.64s", id)))
		}
		page, ok := t.Pages()[name]
		if !ok {
			return s.refuseWithPage(w, r, http.StatusNotFound, engine.Say("page.table_lacks."+name, "table", t.ID()))
		}
		return s.servePage(w, r, page)
	}
}

// tournamentPage serves one of the pages of a tournament.
func (s *Server) tournamentPage(name string) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		t, err := s.options.Room.FindTournament(r.PathValue("id"))
		if err != nil {
			return s.refuseWithPage(w, r, http.StatusNotFound, engine.Say("tournament.not_found"))
		}
		if err := t.Fault(); err != nil {
			return err
		}
		return s.servePage(w, r, tournament.Pages(lobby.Summary(t).Game)[name])
	}
}

func (s *Server) servePage(w http.ResponseWriter, r *http.Request, page engine.Page) error {
	serveContent(w, r, "page.html", pages.HTML(page, s.pageLanguage(r)))
	return nil
}

func (s *Server) pageLanguage(r *http.Request) string {
	return pages.Language(r, s.options.Config().Language)
}

// asker returns whoever sent a request as far as words go: the public, in the language that it asks for.
func asker(r *http.Request) engine.Viewer { return engine.Viewer{Language: pages.Asked(r)} }

// navigating reports whether a person will read the answer as a page. Some
// programs' libraries also ask for HTML beside other things, but not for XHTML.
func navigating(r *http.Request) bool {
	accept := r.Header.Get("Accept")
	return r.Method == http.MethodGet && (accept == "text/html" || strings.Contains(accept, "application/xhtml+xml"))
}

// forPage rewords the reasons that a program gets for a wrong address or key.
func forPage(status int, reason string) engine.Message {
	switch status {
	case http.StatusNotFound:
		return engine.Say("page.not_found")
	case http.StatusUnauthorized:
		return engine.Say("page.needs_sign_in")
	}
	first, size := utf8.DecodeRuneInString(reason)
	return engine.Plain("%s", string(unicode.ToUpper(first))+reason[size:])
}

func (s *Server) refuseWithPage(w http.ResponseWriter, r *http.Request, status int, reason engine.Message) error {
	w.Header().Del("Content-Disposition")
	return sendBytes(w, status, "text/html; charset=utf-8", pages.Refusal(reason, s.pageLanguage(r)))
}

func (s *Server) staticFile(w http.ResponseWriter, r *http.Request) error {
	name := r.PathValue("file")
	content, err := pages.Files.ReadFile("static/" + name)
	if err != nil {
		return engine.Refusef(engine.Missing, "There is no such page")
	}
	serveContent(w, r, name, content)
	return nil
}

var encodedCatalogues = sync.OnceValues(func() ([]byte, error) { return json.Marshal(engine.Catalogues()) })

func serveCatalogues(w http.ResponseWriter, r *http.Request) error {
	encoded, err := encodedCatalogues()
	if err == nil {
		serveContent(w, r, "catalogues.js", append([]byte("export default "), encoded...))
	}
	return err
}

// serveContent lets a browser keep a file only while it is unchanged, so that no
// screen mixes the scripts of two versions after an upgrade.
func serveContent(w http.ResponseWriter, r *http.Request, name string, content []byte) {
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", fmt.Sprintf(`"%.8x"`, sha256.Sum256(content)))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}
