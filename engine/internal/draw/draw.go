// Package draw turns a seed into choices that stay the same in every release.
// PCG's raw output is fixed by its definition; how math/rand bounds and shuffles it is not.
package draw

import "math/rand/v2"

// Stream is the sequence of choices that belongs to a seed.
type Stream struct{ source *rand.PCG }

// New starts the stream of a seed.
func New(seed uint64) Stream {
	const pondbot = 0x706f6e64626f74
	return Stream{rand.NewPCG(seed, pondbot)}
}

// Below picks one of 0..n-1, each as likely.
func (s Stream) Below(n int) int {
	bound := uint64(n)
	uneven := -bound % bound // 2^64 mod n: the raw values that would favour small results
	for {
		if raw := s.source.Uint64(); raw >= uneven {
			return int(raw % bound)
		}
	}
}

// Order returns 1..n, shuffled.
func (s Stream) Order(n int) []int {
	order := make([]int, n)
	for i := range order {
		j := s.Below(i + 1)
		order[i] = order[j]
		order[j] = i + 1
	}
	return order
}
