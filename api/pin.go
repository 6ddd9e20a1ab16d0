package api

// Pin is one choice that a release made for one declaration, such as its name or its variants.
// Records store pins as they are; only the flavor that made them knows what keys and values mean.
// Pins can be compared with ==. Name the fields in a literal, as more may be added.
type Pin struct {
	Kind  string // "type", "resource", "function", "config" or "module"
	Token string
	Key   string
	Value string
	// Language is that of the [Listing] that has the pin, so it is empty for Go.
	Language string `json:",omitempty"`
}
