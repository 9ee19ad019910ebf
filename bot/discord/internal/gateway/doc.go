// Package gateway keeps a process's shards connected to Discord.
//
// discordgo speaks the protocol. When to connect, resume, identify or give up is decided here, for these reasons:
//
//   - shard.go, ending.go: its reconnection ignores close codes, retries a refused token for ever, and cannot be
//     stopped.
//   - gate.go: it neither paces nor counts identifies, and can spend the day's 1,000 in 20 minutes, at which Discord
//     resets the token.
//   - connect.go: its Open has no deadline, cannot be cancelled, and can return before READY.
//   - wire.go: it discards close codes, deadlocks on op 7 in a handshake, answers op 9 with an unpaced identify, and
//     forfeits the session by closing with 1000.
//   - dial.go: the wire must sit above TLS, so TLS and the proxy are dialled here. Its address cannot be set for a
//     resume.
//   - ready.go: its READY lacks resume_gateway_url.
//   - interaction.go: it decodes each interaction, slowly, into a type that the bot cannot use.
package gateway
