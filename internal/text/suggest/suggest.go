// Package suggest finds what a misspelt word was meant to be.
//
// [Near] and [Hint] suit a short list, such as the keys of an object. An [Index] suits many
// questions about a long one, such as the tokens of a schema.
package suggest

import (
	"fmt"
	"strings"
)

// maxCompared bounds the quadratic cost of comparing two words.
const maxCompared = 256

// Near returns the candidate that word is most likely a slip for, if there is one.
func Near(word string, candidates []string) (string, bool) {
	best, edits := closest(word, candidates)
	if best == "" || edits > tolerance(word) {
		return "", false
	}
	return best, true
}

// Hint returns `; did you mean "x"?`, to end a message with, or "" if no candidate is near.
func Hint(word string, candidates []string) string {
	if best, ok := Near(word, candidates); ok {
		return didYouMean(best)
	}
	return ""
}

func didYouMean(word string) string { return fmt.Sprintf("; did you mean %q?", word) }

// tolerance is how many edits still pass for a slip.
func tolerance(word string) int { return min(len(word)/3, 2+len(word)/16, 4) }

// closest returns the candidate that is the fewest edits away, case aside. Ties go to the first
// in alphabetical order, so that the order of the list does not matter.
func closest(word string, candidates []string) (best string, edits int) {
	word = strings.ToLower(word)
	for _, candidate := range candidates {
		d := distance(word, strings.ToLower(candidate))
		if best == "" || d < edits || d == edits && candidate < best {
			best, edits = candidate, d
		}
	}
	return best, edits
}

// distance counts the insertions, deletions, replacements and swaps of neighbours between a and b.
func distance(a, b string) int {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	if longer := max(len(a), len(b)); longer > maxCompared {
		return longer
	}
	var rows [3][maxCompared + 1]int16
	older, above, row := &rows[0], &rows[1], &rows[2]
	for j := range len(b) + 1 {
		row[j] = int16(j)
	}
	for i := range len(a) {
		older, above, row = above, row, older
		row[0] = int16(i + 1)
		for j := range len(b) {
			cost := above[j]
			if a[i] != b[j] {
				cost = 1 + min(cost, above[j+1], row[j])
			}
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				cost = min(cost, older[j-1]+1)
			}
			row[j+1] = cost
		}
	}
	return int(row[len(b)])
}
