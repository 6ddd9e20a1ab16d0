package terraform

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/internal/description"
	"github.com/sdkloom/sdkloom/internal/tfshape"
)

var initialisms = []string{"api", "arn", "cpu", "dns", "http", "https", "id", "ip", "json", "ssh", "tls", "ttl", "uri", "url", "uuid"}

// goName spells a name as an exported Go identifier: "subnet_id" is "SubnetID".
func goName(name string) string {
	var b strings.Builder
	for word := range strings.SplitSeq(tfshape.Snake(name), "_") {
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

// spelling is a name that differs between languages. Its content is the Terraform one.
var spelling = regexp.MustCompile(`<span pulumi-lang-.*?">(.*?)</span>`)

// summary returns a Pulumi description up to its first heading or example, which are about Pulumi programs.
func summary(text string) string {
	text = description.For(description.Go, spelling.ReplaceAllString(text, "$1"))
	end := 0
	for line := range strings.Lines(text) {
		level, _ := description.Heading(strings.TrimSpace(line))
		if _, language, _ := description.Fence(strings.TrimSpace(line)); level > 0 || language == "go" {
			break
		}
		end += len(line)
	}
	return strings.TrimSpace(text[:end])
}
