package throttle

import (
	"hash/maphash"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// recent maps the most recently used keys to values. It keeps only a hash of
// each key, so a long key costs no more memory than a short one. It is safe for concurrent use.
type recent[V any] struct {
	fresh  func() V
	seed   maphash.Seed
	mu     sync.Mutex
	values *simplelru.LRU[uint64, V]
}

func newRecent[V any](most int, fresh func() V) *recent[V] {
	values, _ := simplelru.NewLRU[uint64, V](most, nil) // it refuses only a size below 1
	return &recent[V]{fresh: fresh, seed: maphash.MakeSeed(), values: values}
}

// ask puts a question to key's value, which is a fresh one if the key is new or
// forgotten. Questions take turns, since a bucket that is asked out of order gains tokens.
func (r *recent[V]) ask(key string, question func(V) bool) bool {
	hash := maphash.String(r.seed, key)
	r.mu.Lock()
	defer r.mu.Unlock()
	value, ok := r.values.Get(hash)
	if !ok {
		value = r.fresh()
		r.values.Add(hash, value)
	}
	return question(value)
}
