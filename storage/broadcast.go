package storage

import (
	"crypto/sha256"
	"fmt"

	"cardroom/engine"
)

// MaxPhotos is the most members who can have a photo.
const MaxPhotos = 500

// LogoOwner stands in the place of a member's id for the room's logo.
const LogoOwner = "logo"

// Picture names a stored picture.
type Picture struct {
	Owner string // a member's id, or [LogoOwner]
	Name  string // the member's
	Hash  string // of the file
}

// BroadcastTitle returns the title of the room's broadcast, which may be empty.
func (s *Store) BroadcastTitle() (string, error) {
	row, err := s.pairs(`SELECT 'title', title FROM broadcast`)
	return row["title"], err
}

// SetBroadcastTitle stores the title.
func (s *Store) SetBroadcastTitle(title string) error {
	return s.exec(`UPDATE broadcast SET title = ?`, title)
}

// Pictures lists the logo and the photos.
func (s *Store) Pictures() ([]Picture, error) {
	return list(s.reads, func(p *Picture) []any { return []any{&p.Owner, &p.Name, &p.Hash} },
		`SELECT owner, coalesce(name, ''), hash FROM picture LEFT JOIN member ON id = owner ORDER BY name_key`)
}

// PictureFile returns the file with that hash, or nil.
func (s *Store) PictureFile(hash string) (*[]byte, error) {
	return first(list(s.reads, func(file *[]byte) []any { return []any{file} }, `SELECT file FROM picture WHERE hash = ? LIMIT 1`, hash))
}

// SetPicture stores the logo or a member's photo, in place of any earlier one.
func (s *Store) SetPicture(owner string, file []byte) error {
	return s.write(func(w *writer) error {
		if owner != LogoOwner {
			if err := checkPhoto(w, owner); err != nil {
				return err
			}
		}
		return w.exec(`REPLACE INTO picture (owner, hash, file) VALUES (?, ?, ?)`, owner, fmt.Sprintf("%.16x", sha256.Sum256(file)), file)
	})
}

func checkPhoto(w *writer, member string) error {
	var known bool
	var others int
	err := w.scan(`SELECT EXISTS (SELECT 1 FROM member WHERE id = ?1 AND merged_into IS NULL), count(*) FROM picture WHERE owner NOT IN (?1, ?2)`,
		[]any{member, LogoOwner}, &known, &others)
	switch {
	case err != nil:
		return err
	case !known:
		return NoMember(member)
	case others >= MaxPhotos:
		return engine.Refusef(engine.Illegal, "The room has %d photos, which is the most: remove one first", MaxPhotos)
	}
	return nil
}

// DeletePicture removes the logo or a member's photo, if there is one.
func (s *Store) DeletePicture(owner string) error { return s.exec(deletePicture, owner) }

const deletePicture = `DELETE FROM picture WHERE owner = ?`

// mergePhotos gives one member's photo to another, unless they have their own.
func mergePhotos(w *writer, from, into string) error {
	if err := w.exec(`UPDATE OR IGNORE picture SET owner = ? WHERE owner = ?`, into, from); err != nil {
		return err
	}
	return w.exec(deletePicture, from)
}
