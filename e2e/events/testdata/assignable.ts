import type * as automation from "@pulumi/pulumi/automation";
import * as ours from "./events";

// Each of Pulumi's types is assignable to ours.
export function convert(event: automation.EngineEvent): ours.EngineEvent {
    return event;
}

export function convertState(state: automation.StepEventStateMetadata): ours.StepEventStateMetadata {
    return state;
}

export const options: automation.UpOptions = {
    onEvent(event: ours.EngineEvent): void {
        if (event.resourcePreEvent?.metadata.op === ours.OpType.CreateReplacement) {
            console.log(event.resourcePreEvent.metadata.new?.urn);
        }
    },
};

// Ours do not accept just anything.
// @ts-expect-error: no such step
export const op: ours.OpType = "explode";
// @ts-expect-error: the timestamp is missing
export const event: ours.EngineEvent = { sequence: 1 };
