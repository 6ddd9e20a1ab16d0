package p

import "github.com/pulumi/pulumi/sdk/v3/go/pulumi"

type Server struct {
	Port pulumi.StringOutput
}

func NewServer(ctx *pulumi.Context) (*Server, error) { return nil, nil }

type ServerOutput struct{}

func (ServerOutput) Port() pulumi.StringOutput { return pulumi.StringOutput{} }

type Rule struct{ Name string }

type RuleOutput struct{}

type Disk struct{}

type Image struct{}
