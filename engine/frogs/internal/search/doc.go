// Package search finds the strategy with the smallest total of guesses, by branch and bound, on boards whose codes
// can be listed.
//
// A total is the number of guesses summed over a set of codes, the winning guess included. The best total for a set
// of n codes is n plus, for the best guess, the best totals of the parts into which the answers divide it. Any code
// may be the guess, also one that no longer fits. With a cap, a set that cannot be finished in the guesses left has
// an infinite total.
//
// # Why each cut is safe
//
// A guess is dropped only when it provably cannot do better than one that is kept.
//
//   - Size. With k answers besides the win, d guesses find at most 1 + k + ... + k^(d-1) codes.
//   - Merit. A guess's merit m is the number of different answers that it gets, a win counting twice. It finds one
//     code at most, and the next guess one in each part, so the total is at least 3n - m. No guess has more merit
//     on a part than on the whole.
//   - Nothing left to search. A fitting guess that separates all codes totals 2n - 1, the least possible. Failing
//     that, merit n totals 2n.
//   - Running bound. The parts' bounds are raised in four rounds: by size, by merit, by a search for an equal share
//     of what is missing, then by a full search. The guess falls as soon as their sum reaches the best total so
//     far.
//   - Symmetry. Colours that no fitting code has are interchangeable. So are guesses linked by a relabelling that
//     maps the set onto itself, and each such relabelling is checked on every code.
//   - Memory. Totals and bounds are remembered under the whole set and the guesses left, not under a hash.
//
// # Speed
//
// Merits are counted for 64 guesses at a time, on bit planes. Guesses with the same colours get the same frogs and
// snakes together from a code, which bounds all their merits at once, and those whose bound is too low are not
// read. Guesses are tried in the order of an estimate, and the first that reaches the best total wins. Cores share
// out the guesses of large sets under the same rule, so their number never changes a book.
//
// # The narrow search
//
// It is the same search, except that a set of more than 12 codes tries only its few likeliest guesses. That number
// is its width. The set for which a book needs a guess tries more, its breadth, and each of its parts is then
// searched again in the same way. The total is real, but not proven smallest.
//
// The tests compare the search with one that has no cuts, under several caps, and with the published optima.
package search
