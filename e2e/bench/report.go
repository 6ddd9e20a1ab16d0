package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/e2e/internal/locate"
)

// report is the result of one section.
type report struct {
	columns []string
	rows    [][]string
	targets [][]string
	notes   []string
	chart   *chart // may be nil
}

// figure rounds to three significant digits, or to a whole number.
func figure(value float64) string {
	decimals := 0
	if value > 0 {
		decimals = min(max(2-int(math.Floor(math.Log10(value))), 0), 3)
	}
	return strconv.FormatFloat(value, 'f', decimals, 64)
}

func (r *report) row(cells ...any) {
	var row []string
	for _, cell := range cells {
		if value, ok := cell.(float64); ok {
			cell = figure(value)
		}
		row = append(row, fmt.Sprint(cell))
	}
	r.rows = append(r.rows, row)
}

func (r *report) atLeast(what string, got, bound float64) {
	r.target(what, got, fmt.Sprint("at least ", bound), got >= bound)
}

func (r *report) atMost(what string, got, bound float64) {
	r.target(what, got, fmt.Sprint("at most ", bound), got <= bound)
}

func (r *report) target(what string, got float64, bound string, met bool) {
	verdict := "**missed**"
	if met {
		verdict = "met"
	}
	r.targets = append(r.targets, []string{what, figure(got), bound, verdict})
}

func (r *report) markdown() string {
	blocks := []string{table(r.columns, r.rows)}
	if len(r.targets) > 0 {
		blocks = append(blocks, table([]string{"Target", "Measured", "Bound", "Verdict"}, r.targets))
	}
	return strings.Join(append(blocks, strings.Join(r.notes, "\n")+"\n"), "\n")
}

// table pads its cells, so that it also reads well on a terminal.
func table(columns []string, rows [][]string) string {
	lines := append([][]string{columns, nil}, rows...)
	widths := make([]int, len(columns))
	for _, line := range lines {
		for i, cell := range line {
			widths[i] = max(widths[i], len([]rune(cell)))
		}
	}
	var text strings.Builder
	for _, line := range lines {
		for i, width := range widths {
			isNumber := strings.ContainsAny(rows[0][i][:1], "0123456789")
			switch {
			case line == nil && isNumber:
				fmt.Fprintf(&text, "|%s:", strings.Repeat("-", width+1))
			case line == nil:
				fmt.Fprintf(&text, "|%s", strings.Repeat("-", width+2))
			case isNumber:
				fmt.Fprintf(&text, "| %*s ", width, line[i])
			default:
				fmt.Fprintf(&text, "| %-*s ", width, line[i])
			}
		}
		text.WriteString("|\n")
	}
	return text.String()
}

// save writes the tables and the chart into bin/bench, or between the section's marks in the manual.
func (r *report) save(section string, inDocs bool) {
	dir, text := locate.Root("bin", "bench"), r.markdown()
	page := filepath.Join(dir, section+".md")
	if inDocs {
		dir, page = locate.Root("docs"), locate.Root("docs", "performance.md")
	}
	check(os.MkdirAll(dir, 0o755))
	if r.chart != nil {
		image := "performance-" + section + ".svg"
		check(os.WriteFile(filepath.Join(dir, image), r.chart.svg(), 0o644))
		text = fmt.Sprintf("![The table below as a bar chart](%s)\n\n%s", image, text)
		fmt.Fprintln(os.Stderr, "The chart is in", filepath.Join(dir, image))
	}
	if inDocs {
		start, end := "<!-- bench "+section+" -->\n", "<!-- end -->"
		before, rest, _ := strings.Cut(string(must(os.ReadFile(page))), start)
		_, after, found := strings.Cut(rest, end)
		if !found {
			check(fmt.Errorf("%s has no marks for the section %s", page, section))
		}
		text = before + start + text + end + after
	}
	check(os.WriteFile(page, []byte(text), 0o644))
}
