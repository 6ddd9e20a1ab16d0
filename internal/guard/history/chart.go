package history

import (
	"cmp"
	"math"
	"slices"

	"github.com/sdkloom/sdkloom/internal/guard"
)

// chart has a column for each full release: the symbols that it kept, added and removed, stacked.
// It stretches with the page, so places along it are percentages. All else is in pixels.
type chart struct {
	Columns []column
	Grid    []gridLine
	// Slot is the room of one column when the chart has its least width.
	Slot, MinWidth      float64
	Top, Bottom, Height float64
}

type column struct {
	Release
	X, Width, Middle float64
	Top              float64
	Bars             []bar
	Labelled         bool
	Note             *note
}

type bar struct {
	Class     string
	Y, Height float64
}

// note stands above a column and gives its figures.
type note struct {
	Y              float64
	Added, Removed int
	// Named is set unless every column has its version below it.
	Named bool
}

type gridLine struct {
	Y     float64
	Value int
}

const (
	plotTop, plotBottom, chartHeight = 42.0, 232.0, 258.0
	// The columns share fullWidth, but a chart that needs more scrolls. Its margin is room for the outer labels.
	fullWidth, margin, minSlot = 880.0, 36.0, 12.0
	labelWidth, noteWidth      = 72.0, 84.0
	// Up to fewColumns, each has its own label and note.
	fewColumns, maxGridSteps = 10, 5
)

func newChart(releases []Release) chart {
	releases = slices.DeleteFunc(slices.Clone(releases), func(r Release) bool { return !guard.Version(r.Version).IsFull() })
	slices.Reverse(releases)
	c := chart{Top: plotTop, Bottom: plotBottom, Height: chartHeight, Slot: noteWidth}
	side := 0.0
	if len(releases) > fewColumns {
		c.Slot, side = max(minSlot, math.Floor(fullWidth/float64(len(releases)))), margin
	}
	c.MinWidth = c.Slot*float64(len(releases)) + 2*side
	percent := func(x float64) float64 { return round(x / c.MinWidth * 100) }

	tallest := 1
	for _, release := range releases {
		tallest = max(tallest, release.height())
	}
	step := gridStep(tallest)
	lines, labelEvery := (tallest+step-1)/step, int(math.Ceil(labelWidth/c.Slot))
	scale := (plotBottom - plotTop) / float64(lines*step)
	for i := range lines + 1 {
		c.Grid = append(c.Grid, gridLine{round(plotBottom - float64(i*step)*scale), i * step})
	}
	for i, release := range releases {
		middle, width := percent(side+c.Slot*(float64(i)+0.5)), min(percent(c.Slot*0.8), 16)
		col := column{Release: release, X: round(middle - width/2), Width: width, Middle: middle, Top: plotBottom}
		fromNewest := len(releases) - 1 - i
		col.Labelled = fromNewest%labelEvery == 0
		stack := func(class string, count int) {
			if count > 0 {
				height := round(max(float64(count)*scale, 1.5)) // One symbol among thousands still shows.
				col.Top = round(col.Top - height)
				col.Bars = append(col.Bars, bar{class, col.Top, height})
			}
		}
		stack("kept", release.Symbols-release.Added)
		stack("added", release.Added)
		stack("removed", release.Removed)
		c.Columns = append(c.Columns, col)
	}
	c.addNotes(labelEvery > 1)
	return c
}

func (r Release) height() int { return r.Symbols + r.Removed }

// addNotes gives one to the tallest column, and then to those that changed most, wherever there is room.
func (c *chart) addNotes(named bool) {
	order, tallest := make([]int, len(c.Columns)), 0
	for i, col := range c.Columns {
		if order[i] = i; col.height() > c.Columns[tallest].height() {
			tallest = i
		}
	}
	weight := func(i int) int {
		if i == tallest {
			return math.MaxInt
		}
		return c.Columns[i].Added + c.Columns[i].Removed
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(weight(b), weight(a)) })
	within := func(i int, distance float64) []column {
		reach := int(math.Ceil(distance/c.Slot)) - 1
		return c.Columns[max(0, i-reach):min(len(c.Columns), i+reach+1)]
	}
	for _, i := range order {
		isCrowded := slices.ContainsFunc(within(i, noteWidth), func(other column) bool { return other.Note != nil })
		if isCrowded || named && weight(i) == 0 {
			continue
		}
		col := &c.Columns[i]
		highest := slices.MinFunc(within(i, (noteWidth+c.Slot)/2), func(a, b column) int { return cmp.Compare(a.Top, b.Top) })
		col.Note = &note{Y: round(highest.Top - 4), Added: col.Added, Removed: col.Removed, Named: named}
		if col.Added == col.Symbols {
			col.Note.Added = 0 // It would repeat the figure before it.
		}
	}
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

func round(x float64) float64 { return math.Round(x*100) / 100 }
