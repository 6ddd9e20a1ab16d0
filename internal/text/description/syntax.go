package description

import "strings"

// Fence reports whether line opens a fenced code block. It returns the run of backticks or tildes
// and the language named after it.
func Fence(line string) (marker, language string, ok bool) {
	line = trimIndent(line)
	if !strings.HasPrefix(line, "```") && !strings.HasPrefix(line, "~~~") {
		return "", "", false
	}
	info := strings.TrimLeft(line, line[:1])
	if strings.Contains(info, line[:1]) {
		return "", "", false
	}
	language, _, _ = strings.Cut(strings.TrimSpace(info), " ")
	return line[:len(line)-len(info)], language, true
}

// Heading returns the level and title of a "## Title" line. The level of any other line is 0.
func Heading(line string) (level int, title string) {
	for level < len(line) && line[level] == '#' {
		level++
	}
	if level == 0 || level > 6 || !strings.HasPrefix(line[level:], " ") {
		return 0, ""
	}
	return level, strings.TrimSpace(line[level:])
}

// CodeSpan measures the run of backticks that text starts with, and the code span that it opens.
// If nothing closes the span, length equals ticks.
func CodeSpan(text string) (ticks, length int) {
	ticks = backticks(text)
	for i := ticks; ; {
		next := strings.IndexByte(text[i:], '`')
		if next < 0 {
			return ticks, ticks
		}
		run := backticks(text[i+next:])
		if i += next + run; run == ticks {
			return ticks, i
		}
	}
}

func backticks(text string) int {
	n := 0
	for n < len(text) && text[n] == '`' {
		n++
	}
	return n
}

func trimIndent(line string) string {
	for line != "" && (line[0] == ' ' || line[0] == '\t') {
		line = line[1:]
	}
	return line
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}
