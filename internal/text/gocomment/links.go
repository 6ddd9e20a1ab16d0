package gocomment

import (
	"bytes"
	"maps"
	"strings"
	"unicode"
)

// links is what an inliner knows of the links of one comment.
type links struct {
	references map[string]string // addresses by lower-case label, as the description defines them
	used       map[string]bool   // the addresses in references that a link has led to
	targets    map[string]string // addresses by link text, as the comment will define them
	order      []string          // the keys of targets
	linked     bool              // whether the current block can hold Go's links
}

// maxDestination bounds the search for the end of a link.
const maxDestination = 2000

// link converts the link whose text is in the output and whose "]" starts rest. It returns how much
// of rest it has read, which is 0 if this is no link.
func (in *inliner) link(rest string) int {
	if in.bracket < 0 {
		return 0
	}
	address, length := in.destination(rest[:min(len(rest), maxDestination)])
	if length == 0 {
		return 0
	}
	text := strings.Join(strings.Fields(string(in.out[in.bracket+1:])), " ")
	in.out = in.out[:in.bracket]
	if bytes.Equal(in.out, []byte("!")) || bytes.HasSuffix(in.out, []byte(" !")) || bytes.HasSuffix(in.out, []byte("\n!")) {
		in.out = in.out[:len(in.out)-1] // An image becomes a link to it.
	}
	maps.DeleteFunc(in.emphasis, func(_ string, at int) bool { return at >= len(in.out) })
	in.bracket = -1
	switch {
	case !isWebAddress(address):
		in.out = append(in.out, text...) // A relative address leads nowhere from pkg.go.dev.
	case text == "" || text == address:
		in.out = append(in.out, address...)
	case in.target(text, address):
		in.out = append(in.out, "["+text+"]"...)
	default:
		in.out = append(in.out, text+" ("+address+")"...)
	}
	return length
}

// destination reads "](address)", "][label]", or a "]" whose text is a label.
func (in *inliner) destination(rest string) (address string, length int) {
	if strings.HasPrefix(rest, "](") {
		depth := 0
		for i := 1; i < len(rest); i++ {
			if rest[i] == '(' {
				depth++
			} else if rest[i] == ')' {
				if depth--; depth == 0 {
					address, _, _ = strings.Cut(strings.TrimSpace(rest[len("]("):i]), ` "`)
					if address = strings.Trim(address, "<>"); isWebAddress(address) || isRelativeAddress(address) {
						return address, i + 1
					}
					break
				}
			}
		}
	}
	if len(in.references) == 0 {
		return "", 0
	}
	label, length := string(in.out[in.bracket+1:]), len("]")
	if named, _, closed := strings.Cut(rest[1:], "]"); closed && strings.HasPrefix(named, "[") {
		if length += len(named) + len("]"); named != "[" {
			label = named[1:]
		}
	}
	if address = in.references[strings.ToLower(label)]; address == "" {
		return "", 0
	}
	in.used[address] = true
	return address, length
}

// target defines text as a link to address, if Go would read [text] at the end of the output as that link.
func (in *inliner) target(text, address string) bool {
	if !in.linked || strings.ContainsAny(text, "[]") || defuseQuotes(text) != text {
		return false
	}
	known, defined := in.targets[text]
	if defined && known != address {
		return false
	}
	if last := bytes.LastIndexAny(in.out, "[]"); last >= 0 && in.out[last] == '[' {
		in.linked = false // Go would start the text at that bracket.
		return false
	}
	if !defined {
		if in.targets == nil {
			in.targets = map[string]string{}
		}
		in.targets[text] = address
		in.order = append(in.order, text)
	}
	return true
}

func isWebAddress(address string) bool {
	scheme, rest, _ := strings.Cut(address, "://")
	return (scheme == "https" || scheme == "http" || scheme == "ftp") && rest != "" && !strings.ContainsFunc(rest, unicode.IsSpace)
}

// isRelativeAddress tells an address from the group in a regular expression such as [a-z]([a-z0-9]*).
func isRelativeAddress(address string) bool {
	if address == "" || strings.ContainsAny(address, " \n[]*+|\\^$(") {
		return false
	}
	return isOneOf(address[0], "#/") || strings.Contains(address, "./") || strings.Contains(address, ".html") || strings.Contains(address, ".md")
}
