package main

import (
	"bytes"
	"fmt"
	"html"
	"slices"
)

// chart is a row of panels, each with a group of horizontal bars for every schema.
type chart struct {
	series, panels []string
	groups         []group
}

type group struct {
	label  string
	values [][]float64 // by panel, then by series
}

func (c *chart) add(label string, values ...[]float64) {
	c.groups = append(c.groups, group{label, values})
}

// The measures of a chart, in pixels.
const (
	labelWidth   = 120
	panelsWidth  = 720
	figureWidth  = 60
	headerHeight = 60
	barHeight    = 14
	groupGap     = 10
)

var colors = []string{"#9aa0a6", "#1a73e8", "#188038", "#e37400"}

func (c *chart) svg() []byte {
	var svg bytes.Buffer
	text := func(x, y int, attributes, s string) {
		fmt.Fprintf(&svg, `<text x="%d" y="%d"%s>%s</text>`+"\n", x, y, attributes, html.EscapeString(s))
	}
	bar := func(x, y, width, series int) {
		fmt.Fprintf(&svg, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`+"\n", x, y, width, barHeight-2, colors[series])
	}
	groupHeight, panelWidth := len(c.series)*barHeight+groupGap, panelsWidth/len(c.panels)
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="12">`+"\n",
		labelWidth+panelsWidth, headerHeight+len(c.groups)*groupHeight)
	svg.WriteString(`<rect width="100%" height="100%" fill="white"/>` + "\n")
	for series, name := range c.series {
		x := labelWidth + series*labelWidth
		bar(x, 10, barHeight-2, series)
		text(x+barHeight+2, 20, "", name)
	}
	for i, group := range c.groups {
		text(labelWidth-8, headerHeight+i*groupHeight+len(c.series)*barHeight/2+3, ` text-anchor="end"`, group.label)
	}
	for panel, title := range c.panels {
		x, longest := labelWidth+panel*panelWidth, 0.0
		text(x, headerHeight-10, ` font-weight="bold"`, title)
		for _, group := range c.groups {
			longest = max(longest, slices.Max(group.values[panel]))
		}
		for i, group := range c.groups {
			for series, value := range group.values[panel] {
				y, width := headerHeight+i*groupHeight+series*barHeight, max(1, int(value/longest*float64(panelWidth-figureWidth)))
				bar(x, y, width, series)
				text(x+width+4, y+barHeight-4, "", figure(value))
			}
		}
	}
	svg.WriteString("</svg>\n")
	return svg.Bytes()
}
