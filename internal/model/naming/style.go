package naming

import "strconv"

// Style is how a scope spells the alternatives of a name that is taken.
// Users' programs hold those names, so a flavor keeps the style that it was released with.
type Style uint8

// The styles.
const (
	Underscored   Style = iota // NAME_, NAME_2, NAME_3
	Numbered                   // NAME2, NAME3
	SnakeNumbered              // NAME_2, NAME_3
)

// alternative returns the nth name to try, counting from zero, which is name itself.
func (style Style) alternative(name string, n int) string {
	switch {
	case n == 0:
		return name
	case style == Numbered:
		return name + strconv.Itoa(n+1)
	case style == SnakeNumbered:
		return name + "_" + strconv.Itoa(n+1)
	case n == 1:
		return name + "_"
	default:
		return name + "_" + strconv.Itoa(n)
	}
}
