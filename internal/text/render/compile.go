package render

import (
	"fmt"
	"reflect"
	"text/template/parse"
)

// compiler turns one template into steps, for one type of data.
type compiler struct {
	set  *Set
	tree *parse.Tree
	root reflect.Type
}

func (c compiler) errorf(node parse.Node, format string, args ...any) error {
	place, _ := c.tree.ErrorContext(node)
	return fmt.Errorf("template %s: %s", place, fmt.Sprintf(format, args...))
}

func (c compiler) list(list *parse.ListNode, dot reflect.Type) (step, error) {
	var steps []step
	if list != nil {
		for _, node := range list.Nodes {
			next, err := c.node(node, dot)
			if err != nil {
				return nil, err
			}
			steps = append(steps, next)
		}
	}
	if len(steps) == 1 {
		return steps[0], nil
	}
	return func(dst []byte, dot, root reflect.Value) []byte {
		for _, next := range steps {
			dst = next(dst, dot, root)
		}
		return dst
	}, nil
}

func (c compiler) node(node parse.Node, dot reflect.Type) (step, error) {
	switch node := node.(type) {
	case *parse.TextNode:
		text := node.Text
		return func(dst []byte, _, _ reflect.Value) []byte { return append(dst, text...) }, nil
	case *parse.ActionNode:
		return c.print(node, dot)
	case *parse.IfNode:
		return c.branch(&node.BranchNode, dot)
	case *parse.WithNode:
		return c.branch(&node.BranchNode, dot)
	case *parse.RangeNode:
		return c.loop(node, dot)
	case *parse.TemplateNode:
		return c.call(node, dot)
	}
	return nil, c.errorf(node, "%s is not supported", node)
}

func (c compiler) print(node *parse.ActionNode, dot reflect.Type) (step, error) {
	text, err := c.expression(node.Pipe, dot)
	if err != nil {
		return nil, err
	}
	if text.typ.Kind() != reflect.String {
		return nil, c.errorf(node, "%s is %s, not a string", node, text.typ)
	}
	return func(dst []byte, dot, root reflect.Value) []byte {
		return append(dst, text.get(dot, root).String()...)
	}, nil
}

func (c compiler) branch(node *parse.BranchNode, dot reflect.Type) (step, error) {
	condition, err := c.expression(node.Pipe, dot)
	if err != nil {
		return nil, err
	}
	movesDot, inner := node.NodeType == parse.NodeWith, dot
	if movesDot {
		inner = condition.typ
	}
	then, otherwise, err := c.arms(node, inner, dot)
	return func(dst []byte, dot, root reflect.Value) []byte {
		value := condition.get(dot, root)
		if !truth(value) {
			return otherwise(dst, dot, root)
		}
		if movesDot {
			dot = value
		}
		return then(dst, dot, root)
	}, err
}

func (c compiler) loop(node *parse.RangeNode, dot reflect.Type) (step, error) {
	items, err := c.expression(node.Pipe, dot)
	if err != nil {
		return nil, err
	}
	if items.typ.Kind() != reflect.Slice {
		return nil, c.errorf(node, "%s is %s, not a slice", node.Pipe, items.typ)
	}
	body, otherwise, err := c.arms(&node.BranchNode, items.typ.Elem(), dot)
	return func(dst []byte, dot, root reflect.Value) []byte {
		slice := items.get(dot, root)
		if slice.Len() == 0 {
			return otherwise(dst, dot, root)
		}
		for i := range slice.Len() {
			dst = body(dst, slice.Index(i), root)
		}
		return dst
	}, err
}

func (c compiler) arms(node *parse.BranchNode, inner, outer reflect.Type) (then, otherwise step, err error) {
	if then, err = c.list(node.List, inner); err != nil {
		return nil, nil, err
	}
	otherwise, err = c.list(node.ElseList, outer)
	return then, otherwise, err
}

func (c compiler) call(node *parse.TemplateNode, dot reflect.Type) (step, error) {
	argument := identity(dot)
	if node.Pipe != nil {
		var err error
		if argument, err = c.expression(node.Pipe, dot); err != nil {
			return nil, err
		}
	}
	run, err := c.set.compile(key{node.Name, argument.typ})
	return func(dst []byte, dot, root reflect.Value) []byte {
		value := argument.get(dot, root)
		return (*run)(dst, value, value)
	}, err
}
