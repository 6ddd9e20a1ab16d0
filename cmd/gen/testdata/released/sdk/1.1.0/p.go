package p

import "github.com/pulumi/pulumi/sdk/v3/go/pulumi"

type Server struct {
	Port pulumi.IntOutput
	User pulumi.StringOutput
}

func NewServer(ctx *pulumi.Context) (*Server, error) { return nil, nil }

func (*Server) ToOutput() any { return nil }

type ServerOutput struct{}

func (ServerOutput) Port() pulumi.IntOutput { return pulumi.IntOutput{} }

func (ServerOutput) ToOutput() any { return nil }

type Rule struct{ Name string }

type RuleOutput struct{}

func (RuleOutput) Name() pulumi.StringOutput { return pulumi.StringOutput{} }

func (RuleOutput) ToRulePtrOutput() any { return nil }

type Disk struct{}

type DiskArray []Disk

type Image struct{}

func GetImage(ctx *pulumi.Context) (*Image, error) { return nil, nil }

type Zone struct{ Name string }
