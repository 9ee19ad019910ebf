// Package frogs plays, and teaches, Frogs and snakes (Mastermind).
//
// A game is its Size and its Rows. Every function here depends on its arguments alone, so a game replays exactly,
// and is safe for concurrent use. docs/frogs.md says how each board is played and what is proven.
//
// The work is done under internal: search finds optimal strategies, book stores them, census counts the codes that
// fit, and estimate guesses where there is no book.
//
// # What it costs
//
// A board has p pegs, c colours and N = c^p codes, of which n still fit after r rows. There are about p²/2 possible
// answers. Without a book, a code is cut in two: there are h = c^⌈p/2⌉ halves, and m multisets of them.
//
//   - A score takes a few word operations and no memory, once a code's colours are counted in O(p).
//   - A guess from a book takes O(r p²), and the decoded book O(N) memory.
//   - A count or a split with a book takes O(N r) at most, and O(N) memory.
//   - A count, split or sample without one takes O(h m + r h + r m²), and O(h r + m²) memory.
//   - After a miscount it takes r times as long, with the same memory and r samples.
//   - A sampled guess takes one sample and a fixed number of scorings.
//   - All merits of one set take O(n N p² / 64), and O(n N p²) bits.
//   - The exact search is exponential in the number of guesses. It holds up to a million remembered sets, and the
//     bit planes of 8,192 codes for each core.
package frogs
