package rest

import (
	"context"
	"sync"

	"github.com/bwmarrin/discordgo"
)

// Bucket follows the rate limit headers of one route. Its zero value knows of no limit yet.
//
// discordgo never frees the buckets of a limiter, so each Bucket has a limiter of its own.
// That is made on first use, as most interactions never use their webhook's.
type Bucket struct {
	once    sync.Once
	limiter *discordgo.RateLimiter
}

// lock is discordgo's LockBucket with a wait that can be cancelled.
func (b *Bucket) lock(ctx context.Context) (*discordgo.Bucket, error) {
	b.once.Do(func() { b.limiter = discordgo.NewRatelimiter() })
	bucket := b.limiter.GetBucket("")
	bucket.Lock()
	if err := Sleep(ctx, b.limiter.GetWaitTime(bucket, 1)); err != nil {
		bucket.Unlock()
		return nil, err
	}
	bucket.Remaining--
	return bucket, nil
}
