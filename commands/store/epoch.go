package store

// Epoch differs between two calls if a Write has begun or ended between them. Moves on boards do not count.
func (s *Store) Epoch() int64 {
	_, epoch := s.empty.lookUp("")
	return epoch
}
