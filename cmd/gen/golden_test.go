package main

import (
	"testing"

	"github.com/sdkloom/sdkloom/internal/testkit/golden"
)

func TestGolden(t *testing.T) { golden.Run(t, "../../testdata/golden", run) }
