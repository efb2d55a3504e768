import type { Path } from '../../json/path.js';
import { fieldsOf, itemsOf } from '../../json/read.js';
import { lineOf } from '../read/objects.js';
import type { FiledObject } from '../read/repository.js';

/** A part of a kustomization, or of a file that one names, with the place where it is written. */
export interface Setting {
  holder: FiledObject;
  at: Path;
  /** Nothing if it is not set. */
  value: unknown;
}

export function settingOf(holder: FiledObject): Setting {
  return { holder, at: [], value: holder.value };
}

/** The setting as an object of its own, such as a patch that is written as plain values. */
export function objectOf({ holder, at, value }: Setting): FiledObject {
  return { ...holder, path: [...holder.path, ...at], value };
}

/** Kustomize takes the name of a field in any letter case. */
export function fieldIn({ holder, at, value }: Setting, name: string): Setting {
  const fields = fieldsOf(value);
  const isMeant = (key: string): boolean => key.length === name.length && key.toLowerCase() === name.toLowerCase();
  const key = Object.hasOwn(fields, name) ? name : Object.keys(fields).find(isMeant);
  return { holder, at: [...at, key ?? name], value: key === undefined ? undefined : (fields[key] ?? undefined) };
}

/** The items of the setting, or of its field with the given name. */
export function listIn(setting: Setting, name?: string): Setting[] {
  const { holder, at, value } = name ? fieldIn(setting, name) : setting;
  return itemsOf(value).map((item, index) => ({ holder, at: [...at, index], value: item }));
}

/** The text of a field. Empty if it is not set. */
export function wordIn(setting: Setting, name: string): string {
  const { value } = fieldIn(setting, name);
  return value === undefined || typeof value === 'object' ? '' : String(value);
}

export function isOn(setting: Setting, name: string): boolean {
  return fieldIn(setting, name).value === true;
}

/** Such as `top/kustomization.yaml:7`. */
export function placeOf({ holder, at }: Setting): string {
  return `${holder.file.path}:${lineOf(holder, at)}`;
}
