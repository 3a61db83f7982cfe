package throttle

import (
	"hash/maphash"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// recent maps the most recently used keys to values. It keeps only a hash of
// each key, so a long key costs no more memory than a short one.
type recent[V any] struct {
	fresh  func() V
	seed   maphash.Seed
	values *simplelru.LRU[uint64, V]
}

func newRecent[V any](most int, fresh func() V) *recent[V] {
	values, _ := simplelru.NewLRU[uint64, V](most, nil) // it refuses only a size below 1
	return &recent[V]{fresh, maphash.MakeSeed(), values}
}

// get returns key's value, which is a fresh one if the key is new or forgotten.
func (r *recent[V]) get(key string) V {
	hash := maphash.String(r.seed, key)
	value, ok := r.values.Get(hash)
	if !ok {
		value = r.fresh()
		r.values.Add(hash, value)
	}
	return value
}
