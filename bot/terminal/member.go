package terminal

import (
	"hash/fnv"
	"strconv"
	"strings"

	"pondbot/commands/chat"
)

// member makes up a player. The ID is a number like Discord's, so that any name fits in a button.
func member(name string) chat.Member {
	name = printable(strings.TrimPrefix(strings.TrimSpace(name), "@"))
	hash := fnv.New64a()
	hash.Write([]byte(strings.ToLower(name)))
	return chat.Member{ID: strconv.FormatUint(hash.Sum64()>>1, 10), Name: name}
}
