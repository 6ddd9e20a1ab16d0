// Command echo is a Pulumi provider for any package.
//
// A resource's outputs are its inputs and, outside previews, "arn", which is "arn:" and its name.
// Its ID is its name and "-id". Functions and methods return their arguments. The engine works out
// the differences itself. Each request is appended to the file $ECHO_PROVIDER_LOG.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"os"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

func main() {
	err := provider.Main("echo", func(*provider.HostClient) (rpc.ResourceProviderServer, error) { return echo{}, nil })
	if err != nil {
		panic(err)
	}
}

type echo struct {
	rpc.UnimplementedResourceProviderServer
}

// call is read back as engine.Call.
type call struct {
	Method, Token, Name string
	Preview             bool
	Inputs              *structpb.Struct
}

func record(c call) error {
	file, err := os.OpenFile(os.Getenv("ECHO_PROVIDER_LOG"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	return errors.Join(json.NewEncoder(file).Encode(c), file.Close())
}

// apply records a request about a resource and returns the resource's outputs.
func apply(method, urn string, preview bool, inputs *structpb.Struct) (*structpb.Struct, error) {
	name := resource.URN(urn).Name()
	outputs := &structpb.Struct{Fields: map[string]*structpb.Value{}}
	if !preview {
		outputs.Fields["arn"] = structpb.NewStringValue("arn:" + name)
	}
	maps.Copy(outputs.Fields, inputs.GetFields())
	return outputs, record(call{method, string(resource.URN(urn).Type()), name, preview, inputs})
}

func (echo) GetPluginInfo(context.Context, *emptypb.Empty) (*rpc.PluginInfo, error) {
	return &rpc.PluginInfo{}, nil
}

func (echo) Configure(_ context.Context, r *rpc.ConfigureRequest) (*rpc.ConfigureResponse, error) {
	response := &rpc.ConfigureResponse{AcceptSecrets: true, AcceptResources: true, SupportsPreview: true}
	return response, record(call{Method: "Configure", Inputs: r.GetArgs()})
}

func (echo) Check(_ context.Context, r *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	return &rpc.CheckResponse{Inputs: r.GetNews()}, nil
}

func (echo) Diff(context.Context, *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	return &rpc.DiffResponse{Changes: rpc.DiffResponse_DIFF_UNKNOWN}, nil
}

func (echo) Create(_ context.Context, r *rpc.CreateRequest) (*rpc.CreateResponse, error) {
	outputs, err := apply("Create", r.GetUrn(), r.GetPreview(), r.GetProperties())
	response := &rpc.CreateResponse{Properties: outputs}
	if !r.GetPreview() {
		response.Id = resource.URN(r.GetUrn()).Name() + "-id"
	}
	return response, err
}

func (echo) Read(_ context.Context, r *rpc.ReadRequest) (*rpc.ReadResponse, error) {
	outputs, err := apply("Read", r.GetUrn(), false, r.GetProperties())
	return &rpc.ReadResponse{Id: r.GetId(), Properties: outputs, Inputs: r.GetInputs()}, err
}

func (echo) Update(_ context.Context, r *rpc.UpdateRequest) (*rpc.UpdateResponse, error) {
	outputs, err := apply("Update", r.GetUrn(), r.GetPreview(), r.GetNews())
	return &rpc.UpdateResponse{Properties: outputs}, err
}

func (echo) Delete(_ context.Context, r *rpc.DeleteRequest) (*emptypb.Empty, error) {
	_, err := apply("Delete", r.GetUrn(), false, r.GetProperties())
	return &emptypb.Empty{}, err
}

func (echo) Invoke(_ context.Context, r *rpc.InvokeRequest) (*rpc.InvokeResponse, error) {
	return &rpc.InvokeResponse{Return: r.GetArgs()}, record(call{Method: "Invoke", Token: r.GetTok(), Inputs: r.GetArgs()})
}

func (echo) Call(_ context.Context, r *rpc.CallRequest) (*rpc.CallResponse, error) {
	delete(r.GetArgs().GetFields(), "__self__")
	return &rpc.CallResponse{Return: r.GetArgs()}, record(call{Method: "Call", Token: r.GetTok(), Inputs: r.GetArgs()})
}

func (echo) Cancel(context.Context, *emptypb.Empty) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}
