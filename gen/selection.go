package gen

import "github.com/sdkloom/sdkloom/schema"

// Selection is the part of a package that the user asked for. Nil is all of it.
type Selection struct {
	decls map[*schema.Decl]bool
}

// Has reports whether an object, enum, resource or function is to be generated.
func (s *Selection) Has(decl *schema.Decl) bool { return s == nil || s.decls[decl] }
