package reach

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestComponentsComeAfterWhatTheyNeed(t *testing.T) {
	edges := map[int][]int{1: {2, 5}, 2: {3}, 3: {2, 4}, 5: {1, 4}}
	got := Components([]int{1, 6}, func(node int) []int { return edges[node] })
	if diff := cmp.Diff([][]int{{4}, {2, 3}, {1, 5}, {6}}, got); diff != "" {
		t.Error(diff)
	}
}
