// Package encode turns messages, forms and commands into the bodies that Discord takes.
// discordgo's types lack Components V2, application emojis, alt text, nonces, labels, uploads in forms, install types
// and entry points, and send null for empty lists.
//
// A message is one container. A run of text blocks is one text display, a piece is an application emoji, a command is
// a mention once its ID is known, a picture is a gallery with alt text, and controls are rows where they stand.
//
// # Limits
//
// Text is never cut. Past each limit:
//
//   - 4,000 characters: the block with the most pieces takes standard emoji, and then bare characters. Text that
//     cannot fit even so goes into a file.
//   - About 10 kB of component data, which Discord does not document, so text, labels, values, IDs, alt text and their
//     JSON are kept to 9,500 bytes: the same, and the longest labels are shortened, to 24 characters before text goes
//     into a file and to 12 at worst. If menus alone are too much even then, the last ones are left out.
//   - 10 files: the tenth is an archive of the rest.
//   - 200 emoji and formatting elements: that block takes bare characters.
//   - 40 components: dividers go, the text comes first, and rows are filled.
//   - The length of a label or of alt text: it ends in "…".
//
// Discord answers too much component data with a 500. After a 500, a message of over 4,000 bytes is therefore tried
// again fitted to 7,000 and then to 4,000.
//
// A message cannot leave Components V2, so an edit that falls back on the plain form carries it as bare text and rows.
package encode
