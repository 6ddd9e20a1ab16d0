package batch_test

import (
	"fmt"
	"log"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/sdkloom/sdkloom/sdk/go/batch"
)

// cloud stands in for AWS: it gives everything an ARN.
type cloud struct{}

func (cloud) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	state := args.Inputs.Copy()
	state["arn"] = resource.NewProperty("arn:aws:batch:::" + args.Name)
	return args.Name, state, nil
}

func (cloud) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	name := args.Args["computeEnvironmentName"].StringValue()
	return resource.PropertyMap{"arn": resource.NewProperty("arn:aws:batch:::" + name)}, nil
}

// This program puts a queue with a fair-share policy in front of an existing compute environment.
// It runs on Pulumi's mocks, so it needs no account. A real one passes the function to [pulumi.Run].
func Example() {
	err := pulumi.RunErr(func(ctx *pulumi.Context) error {
		environment := batch.LookupComputeEnvironmentOutput(ctx, batch.LookupComputeEnvironmentOutputArgs{
			ComputeEnvironmentName: pulumi.String("spot"),
		})
		policy, err := batch.NewSchedulingPolicy(ctx, "fair", &batch.SchedulingPolicyArgs{
			FairSharePolicy: batch.SchedulingPolicyFairSharePolicyArgs{ShareDecaySeconds: pulumi.Int(3600)},
		})
		if err != nil {
			return err
		}
		queue, err := batch.NewJobQueue(ctx, "nightly", &batch.JobQueueArgs{
			ComputeEnvironments: pulumi.StringArray{environment.Arn()},
			SchedulingPolicyArn: policy.Arn,
			Priority:            pulumi.Int(1),
			State:               pulumi.String("ENABLED"),
		})
		if err != nil {
			return err
		}

		decay := policy.FairSharePolicy.ShareDecaySeconds().Elem()
		summary := pulumi.Sprintf("%s\nruns on %v\nand remembers usage for %d s", queue.Arn, queue.ComputeEnvironments, decay)
		ctx.Export("summary", summary.ApplyT(func(text string) string {
			fmt.Println(text)
			return text
		}))
		return nil
	}, pulumi.WithMocks("jobs", "dev", cloud{}))
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// arn:aws:batch:::nightly
	// runs on [arn:aws:batch:::spot]
	// and remembers usage for 3600 s
}
