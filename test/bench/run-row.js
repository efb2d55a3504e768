// node --expose-gc run-row.js FILE INDEX [COUNT]: measures one row, and sends the result to run.js.
import { measure } from './measure.js';

const [file, index, count] = process.argv.slice(2);
const { make, report } = (await import(`./rows/${file}`)).rows[index];
process.send(make ? measure(make, Number(count)) : await report(), () => process.disconnect());
