# The Batch part of Pulumi's AWS provider at 4.34.0. The shapes come from terraform-provider-aws 3.71.0.
name: aws
description: A sample of what sdkloom generates, which covers the Batch part of Pulumi's AWS provider.
meta:
  moduleFormat: (.*)(?:/[^/]*)
language:
  go:
    importBasePath: github.com/sdkloom/sdkloom/sdk/go
    rootPackageName: aws
    generateResourceContainerTypes: true
    generateExtraInputTypes: true
    generateResourcePtrTypes: true

resources:
  aws:batch/computeEnvironment:ComputeEnvironment:
    description: A pool of EC2 instances or Fargate capacity that runs the jobs of one or more job queues.
    properties: &ComputeEnvironment
      arn:
        description: The ARN of the compute environment.
        type: string
      computeEnvironmentName: &ComputeEnvironment-computeEnvironmentName
        description: The name of the compute environment. One is made up if it is left out.
        type: string
      computeEnvironmentNamePrefix: &ComputeEnvironment-computeEnvironmentNamePrefix
        description: The start of a made-up name. It cannot be given together with a name.
        type: string
      computeResources: &ComputeEnvironment-computeResources
        description: The capacity that Batch manages. A `MANAGED` environment needs it.
        $ref: "#/types/aws:batch/ComputeEnvironmentComputeResources:ComputeEnvironmentComputeResources"
      ecsClusterArn:
        description: The ARN of the ECS cluster behind the environment.
        type: string
      serviceRole: &ComputeEnvironment-serviceRole
        description: The ARN of the IAM role that Batch uses to call other services.
        type: string
      state: &ComputeEnvironment-state
        description: "Whether the environment takes jobs: `ENABLED` or `DISABLED`."
        type: string
      status:
        description: Where the environment is in its life, such as `CREATING` or `VALID`.
        type: string
      statusReason:
        description: Why the environment has its status.
        type: string
      tags: &ComputeEnvironment-tags
        description: Tags to put on the resource.
        type: object
        additionalProperties: {type: string}
      tagsAll: &ComputeEnvironment-tagsAll
        description: All of the resource's tags, the provider's default tags included.
        type: object
        additionalProperties: {type: string}
      type: &ComputeEnvironment-type
        description: "Who provides the capacity: Batch (`MANAGED`) or you (`UNMANAGED`)."
        type: string
    required: [arn, computeEnvironmentName, computeEnvironmentNamePrefix, ecsClusterArn, serviceRole, status, statusReason, tagsAll, type]
    inputProperties:
      computeEnvironmentName: *ComputeEnvironment-computeEnvironmentName
      computeEnvironmentNamePrefix: *ComputeEnvironment-computeEnvironmentNamePrefix
      computeResources: *ComputeEnvironment-computeResources
      serviceRole: *ComputeEnvironment-serviceRole
      state: *ComputeEnvironment-state
      tags: *ComputeEnvironment-tags
      tagsAll: *ComputeEnvironment-tagsAll
      type: *ComputeEnvironment-type
    requiredInputs: [type]
    stateInputs:
      type: object
      properties: *ComputeEnvironment

  aws:batch/jobDefinition:JobDefinition:
    description: "A template for jobs: the container to run, what it needs, and what to do when it fails."
    properties: &JobDefinition
      arn:
        description: The ARN of the job definition, with its revision.
        type: string
      containerProperties: &JobDefinition-containerProperties
        description: The image, command and resources of the container, as a JSON document.
        type: string
      name: &JobDefinition-name
        description: The name of the job definition.
        type: string
      parameters: &JobDefinition-parameters
        description: Default values for the `Ref::` placeholders in the container's command.
        type: object
        additionalProperties: {type: string}
      platformCapabilities: &JobDefinition-platformCapabilities
        description: "Where the jobs can run: `EC2`, which is the default, or `FARGATE`."
        type: array
        items: {type: string}
      propagateTags: &JobDefinition-propagateTags
        description: Whether the ECS task of a job gets these tags too.
        type: boolean
      retryStrategy: &JobDefinition-retryStrategy
        description: When a failed job is tried again.
        $ref: "#/types/aws:batch/JobDefinitionRetryStrategy:JobDefinitionRetryStrategy"
      revision:
        description: The revision, which grows by one each time the definition is registered.
        type: integer
      tags: &JobDefinition-tags
        description: Tags to put on the resource.
        type: object
        additionalProperties: {type: string}
      tagsAll: &JobDefinition-tagsAll
        description: All of the resource's tags, the provider's default tags included.
        type: object
        additionalProperties: {type: string}
      timeout: &JobDefinition-timeout
        description: How long a job may run.
        $ref: "#/types/aws:batch/JobDefinitionTimeout:JobDefinitionTimeout"
      type: &JobDefinition-type
        description: "The kind of job: `container`."
        type: string
    required: [arn, name, revision, tagsAll, type]
    inputProperties:
      containerProperties: *JobDefinition-containerProperties
      name: *JobDefinition-name
      parameters: *JobDefinition-parameters
      platformCapabilities: *JobDefinition-platformCapabilities
      propagateTags: *JobDefinition-propagateTags
      retryStrategy: *JobDefinition-retryStrategy
      tags: *JobDefinition-tags
      tagsAll: *JobDefinition-tagsAll
      timeout: *JobDefinition-timeout
      type: *JobDefinition-type
    requiredInputs: [type]
    stateInputs:
      type: object
      properties: *JobDefinition

  aws:batch/jobQueue:JobQueue:
    description: |
      A queue in which submitted jobs wait until a compute environment has room for them.

      {{% examples %}}
      ## Example Usage
      {{% example %}}
      ```go
      queue, err := batch.NewJobQueue(ctx, "nightly", &batch.JobQueueArgs{
      	ComputeEnvironments: pulumi.StringArray{environment.Arn},
      	Priority:            pulumi.Int(1),
      	State:               pulumi.String("ENABLED"),
      })
      ```
      {{% /example %}}
      {{% /examples %}}
    properties: &JobQueue
      arn:
        description: The ARN of the job queue.
        type: string
      computeEnvironments: &JobQueue-computeEnvironments
        description: The ARNs of the compute environments that run its jobs, in order of preference.
        type: array
        items: {type: string}
      name: &JobQueue-name
        description: The name of the job queue.
        type: string
      priority: &JobQueue-priority
        description: Of the queues that share a compute environment, the one with the highest priority goes first.
        type: integer
      schedulingPolicyArn: &JobQueue-schedulingPolicyArn
        description: The ARN of a scheduling policy. Without one, jobs run in the order in which they arrive.
        type: string
      state: &JobQueue-state
        description: "Whether the queue takes new jobs: `ENABLED` or `DISABLED`."
        type: string
      tags: &JobQueue-tags
        description: Tags to put on the resource.
        type: object
        additionalProperties: {type: string}
      tagsAll: &JobQueue-tagsAll
        description: All of the resource's tags, the provider's default tags included.
        type: object
        additionalProperties: {type: string}
    required: [arn, computeEnvironments, name, priority, state, tagsAll]
    inputProperties:
      computeEnvironments: *JobQueue-computeEnvironments
      name: *JobQueue-name
      priority: *JobQueue-priority
      schedulingPolicyArn: *JobQueue-schedulingPolicyArn
      state: *JobQueue-state
      tags: *JobQueue-tags
      tagsAll: *JobQueue-tagsAll
    requiredInputs: [computeEnvironments, priority, state]
    stateInputs:
      type: object
      properties: *JobQueue

  aws:batch/schedulingPolicy:SchedulingPolicy:
    description: A rule for dividing a job queue's capacity between users or workloads.
    properties: &SchedulingPolicy
      arn:
        description: The ARN of the scheduling policy.
        type: string
      fairSharePolicy: &SchedulingPolicy-fairSharePolicy
        description: How capacity is divided.
        $ref: "#/types/aws:batch/SchedulingPolicyFairSharePolicy:SchedulingPolicyFairSharePolicy"
      name: &SchedulingPolicy-name
        description: The name of the scheduling policy.
        type: string
      tags: &SchedulingPolicy-tags
        description: Tags to put on the resource.
        type: object
        additionalProperties: {type: string}
      tagsAll: &SchedulingPolicy-tagsAll
        description: All of the resource's tags, the provider's default tags included.
        type: object
        additionalProperties: {type: string}
    required: [arn, name, tagsAll]
    inputProperties:
      fairSharePolicy: *SchedulingPolicy-fairSharePolicy
      name: *SchedulingPolicy-name
      tags: *SchedulingPolicy-tags
      tagsAll: *SchedulingPolicy-tagsAll
    stateInputs:
      type: object
      properties: *SchedulingPolicy

