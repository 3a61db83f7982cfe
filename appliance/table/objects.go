package table

import (
	"bytes"
	"slices"
)

const emptyObject = "{}"

// join appends one encoded object with the fields of two. The first is not empty, and the second may come in pieces.
func join(dst, first []byte, second ...[]byte) []byte {
	if bytes.HasPrefix(second[0], []byte(emptyObject)) {
		return append(dst, first...)
	}
	length := len(first)
	for _, piece := range second {
		length += len(piece)
	}
	dst = append(slices.Grow(dst, length), first[:len(first)-len("}")]...)
	brace := len(dst)
	for _, piece := range second {
		dst = append(dst, piece...)
	}
	dst[brace] = ','
	return dst
}
