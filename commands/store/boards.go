package store

import (
	"errors"
	"maps"
	"slices"
	"sync"
	"time"
)

// The caps on open games.
const (
	MaxChannelGames = 1_000
	maxGames        = 200_000
)

// The errors of a new game that would pass a cap.
var (
	ErrChannelFull  = errors.New("too many open games in this channel")
	ErrTooManyGames = errors.New("too many open games")
)

// BoardKey says where a board is.
type BoardKey struct{ Channel, ID string }

// Boards holds the unscored games in memory, with a recovery copy in the file.
// A stored board and a channel's list of them never change: an edit makes new ones, so readers need no lock.
type Boards struct {
	mu        sync.Mutex
	byChannel map[string][]*Board
	// duels has each member's running ones.
	duels map[string][]BoardKey
	open  int

	// changed has what the recovery copy lacks, with nil for a deletion. It is nil if there is no file.
	changed map[BoardKey]*Board
	// edits counts all of them, and savedEdits those that are on disk.
	edits, savedEdits int64
	// gatherUntil is when the next Flush may commit.
	gatherUntil time.Time
}

func newBoards(hasFile bool) *Boards {
	b := &Boards{byChannel: map[string][]*Board{}, duels: map[string][]BoardKey{}}
	if hasFile {
		b.changed = map[BoardKey]*Board{}
	}
	return b
}

// In lists a channel's boards, among them those that have expired and are not yet freed. They are only to be read.
func (b *Boards) In(channel string) []*Board {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.byChannel[channel]
}

// Channels lists the channels that have boards.
func (b *Boards) Channels() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Collect(maps.Keys(b.byChannel))
}

// Duels lists a member's running duels, in all channels.
func (b *Boards) Duels(member string) []BoardKey {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.duels[member])
}

// Open counts the games that are not over.
func (b *Boards) Open() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.open
}

// Edit is a change to one channel's boards.
type Edit struct {
	Put []Board
	// Delete has IDs.
	Delete []string
}

// Update makes the edit that decide returns, all of it or none. No other comes between, so decide must be brief.
// The recovery copy has it after the next Flush or Write.
func (b *Boards) Update(channel string, decide func(current []*Board) (Edit, error)) error {
	_, err := b.update(channel, decide)
	return err
}

// UpdateWith is Update as a part of a transaction, and is undone if that fails.
func (b *Boards) UpdateWith(tx *Tx, channel string, decide func(current []*Board) (Edit, error)) error {
	undo, err := b.update(channel, decide)
	tx.AfterRollback(func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.apply(channel, undo)
	})
	return err
}

func (b *Boards) update(channel string, decide func([]*Board) (Edit, error)) (undo Edit, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	edit, err := decide(b.byChannel[channel])
	if err != nil {
		return undo, err
	}
	before := b.open
	undo = b.apply(channel, edit)
	// The caps refuse a new game, but never a move or a game that takes the place of another.
	if b.open > before {
		if err := b.checkCaps(channel); err != nil {
			b.apply(channel, undo)
			return Edit{}, err
		}
	}
	return undo, nil
}

func (b *Boards) checkCaps(channel string) error {
	open := 0
	for _, board := range b.byChannel[channel] {
		if !board.Over && !board.Expired(time.Now()) {
			open++
		}
	}
	switch {
	case open > MaxChannelGames:
		return ErrChannelFull
	case b.open > maxGames:
		return ErrTooManyGames
	}
	return nil
}

func (b *Boards) apply(channel string, edit Edit) (undo Edit) {
	if len(edit.Put)+len(edit.Delete) == 0 {
		return undo
	}
	boards := slices.Clone(b.byChannel[channel])
	set := func(id string, board *Board) {
		key := BoardKey{channel, id}
		if i := slices.IndexFunc(boards, func(old *Board) bool { return old.ID == id }); i >= 0 {
			undo.Put = append(undo.Put, *boards[i])
			b.uncount(key, boards[i])
			boards = slices.Delete(boards, i, i+1)
		} else {
			undo.Delete = append(undo.Delete, id)
		}
		if board != nil {
			b.count(key, board)
			boards = append(boards, board)
		}
		if b.changed != nil {
			b.changed[key] = board
			b.edits++
		}
	}
	for _, id := range edit.Delete {
		set(id, nil)
	}
	for _, board := range edit.Put {
		set(board.ID, &board)
	}
	b.byChannel[channel] = boards
	if len(boards) == 0 {
		delete(b.byChannel, channel)
	}
	return undo
}

func (b *Boards) count(key BoardKey, board *Board) {
	if !board.Over {
		b.open++
	}
	if board.IsRunningDuel() {
		for _, player := range board.Players {
			b.duels[player.ID] = append(b.duels[player.ID], key)
		}
	}
}

func (b *Boards) uncount(key BoardKey, board *Board) {
	if !board.Over {
		b.open--
	}
	if board.IsRunningDuel() {
		for _, player := range board.Players {
			b.duels[player.ID] = slices.DeleteFunc(b.duels[player.ID], func(k BoardKey) bool { return k == key })
			if len(b.duels[player.ID]) == 0 {
				delete(b.duels, player.ID)
			}
		}
	}
}

// Sweep frees the boards that had expired by some moment.
func (b *Boards) Sweep(moment time.Time) {
	for _, channel := range b.Channels() {
		_ = b.Update(channel, func(current []*Board) (edit Edit, _ error) { // deleting cannot fail
			for _, board := range current {
				if board.Expired(moment) {
					edit.Delete = append(edit.Delete, board.ID)
				}
			}
			return edit, nil
		})
	}
	// A Go map never shrinks, so a busy night would otherwise stay on the heap.
	b.mu.Lock()
	defer b.mu.Unlock()
	b.byChannel = maps.Collect(maps.All(b.byChannel))
}