functions:
  aws:batch/getComputeEnvironment:getComputeEnvironment:
    description: Looks up a compute environment by its name.
    inputs:
      type: object
      properties:
        computeEnvironmentName:
          description: The name of the compute environment.
          type: string
        tags:
          description: The tags that it has.
          type: object
          additionalProperties: {type: string}
      required: [computeEnvironmentName]
    outputs:
      type: object
      properties:
        arn:
          description: The ARN of the compute environment.
          type: string
        computeEnvironmentName:
          description: The name of the compute environment.
          type: string
        ecsClusterArn:
          description: The ARN of the ECS cluster behind the environment.
          type: string
        id:
          description: The ID that the provider gave to this lookup.
          type: string
        serviceRole:
          description: The ARN of the IAM role that Batch uses to call other services.
          type: string
        state:
          description: "Whether the environment takes jobs: `ENABLED` or `DISABLED`."
          type: string
        status:
          description: Where the environment is in its life, such as `CREATING` or `VALID`.
          type: string
        statusReason:
          description: Why the environment has its status.
          type: string
        tags:
          description: The tags that it has.
          type: object
          additionalProperties: {type: string}
        type:
          description: "Who provides the capacity: Batch (`MANAGED`) or you (`UNMANAGED`)."
          type: string
      required: [arn, computeEnvironmentName, ecsClusterArn, id, serviceRole, state, status, statusReason, tags, type]

  aws:batch/getJobQueue:getJobQueue:
    description: Looks up a job queue by its name.
    inputs:
      type: object
      properties:
        name:
          description: The name of the job queue.
          type: string
        tags:
          description: The tags that it has.
          type: object
          additionalProperties: {type: string}
      required: [name]
    outputs:
      type: object
      properties:
        arn:
          description: The ARN of the job queue.
          type: string
        computeEnvironmentOrders:
          description: The compute environments that run its jobs.
          type: array
          items: {$ref: "#/types/aws:batch/GetJobQueueComputeEnvironmentOrder:GetJobQueueComputeEnvironmentOrder"}
        id:
          description: The ID that the provider gave to this lookup.
          type: string
        name:
          description: The name of the job queue.
          type: string
        priority:
          description: Of the queues that share a compute environment, the one with the highest priority goes first.
          type: integer
        schedulingPolicyArn:
          description: The ARN of its scheduling policy, if it has one.
          type: string
        state:
          description: "Whether the queue takes new jobs: `ENABLED` or `DISABLED`."
          type: string
        status:
          description: Where the queue is in its life, such as `CREATING` or `VALID`.
          type: string
        statusReason:
          description: Why the queue has its status.
          type: string
        tags:
          description: The tags that it has.
          type: object
          additionalProperties: {type: string}
      required: [arn, computeEnvironmentOrders, id, name, priority, schedulingPolicyArn, state, status, statusReason, tags]

  aws:batch/getSchedulingPolicy:getSchedulingPolicy:
    description: Looks up a scheduling policy by its ARN.
    inputs:
      type: object
      properties:
        arn:
          description: The ARN of the scheduling policy.
          type: string
        tags:
          description: The tags that it has.
          type: object
          additionalProperties: {type: string}
      required: [arn]
    outputs:
      type: object
      properties:
        arn:
          description: The ARN of the scheduling policy.
          type: string
        fairSharePolicies:
          description: How capacity is divided.
          type: array
          items: {$ref: "#/types/aws:batch/GetSchedulingPolicyFairSharePolicy:GetSchedulingPolicyFairSharePolicy"}
        id:
          description: The ID that the provider gave to this lookup.
          type: string
        name:
          description: The name of the scheduling policy.
          type: string
        tags:
          description: The tags that it has.
          type: object
          additionalProperties: {type: string}
      required: [arn, fairSharePolicies, id, name, tags]

