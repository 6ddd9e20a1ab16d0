package guard

// SymbolName identifies a symbol in its package. Owner is empty for one that is no member of a type.
type SymbolName struct{ Owner, Name string }

// String returns "Type.Member" for a member.
func (n SymbolName) String() string {
	if n.Owner == "" {
		return n.Name
	}
	return n.Owner + "." + n.Name
}

// The actions of a change, as reports and waivers spell them.
const (
	Added   = "added"
	Removed = "removed"
	Changed = "changed"
)
