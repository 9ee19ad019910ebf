// Package notation writes values as the contests do.
package notation

import "strconv"

// Numbers puts single spaces between numbers: "2 5 9".
func Numbers(numbers []int) string {
	text := make([]byte, 0, 4*len(numbers))
	for i, number := range numbers {
		if i > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendInt(text, int64(number), 10)
	}
	return string(text)
}
