package rest

import (
	"context"

	"github.com/bwmarrin/discordgo"
)

// Bucket follows the rate limit headers of one route. discordgo never frees the
// buckets of a limiter, so each Bucket has its own, which goes when it goes.
type Bucket struct {
	limiter *discordgo.RateLimiter
}

// NewBucket returns a bucket that knows of no limit yet.
func NewBucket() *Bucket { return &Bucket{discordgo.NewRatelimiter()} }

// lock is discordgo's LockBucket with a wait that can be cancelled.
func (b *Bucket) lock(ctx context.Context) (*discordgo.Bucket, error) {
	bucket := b.limiter.GetBucket("")
	bucket.Lock()
	if err := Sleep(ctx, b.limiter.GetWaitTime(bucket, 1)); err != nil {
		bucket.Unlock()
		return nil, err
	}
	bucket.Remaining--
	return bucket, nil
}
