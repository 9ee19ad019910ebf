// Package discord puts the commands on Discord. It alone knows about the gateway,
// the three seconds that an answer may take, deferring, and retries.
//
// # How messages travel
//
// Each interaction brings a token that needs no permissions and lasts 15 minutes.
//
//   - A reply goes by the interaction's callback, which is deferred after 1.5 s.
//   - A card, a result or another public message is a channel post with a nonce, where the bot's permissions allow.
//     Otherwise it is a follow-up with the channel's latest token.
//   - An edit goes by the channel. That of a card, or of any reply where the channel may be closed to the bot,
//     tries the token that wrote it first.
//
// The nonce of a message that must appear exactly once comes from its name, so Discord drops a repeat, even one from
// a restarted process. Discord remembers a nonce for a few minutes only.
//
// A reply has no nonce. If Discord never confirms one, the later attempt first rewrites it through its token, and
// posts only if it is not there. A crash between such a reply and its record repeats it.
//
// A follow-up has no nonce either. After a 5xx or a broken connection it may have arrived, so it is logged and not
// sent again, unless it is heavy enough to have caused a 500.
//
// # Where the bot is
//
// The commands ask two things, through [chat.Presence].
//
// People in a channel can play if this process holds the server's shard, it is connected, and Discord takes replies.
// If the channel's server is unknown and other processes hold shards, Discord is asked once a day. A channel that it
// will not describe counts as this process's.
//
// The bot has left a server if that is on this process's shards, was missing from the latest whole list, and no
// interaction has shown the bot there since. Lists come with each new session and once a day. A failed one changes
// nothing.
//
// # What is wrapped around discordgo, and why
//
// discordgo v0.28.1 speaks the gateway protocol and makes every REST call. The packages gateway, rest and encode say
// what they mend. Here:
//
//   - decode.go, paste.go, form.go: its interaction lacks fields, and is empty if a component is newer than it.
//   - inflight.go: its handlers have no bound, and cannot be waited for.
//   - download.go: it sends the bot's token to any address.
package discord
