package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"cardroom/appliance/pages"
	"cardroom/engine"
)

func (s *Server) page(file string) handler {
	return func(w http.ResponseWriter, r *http.Request) error { return serveFile(w, r, file) }
}

// tablePage serves one of the pages that each game has its own version of.
func (s *Server) tablePage(name string) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		id := r.PathValue("id")
		t, err := s.options.Room.Find(id)
		if err != nil {
			return refuseWithPage(w, http.StatusNotFound, fmt.Sprintf("There is no table called “%.64s”. It may have closed", id))
		}
		file := tableFile(t.Game(), name)
		if file == "" {
			return refuseWithPage(w, http.StatusNotFound, fmt.Sprintf("Table %s has no %s", t.ID(), pageTitle(name)))
		}
		return serveFile(w, r, file)
	}
}

// tableFile returns a game's version of a page, or "" if it has none. Both kinds
// of poker table share one overlay.
func tableFile(game, name string) string {
	file := game + "/" + name + ".html"
	if name == "overlay" && game != "pidro" {
		file = "overlay/index.html"
	}
	if _, err := fs.Stat(pages.Files(), file); err != nil {
		return ""
	}
	return file
}

func pageTitle(name string) string {
	return map[string]string{"tv": "TV", "play": "page for players’ phones", "dealer": "dealer’s page", "overlay": "overlay"}[name]
}

// navigating reports whether a person will read the answer as a page. Some
// programs' libraries also ask for HTML beside other things, but not for XHTML.
func navigating(r *http.Request) bool {
	accept := r.Header.Get("Accept")
	return r.Method == http.MethodGet && (accept == "text/html" || strings.Contains(accept, "application/xhtml+xml"))
}

// forPage rewords the reasons that a program gets for a wrong address or key.
func forPage(status int, reason string) string {
	switch status {
	case http.StatusNotFound:
		return "There is nothing at this address"
	case http.StatusUnauthorized:
		return "This address needs you to sign in, or its key is wrong"
	}
	return strings.ToUpper(reason[:1]) + reason[1:]
}

func refuseWithPage(w http.ResponseWriter, status int, reason string) error {
	w.Header().Del("Content-Disposition")
	return sendBytes(w, status, "text/html; charset=utf-8", pages.Refusal(reason))
}

func (s *Server) staticFile(w http.ResponseWriter, r *http.Request) error {
	return serveFile(w, r, r.PathValue("file"))
}

func serveCatalogues(w http.ResponseWriter, r *http.Request) error {
	encoded, err := json.Marshal(engine.Catalogues())
	if err == nil {
		serveContent(w, r, "catalogues.js", append([]byte("export default "), encoded...))
	}
	return err
}

func serveFile(w http.ResponseWriter, r *http.Request, name string) error {
	content, err := fs.ReadFile(pages.Files(), name)
	if err != nil {
		return engine.Refusef(engine.Missing, "There is no such page")
	}
	serveContent(w, r, name, content)
	return nil
}

// serveContent lets a browser keep a file only while it is unchanged, so that no
// screen mixes the scripts of two versions after an upgrade.
func serveContent(w http.ResponseWriter, r *http.Request, name string, content []byte) {
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", fmt.Sprintf(`"%.8x"`, sha256.Sum256(content)))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}
