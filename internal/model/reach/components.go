package reach

import "slices"

// Components returns the strongly connected components that roots lead to,
// each one after all those that it depends on. This is Tarjan's algorithm.
func Components[N comparable](roots []N, edges func(N) []N) [][]N {
	const finished = int(^uint(0) >> 1)
	var (
		found  [][]N
		stack  []N
		lowest = make(map[N]int, len(roots))
		visit  func(N) int
	)
	visit = func(node N) int {
		if low, seen := lowest[node]; seen {
			return low
		}
		position := len(stack)
		low := position
		lowest[node] = low
		stack = append(stack, node)
		for _, next := range edges(node) {
			low = min(low, visit(next))
		}
		if low < position {
			lowest[node] = low
			return low
		}
		component := slices.Clone(stack[position:])
		stack = stack[:position]
		for _, member := range component {
			lowest[member] = finished
		}
		found = append(found, component)
		return finished
	}
	for _, root := range roots {
		visit(root)
	}
	return found
}
