package terraform

import (
	"slices"
	"strings"
)

// irregular lists singular and plural forms that the rules below would get wrong.
var irregular = [][2]string{
	{"alias", "aliases"}, {"analysis", "analyses"}, {"api", "apis"}, {"axis", "axes"}, {"bus", "buses"},
	{"cache", "caches"}, {"child", "children"}, {"cookie", "cookies"}, {"corpus", "corpuses"},
	{"index", "indexes"}, {"index", "indices"}, {"lens", "lenses"}, {"matrix", "matrices"},
	{"person", "people"}, {"radius", "radiuses"}, {"status", "statuses"}, {"vertex", "vertices"},
}

// invariant lists words, acronyms most of all, whose singular and plural are the same.
var invariant = []string{
	"as", "aws", "cors", "dns", "ebs", "ecs", "efs", "eks", "equipment", "gcs", "https", "information", "ios", "iops", "is",
	"kms", "kubernetes", "media", "news", "nfs", "os", "rds", "redis", "series", "sms", "sns", "species", "sqs", "tls",
}

// lastWord splits a name in snake case before its last word.
func lastWord(name string) (head, word string) {
	i := strings.LastIndexByte(name, '_') + 1
	return name[:i], name[i:]
}

func endsIn(word string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(word, suffix) })
}

// plural returns a name in snake case with its last word in the plural. A plural stays as it is.
func plural(name string) string {
	head, word := lastWord(name)
	for _, pair := range irregular {
		switch word {
		case pair[0]:
			return head + pair[1]
		case pair[1]:
			return name
		}
	}
	switch {
	case word == "" || slices.Contains(invariant, word):
		return name
	case endsIn(word, "ss", "x", "z", "ch", "sh"):
		return name + "es"
	case endsIn(word, "s"):
		return name
	case endsIn(word, "y") && !endsIn(word, "ay", "ey", "oy", "uy"):
		return strings.TrimSuffix(name, "y") + "ies"
	}
	return name + "s"
}

// singular is the reverse of [plural].
func singular(name string) string {
	head, word := lastWord(name)
	for _, pair := range irregular {
		if word == pair[0] || word == pair[1] {
			return head + pair[0]
		}
	}
	switch {
	case len(word) < 2 || slices.Contains(invariant, word) || endsIn(word, "ss", "us"):
		return name
	case endsIn(word, "sses", "xes", "ches", "shes"):
		return strings.TrimSuffix(name, "es")
	case endsIn(word, "ies"):
		return strings.TrimSuffix(name, "ies") + "y"
	}
	return strings.TrimSuffix(name, "s")
}
