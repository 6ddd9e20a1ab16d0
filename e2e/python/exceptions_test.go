package python

import (
	"regexp"
	"strings"
)

// difference is an entry in which our SDK's listing, or its run, is not the peer's.
type difference struct {
	key, peers, ours string
	// peersResult is what the step gave with the peer's SDK, if the entry is of a step.
	peersResult string
}

var (
	warning      = regexp.MustCompile(`"warning: (\w+) is deprecated: (?:[^"\\]|\\.)*"`)
	failure      = regexp.MustCompile(`^"(IndexError|AssertionError: Unexpected type|TypeError: Expected argument)`)
	primitive    = regexp.MustCompile(`\b(str|int|float|bool)\b`)
	deviceModule = regexp.MustCompile(`\.(con|aux|nul|prn)\b`)
	mangledName  = regexp.MustCompile(`\b_[A-Z]\w*__\w+`)
)

// deliberate holds the differences that docs/python.md lists.
var deliberate = map[string]func(d difference) bool{
	"the peer's annotation names nothing": func(d difference) bool {
		return strings.HasSuffix(d.key, " is") && d.peers == "?" && d.ours != ""
	},
	"the peer's code fails": func(d difference) bool {
		return isSlip(d.peersResult) || failure.MatchString(d.peersResult) && strings.HasSuffix(d.key, " gives")
	},
	"an empty result can be awaited": func(d difference) bool {
		return strings.Contains(d.peers, `"items": {}}`) && strings.Replace(d.ours, `"Awaitable`, `"`, 1) == d.peers
	},
	"every missing argument is named": func(d difference) bool {
		return strings.HasPrefix(d.peers, `"TypeError: Missing required property`) && strings.HasPrefix(d.ours, strings.TrimSuffix(d.peers, `"`)+": ")
	},
	"a warning has no markup": func(d difference) bool {
		return strings.Contains(d.peers, "<span ") && warning.ReplaceAllString(d.peers, "$1") == warning.ReplaceAllString(d.ours, "$1")
	},
	"a function that returns nothing says so": func(d difference) bool {
		return strings.HasSuffix(d.key, "(return) is") && d.peers == "Awaitable" && d.ours == "None"
	},
	"Windows can hold every file":  func(d difference) bool { return deviceModule.MatchString(d.key + " " + d.peers) },
	"Python mangles no parameter":  func(d difference) bool { return mangledName.MatchString(d.key + " " + d.peers) },
	"config.vars imports no types": func(d difference) bool { return strings.Contains(d.key, ".config.vars has ") },
}

// unusual holds those that only random schemas have shown, and that are too broad to allow for the others.
var unusual = map[string]func(d difference) bool{
	"a result that may be anything is not annotated as a dict": func(d difference) bool {
		return strings.HasSuffix(d.key, "(return) is") && strings.Replace(d.peers, "dict", "typing.Any", 1) == d.ours
	},
	"a union that may hold more than a primitive is not annotated as one": func(d difference) bool {
		isOutput := strings.HasSuffix(d.key, " is") && !strings.Contains(d.peers, "Awaitable") && !strings.Contains(d.key, "._inputs.")
		return isOutput && primitive.MatchString(d.peers) && (strings.Contains(d.ours, "typing.Any") || strings.Contains(d.ours, "._enums."))
	},
}

func (d difference) isAmong(exceptions map[string]func(difference) bool) bool {
	for _, covers := range exceptions {
		if covers(d) {
			return true
		}
	}
	return false
}

// hasClash reports whether two of a package's declarations want one name. With the peer, one then hides the other.
func hasClash(api map[string]string) bool {
	for key, home := range api {
		if _, name, isExport := strings.Cut(key, " has "); isExport && strings.HasSuffix(name, "_") && !strings.HasSuffix(home, name) {
			return true
		}
	}
	return false
}

func (d difference) String() string {
	return d.key + "\n  peer: " + around(d.peers, d.ours) + "\n  ours: " + around(d.ours, d.peers) + "\n"
}

// around cuts a long text down to where it first differs from another.
func around(text, other string) string {
	same := 0
	for same < min(len(text), len(other)) && text[same] == other[same] {
		same++
	}
	return text[max(0, same-120):min(len(text), same+200)]
}
