package model

// Language is a language that Pulumi SDKs are written in, as the command line spells it.
type Language string

// The languages.
const (
	Go         Language = "go"
	TypeScript Language = "typescript"
	Python     Language = "python"
)

// inSchema returns the language's key in a schema.
func (l Language) inSchema() string {
	if l == TypeScript {
		return "nodejs"
	}
	return string(l)
}

// inRecords returns the language of a listing or a pin. Go's is empty, since the first records had no other.
func (l Language) inRecords() string {
	if l == Go {
		return ""
	}
	return string(l)
}
