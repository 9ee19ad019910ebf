package config

import (
	"slices"
	"strconv"
	"strings"
)

// maxShards is enough for ten million servers.
const maxShards = 4096

func (c *Config) setShardCount(value string) bool {
	count, err := strconv.Atoi(value)
	if err != nil || count < 1 || count > maxShards {
		return false
	}
	c.ShardCount = count
	return true
}

func (c *Config) setShardIDs(value string) bool {
	for part := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ',' || r == ' ' }) {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, badFirst := strconv.Atoi(from)
		last, badLast := strconv.Atoi(to)
		if badFirst != nil || badLast != nil || first > last || last >= c.ShardCount {
			return false
		}
		for id := first; id <= last; id++ {
			c.ShardIDs = append(c.ShardIDs, id)
		}
	}
	slices.Sort(c.ShardIDs)
	c.ShardIDs = slices.Compact(c.ShardIDs)
	return len(c.ShardIDs) > 0
}
