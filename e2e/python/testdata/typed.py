"""Calls of the SDK of the golden case "features". A type checker must refuse the marked lines, and no others."""

import pulumi
import pulumi_depot as depot
from pulumi_depot.storage import Bucket, BucketArgs, RuleArgs, get_bucket
from pulumi_depot.storage.outputs import Rule

logs = Bucket("logs", size_gb=1, zone="a", rule={"after_days": 1, "set_by": {"full_name": "Ann"}})
args = BucketArgs(size_gb=logs.size_gb, zone=logs.zone, rule=RuleArgs(to_tier=depot.Tier.HOT))
more = depot.storage.Bucket("more", args)
rule: pulumi.Output[Rule | None] = Bucket.get("old", "id").rule
url: pulumi.Output[str] = depot.Site("site", bucket=logs).get_url(page="index")
zone: str = get_bucket(filter={"prefix": "p"}).zone
later: pulumi.Output[str] = depot.storage.get_bucket_output(zone=logs.zone).apply(lambda found: found.zone)
owner = depot.outputs.Owner(full_name="Ann")
region: str = depot.config.region
verifies: bool = depot.config.verify_tls

Bucket("a", size_gb="large")  # wrong
Bucket("b", colour="red")  # wrong
Bucket("c", rule={"after_days": "one"})  # wrong
BucketArgs(zone="a")  # wrong
RuleArgs(to_tier="warm")  # wrong
depot.Site("d", bucket="logs")  # wrong
depot.Site("e").get_url()  # wrong
get_bucket(zone=logs.zone)  # wrong
size: int = get_bucket().zone  # wrong
days: int = depot.config.region  # wrong
print(depot.Missing)  # wrong
print(depot.storage.outputs.Missing)  # wrong
print(owner.fullName)  # wrong
