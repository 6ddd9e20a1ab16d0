package exercise

import (
	"context"
	"net"
	"sync/atomic"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/sdkloom/sdkloom/e2e/internal/transcript"
)

// monitor stands for the engine. Unlike Pulumi's mocks, it sees the whole of every request, such as
// the plugin version of an invoke. It answers with no properties.
type monitor struct {
	rpc.UnimplementedResourceMonitorServer
	address string
	key     atomic.Value // of the running unit
}

type engine struct{ rpc.UnimplementedEngineServer }

func (engine) Log(context.Context, *rpc.LogRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

func serve() *monitor {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		panic(err)
	}
	m, server := &monitor{address: listener.Addr().String()}, grpc.NewServer()
	rpc.RegisterResourceMonitorServer(server, m)
	rpc.RegisterEngineServer(server, engine{})
	go func() { panic(server.Serve(listener)) }()
	return m
}

func (m *monitor) connect(info *pulumi.RunInfo) {
	info.Project, info.Stack, info.MonitorAddr, info.EngineAddr = "p", "s", m.address, m.address
}

func (m *monitor) record(kind string, request proto.Message) {
	transcript.Request(m.key.Load().(string)+"/"+kind, request)
}

func urn(token, name string) string { return "urn:pulumi:s::p::" + token + "::" + name }

func (*monitor) SupportsFeature(_ context.Context, r *rpc.SupportsFeatureRequest) (*rpc.SupportsFeatureResponse, error) {
	return &rpc.SupportsFeatureResponse{HasSupport: r.GetId() != "outputValues"}, nil
}

func (m *monitor) RegisterPackage(_ context.Context, r *rpc.RegisterPackageRequest) (*rpc.RegisterPackageResponse, error) {
	m.record("package "+r.GetName(), r)
	return &rpc.RegisterPackageResponse{Ref: "reference"}, nil
}

func (m *monitor) RegisterResource(_ context.Context, r *rpc.RegisterResourceRequest) (*rpc.RegisterResourceResponse, error) {
	if r.GetType() != "pulumi:pulumi:Stack" {
		m.record("register", r)
	}
	return &rpc.RegisterResourceResponse{Urn: urn(r.GetType(), r.GetName()), Id: "id"}, nil
}

func (*monitor) RegisterResourceOutputs(context.Context, *rpc.RegisterResourceOutputsRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

func (m *monitor) ReadResource(_ context.Context, r *rpc.ReadResourceRequest) (*rpc.ReadResourceResponse, error) {
	m.record("read", r)
	return &rpc.ReadResourceResponse{Urn: urn(r.GetType(), r.GetName())}, nil
}

func (m *monitor) ExistsResource(_ context.Context, r *rpc.ExistsResourceRequest) (*rpc.ExistsResourceResponse, error) {
	m.record("exists", r)
	return &rpc.ExistsResourceResponse{Exists: true}, nil
}

func (m *monitor) Invoke(_ context.Context, r *rpc.ResourceInvokeRequest) (*rpc.ResourceInvokeResponse, error) {
	m.record("invoke", r)
	return &rpc.ResourceInvokeResponse{}, nil
}

func (m *monitor) Call(_ context.Context, r *rpc.ResourceCallRequest) (*rpc.CallResponse, error) {
	m.record("call "+r.GetTok(), r)
	return &rpc.CallResponse{}, nil
}
