package support

import (
	"context"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/go-cty/cty/msgpack"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

func (s server) PlanResourceChange(ctx context.Context, req *tfprotov5.PlanResourceChangeRequest) (*tfprotov5.PlanResourceChangeResponse, error) {
	resp, err := s.GRPCProviderServer.PlanResourceChange(ctx, req)
	if err != nil || resp.PlannedState == nil {
		return resp, err
	}
	r := s.provider.ResourcesMap[req.TypeName]
	stateType := r.CoreConfigSchema().ImpliedType()
	var values [3]cty.Value
	for i, encoded := range []*tfprotov5.DynamicValue{req.PriorState, req.ProposedNewState, resp.PlannedState} {
		if values[i], err = msgpack.Unmarshal(encoded.MsgPack, stateType); err != nil {
			return nil, err
		}
	}
	resp.PlannedState.MsgPack, err = msgpack.Marshal(change{values[0], values[1], values[2]}.object(r.Schema), stateType)
	return resp, err
}

// change is one place in a plan: its value in the state, the one that Terraform proposes from the
// configuration, and the one that the SDK planned. The SDK takes null in the state for zero, so it
// plans zero for what stays unset, and no change for what goes from unset to zero.
type change struct{ prior, proposed, planned cty.Value }

func (c change) complete() bool { return present(c.prior) && present(c.proposed) && present(c.planned) }

// object returns the corrected plan of a resource or a block.
func (c change) object(schemas map[string]*schema.Schema) cty.Value {
	if !c.complete() || len(schemas) == 0 {
		return c.planned
	}
	members := c.planned.AsValueMap()
	for name, s := range schemas {
		members[name] = change{c.prior.GetAttr(name), c.proposed.GetAttr(name), members[name]}.attribute(s)
	}
	return cty.ObjectVal(members)
}

func (c change) attribute(s *schema.Schema) cty.Value {
	if block, ok := s.Elem.(*schema.Resource); ok && s.Type == schema.TypeList && c.complete() && c.planned.LengthInt() > 0 {
		prior, proposed, planned := c.prior.AsValueSlice(), c.proposed.AsValueSlice(), c.planned.AsValueSlice()
		for i := range min(len(prior), len(proposed), len(planned)) {
			planned[i] = change{prior[i], proposed[i], planned[i]}.object(block.Schema)
		}
		return cty.ListVal(planned)
	}
	blank := func(v cty.Value) bool { return v.IsNull() || v.IsKnown() && isZero(primitive(v)) }
	if !c.planned.Type().IsPrimitiveType() || !c.prior.IsNull() || !blank(c.planned) || !blank(c.proposed) {
		return c.planned
	}
	switch {
	case c.proposed.IsNull() && s.Default == nil && s.DefaultFunc == nil:
		return c.proposed
	case !c.proposed.IsNull() && !s.ForceNew && !s.WriteOnly && s.DiffSuppressFunc == nil && s.StateFunc == nil:
		return c.proposed
	}
	return c.planned
}
