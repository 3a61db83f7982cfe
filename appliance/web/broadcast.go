package web

import (
	"errors"
	"net/http"
	"strings"
	"time"
	"unicode/utf8"

	"cardroom/appliance/picture"
	"cardroom/engine"
	"cardroom/storage"
)

const (
	maxTitle = 60 // characters
	// uploadTimeout allows for the largest picture on poor Wi-Fi.
	uploadTimeout = time.Minute
)

// bodyLimit returns how many bytes a request may send.
func bodyLimit(r *http.Request) int64 {
	if strings.HasPrefix(r.URL.Path, "/admin/pictures/") {
		return picture.MaxBytes
	}
	return maxMessage
}

// describeBroadcast answers with what an overlay shows beside the table.
func (s *Server) describeBroadcast(w http.ResponseWriter, _ *http.Request, _ engine.Viewer) error {
	title, err := s.options.Store.BroadcastTitle()
	if err != nil {
		return err
	}
	pictures, err := s.options.Store.Pictures()
	var logo *string
	photos := []object{}
	for _, p := range pictures {
		if url := "/pictures/" + p.Hash; p.Owner == storage.LogoOwner {
			logo = &url
		} else {
			photos = append(photos, object{"player_id": p.Owner, "name": p.Name, "url": url})
		}
	}
	return sendOK(w, object{"title": title, "logo": logo, "photos": photos}, err)
}

func (s *Server) setBroadcastTitle(w http.ResponseWriter, _ *http.Request, body struct{ Title *string }) error {
	if body.Title == nil {
		return engine.Refusef(engine.Malformed, `Give the title, as in {"title":"Friday night"}, or "" for none`)
	}
	title := strings.Join(strings.Fields(*body.Title), " ")
	if utf8.RuneCountInString(title) > maxTitle {
		return engine.Refusef(engine.Malformed, "A title has at most %d characters", maxTitle)
	}
	if err := s.options.Store.SetBroadcastTitle(title); err != nil {
		return err
	}
	s.options.Log.Info("The admin set the broadcast's title", "event", "title_set", "title", title)
	return noContent(w, nil)
}

func (s *Server) servePicture(w http.ResponseWriter, r *http.Request) error {
	file, err := s.options.Store.PictureFile(r.PathValue("hash"))
	if err != nil {
		return err
	} else if file == nil {
		return engine.Refusef(engine.Missing, "There is no such picture")
	}
	serveContent(w, r, "", *file)
	return nil
}

// uploadPicture takes the body as the logo, or as a member's photo. Uploads take turns,
// since a decoded photo needs much of a small box's memory.
func (s *Server) uploadPicture(w http.ResponseWriter, r *http.Request) error {
	link, deadline := http.NewResponseController(w), time.Now().Add(uploadTimeout)
	if err := errors.Join(link.SetReadDeadline(deadline), link.SetWriteDeadline(deadline)); err != nil {
		return err
	}
	if s.uploads.Acquire(r.Context(), 1) != nil {
		return errCalledOff
	}
	defer s.uploads.Release(1)
	upload, err := readBody(r)
	if err != nil {
		return err
	}
	owner, shrink := r.PathValue("id"), picture.Photo
	if owner == storage.LogoOwner {
		shrink = picture.Logo
	}
	file, err := shrink(upload)
	if err != nil {
		return err
	}
	if err := s.options.Store.SetPicture(owner, file); err != nil {
		return err
	}
	s.options.Log.Info("The admin uploaded a picture", "event", "picture_set", "owner", owner)
	return noContent(w, nil)
}

func (s *Server) deletePicture(w http.ResponseWriter, r *http.Request) error {
	if err := s.options.Store.DeletePicture(r.PathValue("id")); err != nil {
		return err
	}
	s.options.Log.Info("The admin removed a picture", "event", "picture_removed", "owner", r.PathValue("id"))
	return noContent(w, nil)
}
