package encode

import (
	"slices"

	"github.com/bwmarrin/discordgo"
)

// Near 10 kB of component data, Discord answers with a 500. Neither the figure nor what it counts is documented,
// so a message's weight is all its text, labels, values, IDs and alt text, and the JSON around them.
const (
	maxWeight = 9500
	// frameWeight is kept for the container and a mention, which are added last.
	frameWeight = 130
	// textWeight is how much text a message keeps, however heavy its controls are.
	textWeight = 1000
	// The most JSON that one part adds to its strings.
	componentWeight = 45
	itemWeight      = 24
	emojiWeight     = 28
	pictureWeight   = 50
)

// lighterWeights are what a message is fitted to, in turn, if Discord answers it with a 500 all the same.
var lighterWeights = []int{7000, 4000}

const (
	// readableLabel is as much as a label is shortened to make room for text.
	readableLabel = 24
	// shortestLabel is as much as it is shortened to make room for other controls.
	shortestLabel = 12
	// altPerLabel is how many times longer than a label alt text may stay.
	altPerLabel = maxAlt/maxItemLabel + 1
)

// weigh gives the weight that components would have with no label longer than so many characters.
func weigh(components []component, longest int) (weight int) {
	walk(components, func(c *component) {
		weight += componentWeight + len(c.Text) + len(c.ID) + len(c.Placeholder) + len(clip(c.Label, longest))
		for _, item := range c.Items {
			weight += itemWeight + len(item.Value) + len(clip(item.Label, longest))
			if item.Selected {
				weight += len(`"default":true,`)
			}
		}
		for _, picture := range c.Pictures {
			weight += pictureWeight + len(picture.Media.URL) + len(clip(picture.Alt, longest*altPerLabel))
		}
		if c.Emoji != nil {
			weight += emojiWeight + len(c.Emoji.ID) + len(c.Emoji.Name)
		}
		if c.File != nil {
			weight += len(c.File.URL)
		}
	})
	return weight
}

// lighten shortens the longest labels until the components are within a weight.
// Where even that is not enough, the last menus are left out, as the message would otherwise be lost whole.
func lighten(components []component, most int) []component {
	if weigh(components, maxItemLabel) <= most {
		return components
	}
	for i := len(components) - 1; i >= 0 && weigh(components, shortestLabel) > most; i-- {
		if children := components[i].Children; len(children) > 0 && children[0].Type == discordgo.SelectMenuComponent {
			components = slices.Delete(components, i, i+1)
		}
	}
	longest := maxItemLabel
	for longest > shortestLabel && weigh(components, longest) > most {
		longest -= 4
	}
	walk(components, func(c *component) { c.clipLabels(longest) })
	return components
}

func (c *component) clipLabels(longest int) {
	c.Label = clip(c.Label, longest)
	for i := range c.Items {
		c.Items[i].Label = clip(c.Items[i].Label, longest)
	}
	for i := range c.Pictures {
		c.Pictures[i].Alt = clip(c.Pictures[i].Alt, longest*altPerLabel)
	}
}

// weighed encodes a message within a weight, and has a heavy body remember how to make a lighter one.
func weighed(most int, encode func(most int) MessageBody) MessageBody {
	body := encode(most)
	weight := weigh(body.Components, maxItemLabel)
	for _, lighter := range lighterWeights {
		if lighter < min(weight, most) {
			body.Lighter = func() MessageBody { return weighed(lighter, encode) }
			break
		}
	}
	return body
}
