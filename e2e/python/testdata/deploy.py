"""Creates, updates and destroys a bucket on the real engine."""

import pulumi
import pulumi_depot as depot
from pulumi import automation


def deploy(size):
    def program():
        bucket = depot.storage.Bucket("logs", size_gb=size, zone="a", rule={"set_by": {"full_name": "Ann"}})
        pulumi.export("seen", [bucket.arn, bucket.size_gb, bucket.rule.apply(lambda rule: rule.set_by.full_name)])

    stack = automation.create_or_select_stack("test", project_name="test", program=program)
    print(stack.up().outputs["seen"].value)
    return stack


deploy(1)
deploy(2).destroy()
