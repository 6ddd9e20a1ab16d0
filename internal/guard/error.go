package guard

import "fmt"

// Error is a problem at a place in a file that is not a schema.
type Error struct {
	File         string
	Line, Column int
	Message      string
}

// Error returns "file:line:column: error: message".
func (e *Error) Error() string {
	return fmt.Sprintf("%s:%d:%d: error: %s", e.File, e.Line, e.Column, e.Message)
}
