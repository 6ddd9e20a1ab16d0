package gosyntax

import (
	"go/token"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkloom/sdkloom/internal/model/naming"
)

// IsIdentifierRune reports whether r may appear in a Go identifier.
func IsIdentifierRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// IsPlainASCII reports whether name has only ASCII letters, digits and underscores, and at least one.
func IsPlainASCII(name string) bool {
	for i := range len(name) {
		if c := name[i]; (c|0x20 < 'a' || c|0x20 > 'z') && (c < '0' || c > '9') && c != '_' {
			return false
		}
	}
	return name != ""
}

// Exported spells name as an exported Go identifier. Characters that Go does not allow are
// dropped and start a new word, leading underscores are dropped, and a name that cannot start
// with a capital gets an X in front.
func Exported(name string) string {
	if IsPlainASCII(name) && name[0] >= 'A' && name[0] <= 'Z' {
		return name
	}
	var out strings.Builder
	out.Grow(len(name))
	newWord := true
	for _, r := range name {
		switch {
		case !IsIdentifierRune(r) || r == '_' && out.Len() == 0:
			newWord = true
		case newWord:
			r, newWord = unicode.ToUpper(r), false
			if out.Len() == 0 && !unicode.IsUpper(r) {
				out.WriteByte('X')
			}
			fallthrough
		default:
			out.WriteRune(r)
		}
	}
	if out.Len() == 0 {
		return "X"
	}
	return out.String()
}

// Package spells name as the name of a package that can be imported.
func Package(name string) string {
	name = strings.Map(keepIf(IsIdentifierRune), name)
	if first, _ := utf8.DecodeRuneInString(name); unicode.IsDigit(first) || strings.Trim(name, "_") == "" {
		return "x" + name
	}
	if token.IsKeyword(name) || name == "main" || name == "init" || name == "documentation" {
		return name + "_"
	}
	return name
}

// Folder spells name as an element of an import path that any program can import,
// and that the go command does not skip.
func Folder(name string) string {
	name = pathElement(name)
	if name == "internal" || name == "vendor" || name == "testdata" || strings.HasSuffix(name, ".go") {
		return name + "_"
	}
	return name
}

// File spells name, which has no extension, as a file that is part of every build.
func File(name string) string {
	name = pathElement(strings.ReplaceAll(name, ".", "-"))
	if i := strings.LastIndexByte(name, '_'); i >= 0 && strings.Contains(constraints, " "+name[i+1:]+" ") {
		return name + "_"
	}
	return name
}

// The endings of a file's name that limit it to tests, an operating system or an architecture.
const constraints = " test aix android darwin dragonfly freebsd hurd illumos ios js linux nacl netbsd openbsd plan9" +
	" solaris wasip1 windows zos 386 amd64 amd64p32 arm armbe arm64 arm64be loong64 mips mipsle mips64 mips64le" +
	" mips64p32 mips64p32le ppc ppc64 ppc64le riscv riscv64 s390 s390x sparc sparc64 wasm "

// File systems allow 255 bytes; the rest is room for suffixes.
const maxPathElement = 200

func pathElement(name string) string {
	name = strings.Map(keepIf(func(r rune) bool { return r == '-' || r == '.' || r < utf8.RuneSelf && IsIdentifierRune(r) }), name)
	name = strings.TrimLeft(name, "._-")
	name = strings.TrimRight(name[:min(len(name), maxPathElement)], ".")
	if name == "" {
		return "x"
	}
	return naming.AvoidDevice(name)
}

func keepIf(keep func(rune) bool) func(rune) rune {
	return func(r rune) rune {
		if keep(r) {
			return r
		}
		return -1
	}
}

// Tag returns the literal of a struct tag with one key.
func Tag(key, value string) string {
	if IsPlainASCII(value) {
		return "`" + key + `:"` + value + "\"`"
	}
	tag := key + ":" + strconv.Quote(value)
	if strconv.CanBackquote(tag) {
		return "`" + tag + "`"
	}
	return strconv.Quote(tag)
}
