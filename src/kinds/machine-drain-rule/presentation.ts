import { age, type Column, type Presentations, text } from '../presentation.js';

const columns: Column[] = [text('Behavior', '.spec.drain.behavior'), text('Order', '.spec.drain.order'), age];

export const presentations: Presentations = {
  MachineDrainRule: { columns: { v1beta1: columns, v1beta2: columns } },
};