types:
  aws:batch/ComputeEnvironmentComputeResources:ComputeEnvironmentComputeResources:
    description: The capacity of a managed compute environment.
    type: object
    properties:
      allocationStrategy:
        description: How instance types are chosen, such as `BEST_FIT_PROGRESSIVE` or `SPOT_CAPACITY_OPTIMIZED`.
        type: string
      bidPercentage:
        description: The most to pay for a Spot instance, as a percentage of the On-Demand price.
        type: integer
      desiredVcpus:
        description: The number of vCPUs to start with. Batch changes it with demand.
        type: integer
      ec2Configuration:
        description: Which machine image the instances use.
        $ref: "#/types/aws:batch/ComputeEnvironmentComputeResourcesEc2Configuration:ComputeEnvironmentComputeResourcesEc2Configuration"
      ec2KeyPair:
        description: The name of the key pair that can log in to the instances.
        type: string
      imageId:
        description: The ID of the machine image of the instances.
        type: string
      instanceRole:
        description: The ARN of the instance profile of the instances.
        type: string
      instanceTypes:
        description: The instance types or families that may be started.
        type: array
        items: {type: string}
      launchTemplate:
        description: The launch template of the instances.
        $ref: "#/types/aws:batch/ComputeEnvironmentComputeResourcesLaunchTemplate:ComputeEnvironmentComputeResourcesLaunchTemplate"
      maxVcpus:
        description: The most vCPUs that the environment may grow to.
        type: integer
      minVcpus:
        description: The number of vCPUs to keep, even when there are no jobs.
        type: integer
      securityGroupIds:
        description: The IDs of the security groups of the instances or tasks.
        type: array
        items: {type: string}
      spotIamFleetRole:
        description: The ARN of the IAM role that Spot Fleet uses.
        type: string
      subnets:
        description: The IDs of the subnets in which capacity is started.
        type: array
        items: {type: string}
      tags:
        description: Tags to put on the instances.
        type: object
        additionalProperties: {type: string}
      type:
        description: "The kind of capacity: `EC2`, `SPOT`, `FARGATE` or `FARGATE_SPOT`."
        type: string
    required: [maxVcpus, securityGroupIds, subnets, type]

  aws:batch/ComputeEnvironmentComputeResourcesEc2Configuration:ComputeEnvironmentComputeResourcesEc2Configuration:
    description: The choice of a machine image.
    type: object
    properties:
      imageIdOverride:
        description: The ID of an image to use in place of the usual one for the type.
        type: string
      imageType:
        description: The kind of image, such as `ECS_AL2`.
        type: string

  aws:batch/ComputeEnvironmentComputeResourcesLaunchTemplate:ComputeEnvironmentComputeResourcesLaunchTemplate:
    description: A reference to an EC2 launch template, by ID or by name.
    type: object
    properties:
      launchTemplateId:
        description: The ID of the template.
        type: string
      launchTemplateName:
        description: The name of the template.
        type: string
      version:
        description: A version number, `$Latest` or `$Default`.
        type: string

  aws:batch/GetJobQueueComputeEnvironmentOrder:GetJobQueueComputeEnvironmentOrder:
    description: One of a job queue's compute environments.
    type: object
    properties:
      computeEnvironment:
        description: The ARN of the compute environment.
        type: string
      order:
        description: Its place in the order of preference, lowest first.
        type: integer
    required: [computeEnvironment, order]

  aws:batch/GetSchedulingPolicyFairSharePolicy:GetSchedulingPolicyFairSharePolicy:
    description: How an existing scheduling policy divides capacity.
    type: object
    properties:
      computeReservation:
        description: How much capacity is held back for share identifiers that are not active yet, from 0 to 99.
        type: integer
      shareDecaySeconds:
        description: How far back, in seconds, usage counts towards a share. At most one week.
        type: integer
      shareDistributions:
        description: The weight of each share identifier.
        type: array
        items: {$ref: "#/types/aws:batch/GetSchedulingPolicyFairSharePolicyShareDistribution:GetSchedulingPolicyFairSharePolicyShareDistribution"}
    required: [computeReservation, shareDecaySeconds, shareDistributions]

  aws:batch/GetSchedulingPolicyFairSharePolicyShareDistribution:GetSchedulingPolicyFairSharePolicyShareDistribution:
    description: The weight of one share in an existing scheduling policy.
    type: object
    properties:
      shareIdentifier:
        description: The share identifier, or a prefix of identifiers followed by `*`.
        type: string
      weightFactor:
        description: The weight of the share. A lower weight gets more capacity; the default is 1.
        type: number
    required: [shareIdentifier, weightFactor]

  aws:batch/JobDefinitionRetryStrategy:JobDefinitionRetryStrategy:
    description: When a failed job is tried again.
    type: object
    properties:
      attempts:
        description: How many times a job is tried in all, from 1 to 10.
        type: integer
      evaluateOnExits:
        description: Rules that decide whether a failure is worth another attempt.
        type: array
        items: {$ref: "#/types/aws:batch/JobDefinitionRetryStrategyEvaluateOnExit:JobDefinitionRetryStrategyEvaluateOnExit"}

  aws:batch/JobDefinitionRetryStrategyEvaluateOnExit:JobDefinitionRetryStrategyEvaluateOnExit:
    description: A rule that applies to a failure if all of its patterns match. A pattern may end in `*`.
    type: object
    properties:
      action:
        description: "What to do: `RETRY` or `EXIT`."
        type: string
      onExitCode:
        description: A pattern for the container's exit code.
        type: string
      onReason:
        description: A pattern for the container's reason for stopping.
        type: string
      onStatusReason:
        description: A pattern for the job's status reason.
        type: string
    required: [action]

  aws:batch/JobDefinitionTimeout:JobDefinitionTimeout:
    description: How long a job may run.
    type: object
    properties:
      attemptDurationSeconds:
        description: The number of seconds after which an attempt is stopped. At least 60.
        type: integer

  aws:batch/SchedulingPolicyFairSharePolicy:SchedulingPolicyFairSharePolicy:
    description: How a scheduling policy divides capacity between share identifiers.
    type: object
    properties:
      computeReservation:
        description: How much capacity is held back for share identifiers that are not active yet, from 0 to 99.
        type: integer
      shareDecaySeconds:
        description: How far back, in seconds, usage counts towards a share. At most one week.
        type: integer
      shareDistributions:
        description: The weight of each share identifier.
        type: array
        items: {$ref: "#/types/aws:batch/SchedulingPolicyFairSharePolicyShareDistribution:SchedulingPolicyFairSharePolicyShareDistribution"}

  aws:batch/SchedulingPolicyFairSharePolicyShareDistribution:SchedulingPolicyFairSharePolicyShareDistribution:
    description: The weight of one share.
    type: object
    properties:
      shareIdentifier:
        description: The share identifier, or a prefix of identifiers followed by `*`.
        type: string
      weightFactor:
        description: The weight of the share. A lower weight gets more capacity; the default is 1.
        type: number
    required: [shareIdentifier]
