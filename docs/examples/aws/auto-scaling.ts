// The calls of a `planScalingGroup` plan, on AWS Auto Scaling. This compiles against the SDK's types, and HAS NOT RUN
// AGAINST AWS. Pass what `describe` gives to the planner, and its plan to `carryOut`.
import type { AutoScaling, AutoScalingGroup, Instance as Member } from '@aws-sdk/client-auto-scaling';
import { type EC2, type Instance, paginateDescribeInstances } from '@aws-sdk/client-ec2';
import type { CloudInstance, GroupTemplate, ObservedScalingGroup, ScalingGroupPlan } from 'cluster-api-ts/provider';
import { LaunchTemplates, type MachineType, stampsIn } from './launch-templates.js';

/** The provider's own fields. */
export interface AwsSpec extends MachineType {
  /** The subnet of each availability zone. */
  subnets: Record<string, string>;
  /** Leave room for a rollout's surge. */
  maxSize: number;
}

function instanceOf(
  { InstanceId = '', AvailabilityZone, LifecycleState }: Member,
  { Tags, LaunchTime }: Instance,
): CloudInstance {
  return {
    name: InstanceId,
    providerID: `aws:///${AvailabilityZone}/${InstanceId}`,
    stamps: stampsIn(Tags),
    createdAt: LaunchTime,
    failureDomain: AvailabilityZone,
    isTerminating: LifecycleState?.startsWith('Terminat'),
  };
}

export class AutoScalingGroups {
  readonly #autoScaling: AutoScaling;
  readonly #ec2: EC2;
  readonly #templates: LaunchTemplates;

  constructor(autoScaling: AutoScaling, ec2: EC2) {
    this.#autoScaling = autoScaling;
    this.#ec2 = ec2;
    this.#templates = new LaunchTemplates(ec2);
  }

  async #find(name: string): Promise<AutoScalingGroup | undefined> {
    const answer = await this.#autoScaling.describeAutoScalingGroups({ AutoScalingGroupNames: [name] });
    return answer.AutoScalingGroups?.[0];
  }

  async describe(name: string): Promise<Pick<ObservedScalingGroup, 'group' | 'instances' | 'launchError'>> {
    const group = await this.#find(name);
    const stamps = await this.#templates.stampsOf(name, group?.LaunchTemplate?.Version);
    // A crash can leave a launch template with no group. As a group with no stamps, it is completed or deleted.
    if (!group) return { group: stamps && { size: 0, stamps: {} }, instances: [] };

    const { Activities: [last] = [] } = await this.#autoScaling.describeScalingActivities({
      AutoScalingGroupName: name,
      MaxRecords: 1,
    });
    return {
      group: group.DesiredCapacity === undefined ? 'unreadable' : { size: group.DesiredCapacity, stamps: stamps ?? {} },
      instances: await this.#instancesOf(name, group.Instances ?? []),
      launchError: last?.StatusCode === 'Failed' ? last.StatusMessage : undefined,
    };
  }

  /** EC2 can lag behind the group. An instance without its tags would pass for outdated, so the listing is unreadable then. */
  async #instancesOf(name: string, members: readonly Member[]): Promise<CloudInstance[] | 'unreadable'> {
    const known = new Map<string | undefined, Instance>();
    const Filters = [{ Name: 'tag:aws:autoscaling:groupName', Values: [name] }];
    for await (const { Reservations = [] } of paginateDescribeInstances({ client: this.#ec2 }, { Filters })) {
      for (const instance of Reservations.flatMap(({ Instances = [] }) => Instances))
        known.set(instance.InstanceId, instance);
    }
    const listed = members.filter(({ LifecycleState }) => LifecycleState !== 'Terminated');
    if (listed.some(({ InstanceId }) => !known.has(InstanceId))) return 'unreadable';
    return listed.map((member) => instanceOf(member, known.get(member.InstanceId) ?? {}));
  }

  /** Call this once the plan's writes have all succeeded. */
  async carryOut(name: string, plan: ScalingGroupPlan, spec: AwsSpec): Promise<void> {
    if (plan.putTemplate) await this.putTemplate(name, { ...plan.putTemplate, ...spec });
    if (plan.setSize !== undefined) await this.setSize(name, plan.setSize);
    for (const { instance, shrink } of plan.terminate) await this.terminate(instance, shrink);
    if (plan.deleteGroup) await this.delete(name);
  }

  /** The group names one version, and never `$Latest`, so that its stamps and its subnets change in one call. */
  async putTemplate(name: string, template: GroupTemplate & AwsSpec): Promise<void> {
    const zones = template.failureDomains.length ? template.failureDomains : Object.keys(template.subnets);
    const stray = zones.find((zone) => !template.subnets[zone]);
    if (stray) throw new Error(`There is no subnet in ${stray}`);
    const version = await this.#templates.add(name, template);
    const settings = {
      AutoScalingGroupName: name,
      LaunchTemplate: { LaunchTemplateName: name, Version: String(version) },
      VPCZoneIdentifier: zones.map((zone) => template.subnets[zone]).join(','),
      // AWS refuses to shrink a group below its minimum.
      MinSize: 0,
      MaxSize: template.maxSize,
    };
    if (await this.#find(name)) await this.#autoScaling.updateAutoScalingGroup(settings);
    else await this.#autoScaling.createAutoScalingGroup({ ...settings, DesiredCapacity: 0 });
    await this.#templates.prune(name, version);
  }

  async setSize(name: string, size: number): Promise<void> {
    await this.#autoScaling.setDesiredCapacity({ AutoScalingGroupName: name, DesiredCapacity: size });
  }

  async terminate({ name }: CloudInstance, shrink: boolean): Promise<void> {
    await this.#autoScaling.terminateInstanceInAutoScalingGroup({
      InstanceId: name,
      ShouldDecrementDesiredCapacity: shrink,
    });
  }

  /** The launch template goes last. Until it has, `describe` still reports a group. */
  async delete(name: string): Promise<void> {
    const group = await this.#find(name);
    if (!group) await this.#ec2.deleteLaunchTemplate({ LaunchTemplateName: name });
    // It has a status only while it is being deleted.
    else if (!group.Status)
      await this.#autoScaling.deleteAutoScalingGroup({ AutoScalingGroupName: name, ForceDelete: true });
  }
}
