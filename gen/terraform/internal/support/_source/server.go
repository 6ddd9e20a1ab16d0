package support

import (
	"context"
	"reflect"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/go-cty/cty/msgpack"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// Server returns the server for [plugin.ServeOpts.GRPCProviderFunc]. The SDK's own server stores
// zero for an attribute that was removed, or that is unset inside a block. This one stores and plans null.
//
// [plugin.ServeOpts.GRPCProviderFunc]: https://pkg.go.dev/github.com/hashicorp/terraform-plugin-sdk/v2/plugin#ServeOpts
func Server(provider *schema.Provider) func() tfprotov5.ProviderServer {
	return func() tfprotov5.ProviderServer { return server{schema.NewGRPCProviderServer(provider), provider} }
}

type server struct {
	*schema.GRPCProviderServer
	provider *schema.Provider
}

func (s server) ApplyResourceChange(ctx context.Context, req *tfprotov5.ApplyResourceChangeRequest) (*tfprotov5.ApplyResourceChangeResponse, error) {
	var result outcome
	resp, err := s.GRPCProviderServer.ApplyResourceChange(context.WithValue(ctx, outcomeKey{}, &result), req)
	if err != nil {
		return resp, err
	}
	return resp, result.restoreNulls(s.provider.ResourcesMap[req.TypeName], resp.NewState)
}

func (s server) ReadResource(ctx context.Context, req *tfprotov5.ReadResourceRequest) (*tfprotov5.ReadResourceResponse, error) {
	var result outcome
	resp, err := s.GRPCProviderServer.ReadResource(context.WithValue(ctx, outcomeKey{}, &result), req)
	if err != nil {
		return resp, err
	}
	return resp, result.restoreNulls(s.provider.ResourcesMap[req.TypeName], resp.NewState)
}

func (s server) ReadDataSource(ctx context.Context, req *tfprotov5.ReadDataSourceRequest) (*tfprotov5.ReadDataSourceResponse, error) {
	var result outcome
	resp, err := s.GRPCProviderServer.ReadDataSource(context.WithValue(ctx, outcomeKey{}, &result), req)
	if err != nil {
		return resp, err
	}
	return resp, result.restoreNulls(s.provider.DataSourcesMap[req.TypeName], resp.State)
}

type outcomeKey struct{}

// outcome holds the model that an operation ended with.
type outcome struct{ model reflect.Value }

func remember(ctx context.Context, model any) {
	if result, ok := ctx.Value(outcomeKey{}).(*outcome); ok {
		result.model = reflect.ValueOf(model)
	}
}

func (o *outcome) restoreNulls(r *schema.Resource, state *tfprotov5.DynamicValue) error {
	if !o.model.IsValid() || state == nil {
		return nil
	}
	stateType := r.CoreConfigSchema().ImpliedType()
	value, err := msgpack.Unmarshal(state.MsgPack, stateType)
	if err == nil {
		state.MsgPack, err = msgpack.Marshal(withNulls(value, o.model), stateType)
	}
	return err
}

// withNulls returns value with null for each primitive that is nil in the model. It leaves sets
// alone: the SDK plans their items with zeros, so each plan would show every item as changed.
func withNulls(value cty.Value, model reflect.Value) cty.Value {
	model = reflect.Indirect(model)
	switch {
	case !present(value):
	case value.Type().IsPrimitiveType() && !model.IsValid():
		return cty.NullVal(value.Type())
	case value.Type().IsObjectType() && model.Kind() == reflect.Struct && value.LengthInt() > 0:
		members := value.AsValueMap()
		for _, f := range fields(model) {
			if member, ok := members[f.name]; ok {
				members[f.name] = withNulls(member, f.value)
			}
		}
		return cty.ObjectVal(members)
	case value.Type().IsListType() && value.LengthInt() > 0:
		list := value.AsValueSlice()
		for i := range list {
			if model.Kind() == reflect.Struct {
				list[i] = withNulls(list[i], model)
			} else if model.Kind() == reflect.Slice && i < model.Len() {
				list[i] = withNulls(list[i], model.Index(i))
			}
		}
		return cty.ListVal(list)
	}
	return value
}
