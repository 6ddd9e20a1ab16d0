package tfview

import "github.com/sdkloom/sdkloom/schema"

// cycles finds the strongly connected components of the graph of object types, by Tarjan's method.
// Cutting every reference within a component gives a result that does not depend on where a walk began.
type cycles struct {
	nodes map[*schema.Object]*node
	stack []*node
}

type node struct {
	index, low int
	component  *node // nil while on the stack
}

// together reports whether each of the two types leads to the other.
func (c *cycles) together(a, b *schema.Object) bool {
	return c.visit(a).component == c.visit(b).component
}

func (c *cycles) visit(o *schema.Object) *node {
	if n := c.nodes[o]; n != nil {
		return n
	}
	if c.nodes == nil {
		c.nodes = map[*schema.Object]*node{}
	}
	n := &node{index: len(c.nodes), low: len(c.nodes)}
	c.nodes[o] = n
	c.stack = append(c.stack, n)
	for _, p := range o.Properties {
		t := leafOf(p.Type)
		if t.Object == nil {
			continue
		}
		if next := c.visit(t.Object); next.component == nil {
			n.low = min(n.low, next.low)
		}
	}
	for n.low == n.index && n.component == nil {
		top := c.stack[len(c.stack)-1]
		c.stack, top.component = c.stack[:len(c.stack)-1], n
	}
	return n
}
