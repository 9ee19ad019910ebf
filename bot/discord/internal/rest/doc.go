// Package rest calls Discord's HTTP API through discordgo, and mends these faults of it:
//
//   - client.go: it retries only 502, with no pause, and sleeps through a 429 whatever the deadline. It leaks a
//     rate-limit bucket for each reply, and queues all edits behind one. Its URLs are fixed at init.
//   - pause.go: a global 429 pauses no other route, and one that is not JSON loses its Retry-After.
//   - error.go: its errors hold tokens.
//   - body.go: a file is empty the second time that it is sent.
package rest
