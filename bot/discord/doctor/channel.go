package doctor

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"pondbot/bot/discord/internal/encode"
	"pondbot/bot/discord/internal/rest"
)

// sampleTime is how long a sample may wait for the channel's rate limit.
const sampleTime = 15 * time.Second

// postSamples never falls back to the plain form, which would hide a refusal.
func (c *checkup) postSamples(ctx context.Context, channel string, registry encode.Registry) {
	samples, err := gatherSamples(ctx)
	if err != nil {
		c.fail("Cannot make the samples: "+err.Error(), "Report this as a fault of pondbot's.")
		return
	}
	bucket := new(rest.Bucket)
	taken := 0
	for _, sample := range samples {
		body := registry.Layout(sample.Message).Post(encode.Nonce(channel, ""))
		body.Disable() // a running bot would take a click for a real one
		_, err := c.client.Do(ctx, rest.Call{
			Method: http.MethodPost, Path: "channels/" + channel + "/messages", Body: rest.Encode(body, body.Files...),
			Bucket: bucket, Paced: true, RetryUntil: time.Now().Add(sampleTime),
		})
		if err == nil {
			taken++
		} else if goOn := c.reportRefusal(sample, err); !goOn {
			return
		}
	}
	if taken > 0 {
		c.ok("Discord took %d of %d samples. Their controls are switched off, and they can be deleted.",
			taken, len(samples))
	}
}

// reportRefusal says why a sample was not posted, and whether the next one has any chance.
func (c *checkup) reportRefusal(sample sample, err error) (goOn bool) {
	finding := fmt.Sprintf("Discord refused the sample of %s: %s", sample.source, strings.TrimSpace(err.Error()))
	switch failure := rest.Failure(err); {
	case failure.Passing():
		c.unanswered("post the sample of "+sample.source, err)
		return failure.Status >= http.StatusInternalServerError
	case failure.Status == http.StatusNotFound:
		c.fail(finding, "Check the ID: turn on Developer Mode, right-click the channel, Copy Channel ID.")
	case failure.Code == rest.CodeMissingAccess:
		c.fail(finding,
			"Allow the bot View Channel there. Add it to a private thread, and allow it Connect in a voice channel.")
	case failure.Code == rest.CodeMissingPermissions && len(sample.Plain().Files) == 0:
		c.fail(finding, "Allow the bot Send Messages there, or in a thread Send Messages in Threads.")
	case failure.Code == rest.CodeMissingPermissions:
		c.fail(finding, "Allow the bot Attach Files there.")
	case failure.Code == rest.CodeAutoMod:
		c.fail(finding, "Exempt the bot's role from that AutoMod rule.")
		return true
	default:
		c.fail(finding, "Upgrade pondbot. If that does not help, report this line as a fault of pondbot's.")
		return true
	}
	return false
}
