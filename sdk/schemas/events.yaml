# The events that Pulumi's engine writes to its event log, as of Pulumi 3.277.
#
# A member is required only if both the engine and the Automation API for Node.js always have it,
# so that the events of either fit these types.
name: events
description: |
  Pulumi's engine reports these events while it previews, updates, refreshes or destroys a stack.
  Each line of the engine's event log is one [EngineEvent].
license: Apache-2.0

types:
  events:index:EngineEvent:
    description: One entry of the event log. Beside its sequence and timestamp, exactly one member is set.
    type: object
    required: [sequence, timestamp]
    properties:
      sequence:
        description: The event's place in the order of all events of one operation.
        type: integer
      timestamp:
        description: When the event happened, in seconds since 1970 began in UTC.
        type: integer
      cancelEvent:
        description: The operation is over.
        $ref: "#/types/events:index:CancelEvent"
      stdoutEvent:
        description: The command line has printed something.
        $ref: "#/types/events:index:StdoutEngineEvent"
      diagnosticEvent:
        description: A program, a provider or the engine has logged something.
        $ref: "#/types/events:index:DiagnosticEvent"
      preludeEvent:
        description: The operation is starting.
        $ref: "#/types/events:index:PreludeEvent"
      summaryEvent:
        description: The operation has taken its last step.
        $ref: "#/types/events:index:SummaryEvent"
      resourcePreEvent:
        description: A step is about to be taken.
        $ref: "#/types/events:index:ResourcePreEvent"
      resOutputsEvent:
        description: A step has been taken.
        $ref: "#/types/events:index:ResOutputsEvent"
      resOpFailedEvent:
        description: A step has failed.
        $ref: "#/types/events:index:ResOpFailedEvent"
      policyEvent:
        description: A policy has been violated.
        $ref: "#/types/events:index:PolicyEvent"
      policyRemediationEvent:
        description: A policy has changed a resource's inputs.
        $ref: "#/types/events:index:PolicyRemediationEvent"
      policyLoadEvent:
        description: A policy pack is being loaded.
        $ref: "#/types/events:index:PolicyLoadEvent"
      policyAnalyzeSummaryEvent:
        description: A policy pack has checked a resource.
        $ref: "#/types/events:index:PolicyAnalyzeSummaryEvent"
      policyRemediateSummaryEvent:
        description: A policy pack has run its remediations on a resource.
        $ref: "#/types/events:index:PolicyRemediateSummaryEvent"
      policyAnalyzeStackSummaryEvent:
        description: A policy pack has checked the whole stack.
        $ref: "#/types/events:index:PolicyAnalyzeStackSummaryEvent"
      startDebuggingEvent:
        description: A process is waiting for a debugger.
        $ref: "#/types/events:index:StartDebuggingEvent"
      progressEvent:
        description: A long task has advanced.
        $ref: "#/types/events:index:ProgressEvent"
      errorEvent:
        description: The engine itself has gone wrong.
        $ref: "#/types/events:index:ErrorEvent"

  events:index:CancelEvent:
    description: Ends the log, whether the operation ran to its end or was cut short.
    type: object

  events:index:StdoutEngineEvent:
    description: Text for the terminal that concerns no resource.
    type: object
    required: [message, color]
    properties:
      message:
        description: The text.
        type: string
      color:
        description: How the colour directives in the text are to be treated, such as `raw` or `never`.
        type: string

  events:index:DiagnosticEvent:
    description: A logged message.
    type: object
    required: [message, color, severity]
    properties:
      urn:
        description: The resource that the message is about, if any.
        type: string
      prefix:
        description: What is shown before the message, such as its severity.
        type: string
      message:
        description: The text.
        type: string
      color:
        description: How the colour directives in the text are to be treated, such as `raw` or `never`.
        type: string
      severity:
        description: How serious the message is.
        $ref: "#/types/events:index:Severity"
      streamID:
        description: Shared by the messages that are parts of one stream of output.
        type: integer
      ephemeral:
        description: Whether the message is a passing status, to be left out of the final report.
        type: boolean

  events:index:Severity:
    description: How serious a logged message is.
    type: string
    enum:
      - value: debug
        description: Of use only in tracing a fault.
      - value: info
        description: Ordinary output.
      - value: info#err
        description: Ordinary output that was written to standard error.
      - value: warning
        description: A problem that does not stop the operation.
      - value: error
        description: A problem that fails the operation.

  events:index:PreludeEvent:
    description: Opens an operation.
    type: object
    required: [config]
    properties:
      config:
        description: The stack's configuration. The values of secrets may be hidden.
        type: object
        additionalProperties: {type: string}

  events:index:SummaryEvent:
    description: The totals of an operation.
    type: object
    required: [maybeCorrupt, durationSeconds, resourceChanges]
    properties:
      maybeCorrupt:
        description: Whether a resource may have been left in a state that the engine does not know.
        type: boolean
      durationSeconds:
        description: How long the operation took.
        type: integer
      resourceChanges:
        description: How many steps there were of each kind. The keys are values of OpType.
        type: object
        additionalProperties: {type: integer}
      PolicyPacks:
        description: The version of each policy pack that ran, by its name. The engine writes this member with a capital.
        type: object
        additionalProperties: {type: string}
      isPreview:
        description: Whether the steps were only planned.
        type: boolean
      result:
        description: How the operation ended.
        $ref: "#/types/events:index:OperationResult"

  events:index:OperationResult:
    description: How an operation ended.
    type: string
    enum:
      - value: succeeded
        description: Without an error.
      - value: failed
        description: With an error.
      - value: canceled
        description: At the request of the user.

  events:index:ResourcePreEvent:
    description: Announces a step.
    type: object
    required: [metadata]
    properties:
      metadata:
        description: The step.
        $ref: "#/types/events:index:StepEventMetadata"
      planning:
        description: Whether the step is part of a preview.
        type: boolean

  events:index:ResOutputsEvent:
    description: Reports a finished step, with the resource's outputs.
    type: object
    required: [metadata]
    properties:
      metadata:
        description: The step.
        $ref: "#/types/events:index:StepEventMetadata"
      planning:
        description: Whether the step is part of a preview.
        type: boolean

  events:index:ResOpFailedEvent:
    description: Reports a failed step. A diagnostic event gives the cause.
    type: object
    required: [metadata, status, steps]
    properties:
      metadata:
        description: The step.
        $ref: "#/types/events:index:StepEventMetadata"
      status:
        description: The engine's code for the state in which the step left the resource.
        type: integer
      steps:
        description: How many steps had been taken.
        type: integer
      awaited:
        description: Whether the provider gave up waiting for the resource, as opposed to finding a fault in it.
        type: boolean

  events:index:StepEventMetadata:
    description: One action on one resource.
    type: object
    required: [op, urn, type, provider]
    properties:
      op:
        description: The kind of action.
        $ref: "#/types/events:index:OpType"
      urn:
        description: The resource's URN.
        type: string
      type:
        description: The token of the resource's type.
        type: string
      old:
        description: The resource before the step. The engine writes null if there was none.
        $ref: "#/types/events:index:StepEventStateMetadata"
      new:
        description: The resource after the step. The engine writes null if there is none.
        $ref: "#/types/events:index:StepEventStateMetadata"
      keys:
        description: The properties whose change forces a replacement.
        type: array
        items: {type: string}
      diffs:
        description: The properties that change.
        type: array
        items: {type: string}
      detailedDiff:
        description: The changes, by property path. Empty if nothing changes; the engine writes null if the provider did not say.
        type: object
        additionalProperties: {$ref: "#/types/events:index:PropertyDiff"}
      logical:
        description: Whether the step stands for what the program asked, and is not one part of a replacement.
        type: boolean
      provider:
        description: A reference to the provider that takes the step.
        type: string

  events:index:StepEventStateMetadata:
    description: A resource on one side of a step. The engine may also write `taint`, `external` and `hideDiffs`.
    type: object
    required: [type, urn, id, parent, inputs, outputs, provider]
    properties:
      type:
        description: The token of the resource's type.
        type: string
      urn:
        description: The resource's URN.
        type: string
      custom:
        description: Whether a provider manages the resource. A component has none.
        type: boolean
      delete:
        description: Whether the resource has been replaced and awaits deletion.
        type: boolean
      id:
        description: The ID that the provider gave the resource; empty until it exists.
        type: string
      parent:
        description: The URN of the resource's parent; empty if it has none.
        type: string
      protect:
        description: Whether the engine refuses to delete the resource.
        type: boolean
      retainOnDelete:
        description: Whether deleting the resource only removes it from the stack's state.
        type: boolean
      inputs:
        description: What the program set. Secrets are hidden.
        type: object
        additionalProperties: {$ref: "pulumi.json#/Any"}
      outputs:
        description: What the provider reported. Secrets are hidden.
        type: object
        additionalProperties: {$ref: "pulumi.json#/Any"}
      provider:
        description: A reference to the resource's provider.
        type: string
      initErrors:
        description: What went wrong after the resource was created and before it was ready.
        type: array
        items: {type: string}

  events:index:OpType:
    description: The kind of a step.
    type: string
    enum:
      - value: same
        description: Leave the resource as it is.
      - value: create
        description: Create the resource.
      - value: update
        description: Change the resource in place.
      - value: delete
        description: Delete the resource.
      - value: replace
        description: Put a new resource in the place of the old one.
      - value: create-replacement
        description: Create the new resource of a replacement.
      - value: delete-replaced
        description: Delete the old resource of a replacement.
      - value: read
        description: Read a resource that the stack does not manage.
      - value: read-replacement
        description: Read a resource that takes the place of a managed one.
      - value: refresh
        description: Bring the recorded state up to date with the real resource.
      - value: discard
        description: Forget a resource that was only read.
      - value: discard-replaced
        description: Forget a resource that was only read and has been replaced.
      - value: remove-pending-replace
        description: Forget a resource that was deleted for a replacement that never came.
      - value: import
        description: Start to manage a resource that exists already.
      - value: import-replacement
        description: Import a resource that takes the place of a managed one.

  events:index:PropertyDiff:
    description: The change to one property.
    type: object
    required: [diffKind, inputDiff]
    properties:
      diffKind:
        description: What happens to the property.
        $ref: "#/types/events:index:DiffKind"
      inputDiff:
        description: Whether the new input was compared with the old input, and not with the old output.
        type: boolean

  events:index:DiffKind:
    description: What happens to a property.
    type: string
    enum:
      - value: add
        description: It gets a value.
      - value: add-replace
        description: It gets a value, which forces a replacement.
      - value: delete
        description: It loses its value.
      - value: delete-replace
        description: It loses its value, which forces a replacement.
      - value: update
        description: Its value changes.
      - value: update-replace
        description: Its value changes, which forces a replacement.

  events:index:PolicyEvent:
    description: A violation of a policy.
    type: object
    required: [message, color, policyName, policyPackName, policyPackVersion, policyPackVersionTag, enforcementLevel]
    properties:
      resourceUrn:
        description: The resource at fault; absent if the policy is about the whole stack.
        type: string
      message:
        description: What is wrong.
        type: string
      color:
        description: How the colour directives in the text are to be treated, such as `raw` or `never`.
        type: string
      policyName:
        description: The policy's name.
        type: string
      policyPackName:
        description: The policy pack's name.
        type: string
      policyPackVersion:
        description: The policy pack's version.
        type: string
      policyPackVersionTag:
        description: The tag of that version.
        type: string
      enforcementLevel:
        description: Whether the violation stops the operation, as `mandatory` does, or is only reported.
        type: string
      severity:
        description: How grave the policy's author holds a violation to be.
        type: string
      exceptions:
        description: The exceptions that cover this violation.
        type: array
        items: {$ref: "#/types/events:index:PolicyException"}

  events:index:PolicyException:
    description: Leave to violate a policy.
    type: object
    required: [id, reason]
    properties:
      id:
        description: The exception's ID.
        type: string
      reason:
        description: Why it was granted.
        type: string

  events:index:PolicyRemediationEvent:
    description: A change that a policy made to a resource's inputs.
    type: object
    required: [color, policyName, policyPackName, policyPackVersion, policyPackVersionTag]
    properties:
      resourceUrn:
        description: The resource.
        type: string
      color:
        description: How the colour directives in the text are to be treated, such as `raw` or `never`.
        type: string
      policyName:
        description: The policy's name.
        type: string
      policyPackName:
        description: The policy pack's name.
        type: string
      policyPackVersion:
        description: The policy pack's version.
        type: string
      policyPackVersionTag:
        description: The tag of that version.
        type: string
      before:
        description: The inputs as the policy found them.
        type: object
        additionalProperties: {$ref: "pulumi.json#/Any"}
      after:
        description: The inputs as the policy left them.
        type: object
        additionalProperties: {$ref: "pulumi.json#/Any"}

  events:index:PolicyLoadEvent:
    description: Says that a policy pack is being loaded.
    type: object

  events:index:PolicyAnalyzeSummaryEvent:
    description: The verdicts of one policy pack on one resource.
    type: object
    required: [resourceUrn, policyPackName, policyPackVersion, policyPackVersionTag]
    properties:
      resourceUrn:
        description: The resource.
        type: string
      policyPackName:
        description: The policy pack's name.
        type: string
      policyPackVersion:
        description: The policy pack's version.
        type: string
      policyPackVersionTag:
        description: The tag of that version.
        type: string
      passed:
        description: The policies that found nothing wrong.
        type: array
        items: {type: string}
      failed:
        description: The policies that reported a violation.
        type: array
        items: {type: string}

  events:index:PolicyRemediateSummaryEvent:
    description: The outcome of one policy pack's remediations on one resource.
    type: object
    required: [resourceUrn, policyPackName, policyPackVersion, policyPackVersionTag]
    properties:
      resourceUrn:
        description: The resource.
        type: string
      policyPackName:
        description: The policy pack's name.
        type: string
      policyPackVersion:
        description: The policy pack's version.
        type: string
      policyPackVersionTag:
        description: The tag of that version.
        type: string
      passed:
        description: The policies that found nothing wrong.
        type: array
        items: {type: string}
      failed:
        description: The policies that reported a violation.
        type: array
        items: {type: string}

  events:index:PolicyAnalyzeStackSummaryEvent:
    description: The verdicts of one policy pack on the whole stack.
    type: object
    required: [policyPackName, policyPackVersion, policyPackVersionTag]
    properties:
      policyPackName:
        description: The policy pack's name.
        type: string
      policyPackVersion:
        description: The policy pack's version.
        type: string
      policyPackVersionTag:
        description: The tag of that version.
        type: string
      passed:
        description: The policies that found nothing wrong.
        type: array
        items: {type: string}
      failed:
        description: The policies that reported a violation.
        type: array
        items: {type: string}

  events:index:StartDebuggingEvent:
    description: Asks for a debugger to be attached.
    type: object
    properties:
      config:
        description: How to reach the process, in the form that the debugger takes.
        type: object
        additionalProperties: {$ref: "pulumi.json#/Any"}

  events:index:ProgressEvent:
    description: How far a long task has come.
    type: object
    required: [type, id, message, received, total, done]
    properties:
      type:
        description: The kind of task.
        $ref: "#/types/events:index:ProgressType"
      id:
        description: Shared by all the events of one task.
        type: string
      message:
        description: What to show for the task.
        type: string
      received:
        description: How much is done, in bytes or in items.
        type: integer
      total:
        description: How much there is in all, in the same unit.
        type: integer
      done:
        description: Whether the task is finished.
        type: boolean

  events:index:ProgressType:
    description: The kind of a long task.
    type: string
    enum:
      - value: plugin-download
        description: Fetching a plugin.
      - value: plugin-install
        description: Unpacking and setting up a plugin.

  events:index:ErrorEvent:
    description: A fault in the engine, as opposed to one in the user's program or resources.
    type: object
    required: [error]
    properties:
      error:
        description: What went wrong.
        type: string
