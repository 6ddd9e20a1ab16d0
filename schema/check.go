package schema

import (
	"strings"
)

// These checks look at a package once it is whole.

func (b *binder) checkEnumDefaults() {
	values := map[*Enum]map[any]bool{}
	for _, pending := range b.pendingDefaults {
		enum := pending.enum
		if values[enum] == nil {
			values[enum] = make(map[any]bool, len(enum.Values))
			for _, member := range enum.Values {
				values[enum][member.Value] = true
			}
		}
		if len(enum.Values) > 0 && !values[enum][pending.literal] {
			b.Warnf(pending.value.Pos(), "the default, %s, is not a value of enum %q", pending.value.Describe(), enum.Token)
		}
	}
}

// checkRequiredCycles refuses objects that must contain themselves, since no value of one can be written.
// It keeps its own stack, as a chain of objects may be as long as the schema.
func (b *binder) checkRequiredCycles() {
	const finished = -1
	type step struct {
		object *Object
		next   int // the property to look at
	}
	var path []step
	depths := make(map[*Object]int, len(b.pkg.Objects)) // 0 until an object is entered
	enter := func(object *Object) {
		path = append(path, step{object: object})
		depths[object] = len(path)
	}
	for _, start := range b.pkg.Objects {
		if depths[start] == 0 {
			enter(start)
		}
		for len(path) > 0 {
			top := &path[len(path)-1]
			if top.next == len(top.object.Properties) {
				depths[top.object] = finished
				path = path[:len(path)-1]
				continue
			}
			p := top.object.Properties[top.next]
			top.next++
			if !p.Required || p.Type.Kind != KindObject {
				continue
			}
			switch depth := depths[p.Type.Object]; depth {
			case finished:
			case 0:
				enter(p.Type.Object)
			default:
				const shown = 8
				cycle := path[depth-1:]
				var links []string
				for _, s := range cycle[:min(len(cycle), shown)] {
					links = append(links, s.object.Name()+"."+s.object.Properties[s.next-1].Name)
				}
				if len(cycle) > shown {
					links = append(links, "...")
				}
				b.Errorf(p.Pos, "required properties form a cycle, so no value of %q can be written: %s -> %s; make one of them optional",
					p.Type.Object.Token, strings.Join(links, " -> "), p.Type.Object.Name())
			}
		}
	}
}

// checkTokenClashes warns of resources and functions whose tokens are the same but for case.
func (b *binder) checkTokenClashes() {
	decls := make([]*Decl, 0, len(b.pkg.Resources)+len(b.pkg.Functions))
	for _, r := range b.pkg.Resources {
		decls = append(decls, &r.Decl)
	}
	for _, f := range b.pkg.Functions {
		decls = append(decls, &f.Decl)
	}
	first := make(map[string]*Decl, len(decls))
	for _, decl := range decls {
		folded := strings.ToLower(decl.Token)
		if earlier := first[folded]; earlier != nil {
			b.unportable(decl.Pos, "token %q differs at most in case from %q", decl.Token, earlier.Token)
		} else {
			first[folded] = decl
		}
	}
}
