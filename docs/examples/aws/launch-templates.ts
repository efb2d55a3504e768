// A group's template is a version of an EC2 launch template of the same name. This too has not run against AWS.
import type { _InstanceType, EC2, RequestLaunchTemplateData, Tag } from '@aws-sdk/client-ec2';
import type { GroupTemplate } from 'cluster-api-ts/provider';

/** Pass these as the plan's `extra` too, so that a change to them starts a rollout. */
export interface MachineType {
  imageID: string;
  instanceType: _InstanceType;
}

export function stampsIn(tags: readonly Tag[] = []): Record<string, string> {
  return Object.fromEntries(tags.map(({ Key, Value }) => [Key, Value]));
}

export class LaunchTemplates {
  readonly #ec2: EC2;

  constructor(ec2: EC2) {
    this.#ec2 = ec2;
  }

  /** `undefined` if there is no such launch template. Any other failure throws, and so never passes for that. */
  async stampsOf(name: string, version = '$Latest'): Promise<Record<string, string> | undefined> {
    try {
      const { LaunchTemplateVersions: [found] = [] } = await this.#ec2.describeLaunchTemplateVersions({
        LaunchTemplateName: name,
        Versions: [version],
      });
      return stampsIn(found?.LaunchTemplateData?.TagSpecifications?.[0]?.Tags);
    } catch (error) {
      if (error instanceof Error && error.name === 'InvalidLaunchTemplateName.NotFoundException') return undefined;
      throw error;
    }
  }

  /** Gives the new version's number. Each instance gets the stamps as its tags. */
  async add(name: string, { imageID, instanceType, userData, stamps }: GroupTemplate & MachineType): Promise<number> {
    const Tags = Object.entries(stamps).map(([Key, Value]) => ({ Key, Value }));
    const LaunchTemplateData: RequestLaunchTemplateData = {
      ImageId: imageID,
      InstanceType: instanceType,
      UserData: userData,
      TagSpecifications: [{ ResourceType: 'instance', Tags }],
    };
    const request = { LaunchTemplateName: name, LaunchTemplateData };
    const version = (await this.stampsOf(name))
      ? (await this.#ec2.createLaunchTemplateVersion(request)).LaunchTemplateVersion?.VersionNumber
      : (await this.#ec2.createLaunchTemplate(request)).LaunchTemplate?.LatestVersionNumber;
    if (!version) throw new Error(`EC2 gave no version for the launch template ${name}`);
    return version;
  }

  /** Each new join token adds a version, and EC2 limits their number. The one before the present may still be launching. */
  async prune(name: string, present: number): Promise<void> {
    const { LaunchTemplateVersions = [] } = await this.#ec2.describeLaunchTemplateVersions({
      LaunchTemplateName: name,
      MaxResults: 200,
    });
    const Versions = LaunchTemplateVersions.flatMap(({ VersionNumber = present, DefaultVersion }) =>
      VersionNumber < present - 1 && !DefaultVersion ? String(VersionNumber) : [],
    );
    if (Versions.length) await this.#ec2.deleteLaunchTemplateVersions({ LaunchTemplateName: name, Versions });
  }
}
