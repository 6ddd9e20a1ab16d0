package refusal

import (
	"cmp"
	"path"
	"strings"
)

func (c *checker) tokens() {
	for _, d := range c.decls {
		c.token(d)
	}
	c.tokenClashes()
}

func (c *checker) token(d *decl) {
	switch {
	case d.name == "pulumi":
		c.refuse(anyLanguage, d.key(), `token %q: the name "pulumi" is reserved`, d.token)
	case strings.EqualFold(d.module, "index") && strings.EqualFold(d.name, "provider"):
		c.refuse(anyLanguage, d.key(), "token %q, which has the name of the package's provider", d.token)
	case !packageName.MatchString(d.pkg):
		c.refuse(anyLanguage, d.key(), "token %q, which does not start with a valid package name", d.token)
	case d.isProviders() && d.kind != functionKind:
		c.refuse(anyLanguage, d.key(), "token %q: only the provider's methods may start so", d.token)
	}
}

// tokenClashes compares resources and functions, without regard to case. Types take no part.
func (c *checker) tokenClashes() {
	var members []*decl
	modules := map[string]bool{}
	for _, d := range c.decls {
		if d.kind == resourceKind || d.kind == functionKind {
			members = append(members, d)
			// Pulumi acts as if it applied moduleFormat twice here.
			for _, module := range ancestry(strings.ToLower(c.module(d.module))) {
				modules[module] = true
			}
		}
	}
	first := map[string]*decl{}
	for _, d := range members {
		full := strings.ToLower(d.pkg + ":" + d.module + ":" + d.name)
		if other := first[full]; other != nil && d.module != "" {
			c.refuse(anyLanguage, d.key(), "token %q, which has the same module and name as %q", d.token, other.token)
		}
		first[full] = d

		// In the root module, only a token whose middle part is just "index" is looked at.
		parent := cmp.Or(d.module, d.middle)
		if parent == "" || parent == "index" && d.middle != "index" {
			continue
		}
		asModule := strings.ToLower(path.Join(rootless(strings.ToLower(parent)), d.name))
		if modules[asModule] && asModule != "index" {
			c.refuse(anyLanguage, d.key(), "token %q, which collides with the module %q", d.token, asModule)
		}
	}
}

// ancestry returns "a", "a/b" and "a/b/c" for "a/b/c".
func ancestry(module string) []string {
	var modules []string
	for i := range len(module) {
		if module[i] == '/' {
			modules = append(modules, module[:i])
		}
	}
	return append(modules, module)
}

// rootless spells the root module as "".
func rootless(module string) string {
	if module == "index" {
		return ""
	}
	return module
}
