// Conversion sorts arguments by name, and another order replaces Machines. So each one has to go where sorting puts it.
import { isEqual } from '../../../json/equal.js';
import { compareText } from '../../../json/text.js';
import { isFilledInLater } from '../../read/variables.js';
import { isSureToExist, type KnownArguments, possibleNames, type Setter, withSetter } from './known-arguments.js';
import { type WholeList, wholeListOf } from './whole-list.js';

/** An operation on one argument. */
export interface Argument {
  /** Its index in the definition. */
  index: number;
  name: string;
  source: Setter['source'];
}

export type Form =
  | { type: 'last' | 'first' }
  /** With `repeats`, the list has arguments from the template or from other operations. */
  | { type: 'list'; list: WholeList; repeats: boolean }
  /** A later operation writes the list, with this argument in it. */
  | { type: 'merged' }
  /** It can be appended, but that may not be its place. */
  | { type: 'unsorted' }
  | { type: 'impossible' };

export type Placed = Argument & { form: Form };

function after(states: readonly KnownArguments[], { name, source }: Argument): KnownArguments[] {
  return states.map((known) => withSetter(known, name, { condition: '', source }));
}

/** The templates that a definition selects must all come to the same list. */
function listForm(states: readonly KnownArguments[], repeats: boolean): Form | undefined {
  const [list, ...others] = states.map(wholeListOf);
  return list && others.every((other) => isEqual(other, list)) ? { type: 'list', list, repeats } : undefined;
}

/** A form that touches no other argument. */
function ownForm(states: readonly KnownArguments[], argument: Argument): Form | undefined {
  const { name, source } = argument;
  if (source === 'removed' || states.some(({ isOpen }) => isOpen)) return undefined;
  const others = states.flatMap(possibleNames);
  if (others.length === 0) return listForm(after(states, argument), false);
  if (!states.every(isSureToExist) || isFilledInLater(name)) return undefined;
  if (others.every((other) => compareText(other, name) < 0)) return { type: 'last' };
  return others.every((other) => compareText(other, name) > 0) ? { type: 'first' } : undefined;
}

function lastResort(states: readonly KnownArguments[], { name, source }: Argument): Form {
  const isNew = source !== 'removed' && !states.flatMap(possibleNames).includes(name);
  return { type: isNew && states.every(isSureToExist) ? 'unsorted' : 'impossible' };
}

function inTurn(states: readonly KnownArguments[], order: readonly Argument[]): Placed[] {
  let current = states;
  return order.map((argument) => {
    const form = ownForm(current, argument) ?? lastResort(current, argument);
    current = after(current, argument);
    return { ...argument, form };
  });
}

/** Outward from the arguments that are there: up through those after them, and then down through those before. */
function outward(states: readonly KnownArguments[], group: readonly Argument[]): Argument[] {
  const [lowest = ''] = states.flatMap(possibleNames).sort(compareText);
  const sorted = group.toSorted((a, b) => compareText(a.name, b.name));
  const comesBefore = ({ name }: Argument): boolean => compareText(name, lowest) < 0;
  return [...sorted.filter((one) => !comesBefore(one)), ...sorted.filter(comesBefore).reverse()];
}

/** The operations of one definition on one list, in the order in which they are to stand. */
export function placeArguments(states: readonly KnownArguments[], group: readonly Argument[]): Placed[] {
  const asWritten = inTurn(states, group);
  const isSorted = (placed: Placed[]): boolean =>
    placed.every(({ form }) => form.type !== 'unsorted' && form.type !== 'impossible');
  const oneByOne = [asWritten, inTurn(states, outward(states, group))].find(isSorted);
  if (oneByOne) return oneByOne;
  const whole = listForm(group.reduce(after, [...states]), true);
  if (!whole) return asWritten;
  return group.map((argument) => ({ ...argument, form: argument === group.at(-1) ? whole : { type: 'merged' } }));
}
