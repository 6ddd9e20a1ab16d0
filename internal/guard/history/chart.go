package history

import (
	"math"
	"slices"

	"github.com/sdkloom/sdkloom/internal/guard"
)

// chart has a column for each full release: the symbols that it kept, added and removed, stacked.
type chart struct {
	Columns []column
	Grid    []gridLine
}

type column struct {
	Release
	X, Width, Middle float64
	Bars             []bar
	Labelled         bool
}

type bar struct {
	Class     string
	Y, Height float64
}

type gridLine struct {
	Y     float64
	Value int
}

// The plot's place in the view box of page.html.
const plotLeft, plotWidth, plotBottom, plotHeight = 56.0, 880.0, 220.0, 210.0

const maxLabels, maxGridSteps = 12, 5

func newChart(releases []Release) (c chart) {
	releases = slices.DeleteFunc(slices.Clone(releases), func(r Release) bool { return !guard.Version(r.Version).IsFull() })
	slices.Reverse(releases)
	tallest := 1
	for _, release := range releases {
		tallest = max(tallest, release.Symbols+release.Removed)
	}
	step := gridStep(tallest)
	lines, labelEvery := divideUp(tallest, step), divideUp(len(releases), maxLabels)
	scale := plotHeight / float64(lines*step)
	for i := range lines + 1 {
		c.Grid = append(c.Grid, gridLine{round(plotBottom - float64(i*step)*scale), i * step})
	}
	for i, release := range releases {
		slot := plotWidth / float64(len(releases))
		middle, width := plotLeft+slot*(float64(i)+0.5), min(slot*0.8, 72)
		col := column{Release: release, X: round(middle - width/2), Width: round(width), Middle: round(middle)}
		fromNewest := len(releases) - 1 - i
		col.Labelled = fromNewest%labelEvery == 0
		y := plotBottom
		stack := func(class string, count int) {
			if count > 0 {
				height := max(float64(count)*scale, 1.5) // One symbol among thousands still shows.
				y -= height
				col.Bars = append(col.Bars, bar{class, round(y), round(height)})
			}
		}
		stack("kept", release.Symbols-release.Added)
		stack("added", release.Added)
		stack("removed", release.Removed)
		c.Columns = append(c.Columns, col)
	}
	return c
}

// gridStep returns the smallest of 1, 2, 5, 10, 20 and so on that reaches tallest in few enough steps.
func gridStep(tallest int) int {
	for power := 1; ; power *= 10 {
		for _, digit := range []int{1, 2, 5} {
			if step := digit * power; step*maxGridSteps >= tallest {
				return step
			}
		}
	}
}

func divideUp(a, b int) int { return (a + b - 1) / b }

func round(x float64) float64 { return math.Round(x*10) / 10 }
