package description

import (
	"bytes"
	"slices"
	"strings"
)

// examples is what a filter knows of the examples around its position.
type examples struct {
	inChooser    bool // between the PulumiCodeChooser comments
	inExamples   bool // inside {{% examples %}}
	afterProgram bool // nothing but code has come since a block in the language of an SDK
	example      *stretch
	sections     []section // the open headings, outermost first

	kept, dropped int // code blocks so far
}

// A stretch remembers where a part of the output starts, and the counts of code blocks there.
type stretch struct{ start, kept, dropped int }

type section struct {
	stretch
	level     int
	body      int // where the text under the heading starts
	isExample bool
}

func (f *filter) here() stretch { return stretch{len(f.out), f.kept, f.dropped} }

// codeBlock copies or drops the fenced block that starts with the line opening.
func (f *filter) codeBlock(opening, marker string, language Language) {
	code, rest := cutCode(f.text[len(opening):], marker)
	f.text = rest
	foreign := language != 0 && language != f.lang
	if language == configuration {
		// YAML on its own is more likely a manifest than a Pulumi program.
		foreign = f.inChooser || f.inExamples || f.afterProgram || startsWithProgram(rest)
	} else {
		f.afterProgram = language != 0
	}
	if foreign {
		f.dropped++
		if _, _, more := Fence(firstLine(strings.TrimSpace(rest))); !more {
			f.dropLeadIn()
		}
		return
	}
	code = strings.TrimRight(strings.TrimLeft(code, "\n"), " \t\n")
	if code == "" {
		return
	}
	f.kept++
	f.blankLine()
	indent := opening[:len(opening)-len(trimIndent(opening))]
	for _, part := range [...]string{strings.TrimRight(opening, " \t"), "\n", code, "\n", indent, marker, "\n\n"} {
		f.out = append(f.out, part...)
	}
}

// cutCode splits text around the fence that closes a code block. A block that was left open ends
// with its example.
func cutCode(text, marker string) (code, rest string) {
	for rest = text; rest != ""; _, rest, _ = strings.Cut(rest, "\n") {
		line := trimIndent(rest)
		if strings.HasPrefix(line, marker) {
			after := trimIndent(strings.TrimLeft(line, marker[:1]))
			if after == "" || after[0] == '\n' || endsExample(after) {
				return text[:len(text)-len(rest)], after
			}
		} else if endsExample(line) {
			break
		}
	}
	return text[:len(text)-len(rest)], rest
}

func endsExample(text string) bool {
	return strings.HasPrefix(text, "{{% /example") || strings.HasPrefix(text, "<!--End PulumiCodeChooser")
}

func startsWithProgram(text string) bool {
	_, name, _ := Fence(firstLine(strings.TrimSpace(text)))
	language := languageNamed(name)
	return language != 0 && language != configuration
}

// dropLeadIn takes back a last line like "Find it by name:" when the example that it announces is gone.
func (f *filter) dropLeadIn() {
	text := bytes.TrimRight(f.out, "\n")
	if !bytes.HasSuffix(text, []byte(":")) || !slices.ContainsFunc(f.sections, func(s section) bool { return s.isExample }) {
		return
	}
	start := bytes.LastIndexByte(text, '\n') + 1
	if start >= f.sections[len(f.sections)-1].body && bytes.HasSuffix(text[:start], []byte("\n\n")) {
		f.truncate(start)
	}
}

func (f *filter) openSection(level int, title string) {
	f.closeSections(level)
	f.blankLine()
	f.sections = append(f.sections, section{stretch: f.here(), level: level, isExample: strings.HasPrefix(title, "Example")})
}

// closeSections ends the sections of the given level or deeper, and takes back the headings of
// examples that have nothing left under them.
func (f *filter) closeSections(level int) {
	for n := len(f.sections); n > 0 && f.sections[n-1].level >= level; n = len(f.sections) {
		s := f.sections[n-1]
		f.sections = f.sections[:n-1]
		empty := len(bytes.TrimSpace(f.out[min(s.body, len(f.out)):])) == 0
		if empty && (s.isExample || f.dropped > s.dropped) {
			f.truncate(s.start)
		}
	}
}

// maxShortcode bounds the search for the end of a shortcode.
const maxShortcode = 200

// shortcode skips one of Hugo's {{% name %}} or {{< name >}}, and acts on those that delimit examples.
func (f *filter) shortcode() bool {
	var end string
	switch {
	case strings.HasPrefix(f.text, "{{%"):
		end = "%}}"
	case strings.HasPrefix(f.text, "{{<"):
		end = ">}}"
	default:
		return false
	}
	inside, _, closed := strings.Cut(f.text[len("{{%"):min(len(f.text), maxShortcode)], end)
	name, arguments, _ := strings.Cut(strings.TrimSpace(inside), " ")
	if !closed || !isShortcode(strings.TrimPrefix(name, "/")) {
		return false
	}
	f.text = f.text[len("{{%")+len(inside)+len(end):]
	switch name {
	case "examples":
		f.inExamples = true
	case "/examples":
		f.inExamples = false
	case "example":
		f.blankLine()
		start := f.here()
		f.example, f.inExamples = &start, true
	case "/example":
		// The title and prose of an example go with its code.
		if e := f.example; e != nil && f.kept == e.kept && f.dropped > e.dropped {
			f.truncate(e.start)
		}
		f.example = nil
	case "choosable":
		f.choosable(arguments)
	}
	return true
}

func isShortcode(name string) bool {
	switch name {
	case "examples", "example", "chooser", "choosable", "notes":
		return true
	}
	return false
}

// choosable skips the content of {{% choosable language "python,java" %}} if the reader is not named.
func (f *filter) choosable(arguments string) {
	names := strings.FieldsFunc(arguments, func(r rune) bool { return strings.ContainsRune(` ,"=`, r) })
	if !slices.Contains(names, "language") || slices.ContainsFunc(names, func(name string) bool { return languageNamed(name) == f.lang }) {
		return
	}
	f.dropped++
	_, rest, _ := strings.Cut(f.text, "/choosable")
	_, f.text, _ = strings.Cut(rest, "}}")
}
