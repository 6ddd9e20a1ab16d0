package terraform

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/internal/text/description"
	"github.com/sdkloom/sdkloom/internal/tf/tfview"
)

var initialisms = []string{"api", "arn", "cpu", "dns", "http", "https", "id", "ip", "json", "ssh", "tls", "ttl", "uri", "url", "uuid"}

// goName spells a name as an exported Go identifier: "subnet_id" is "SubnetID".
func goName(name string) string {
	var b strings.Builder
	for word := range strings.SplitSeq(tfview.Snake(name), "_") {
		if slices.Contains(initialisms, word) {
			b.WriteString(strings.ToUpper(word))
		} else {
			b.WriteString(strings.ToUpper(word[:1]) + word[1:])
		}
	}
	return b.String()
}

// numbered returns name, or name with the first number after it that makes it free.
func numbered(name, separator string, taken func(string) bool) string {
	result := name
	for n := 2; taken(result); n++ {
		result = name + separator + strconv.Itoa(n)
	}
	return result
}

// summary returns a Pulumi description up to its first heading. The rest is about Pulumi programs.
func summary(text string) string {
	text = description.For(description.Plain, text)
	end := 0
	for line := range strings.Lines(text) {
		if level, _ := description.Heading(strings.TrimSpace(line)); level > 0 {
			break
		}
		end += len(line)
	}
	return strings.TrimSpace(text[:end])
}
