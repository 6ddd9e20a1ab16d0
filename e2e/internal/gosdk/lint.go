package gosdk

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/module"
)

// Lint finds what builds but should not be published: a file that go/format would change, that
// is not marked as generated or that a module cannot hold, a comment that Go's tools would obey,
// and a struct tag that reflection cannot read.
func (c *Checked) Lint() []string {
	var problems []string
	for _, name := range c.names() {
		if err := module.CheckFilePath(name); err != nil {
			problems = append(problems, err.Error())
		}
	}
	for _, pkg := range c.packages {
		for _, file := range pkg.files {
			name := c.fset.File(file.FileStart).Name()
			if !ast.IsGenerated(file) {
				problems = append(problems, name+": has no generated-code line")
			}
			problems = slices.Concat(problems, Unformatted(name, c.Files[name]), c.directives(file), c.badTags(file))
		}
	}
	slices.Sort(problems)
	return problems
}

// Unformatted describes the first line of a Go file that go/format would change, if there is one.
func Unformatted(name string, source []byte) []string {
	formatted, err := format.Source(source)
	if err != nil {
		return []string{fmt.Sprintf("%s: %v", name, err)}
	}
	if bytes.Equal(source, formatted) {
		return nil
	}
	// The empty strings keep the index in range when one text is a prefix of the other.
	have := append(strings.SplitAfter(string(source), "\n"), "")
	want := append(strings.SplitAfter(string(formatted), "\n"), "")
	line := 0
	for have[line] == want[line] {
		line++
	}
	return []string{fmt.Sprintf("%s:%d: go/format changes %q to %q", name, line+1, have[line], want[line])}
}

var directive = regexp.MustCompile(`^(//go:|//line |/\*line |//export |//\s*\+build(\s|$))`)

// directives finds the comments that Go's tools obey, other than //go:noinline on a function.
func (c *Checked) directives(file *ast.File) []string {
	onFunction := map[*ast.CommentGroup]bool{}
	for _, decl := range file.Decls {
		if function, ok := decl.(*ast.FuncDecl); ok {
			onFunction[function.Doc] = true
		}
	}
	var problems []string
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if directive.MatchString(comment.Text) && (comment.Text != "//go:noinline" || !onFunction[group]) {
				problems = append(problems, c.at(comment.Pos(), "a directive: "+comment.Text))
			}
		}
	}
	return problems
}

var conventionalTag = regexp.MustCompile(`^(\w+:"([^"\\\n]|\\.)*" ?)*$`)

func (c *Checked) badTags(file *ast.File) []string {
	var problems []string
	ast.Inspect(file, func(node ast.Node) bool {
		if field, ok := node.(*ast.Field); ok && field.Tag != nil {
			if tag, _ := strconv.Unquote(field.Tag.Value); !conventionalTag.MatchString(tag) {
				problems = append(problems, c.at(field.Pos(), "a malformed tag: "+field.Tag.Value))
			}
		}
		return true
	})
	return problems
}

func (c *Checked) at(pos token.Pos, message string) string {
	return c.fset.PositionFor(pos, false).String() + ": " + message
}
