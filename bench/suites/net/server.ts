// The server of one trial. It tells its parent its address, and its CPU time whenever asked.

import { argv } from 'node:process';

const [engine, interest] = argv.slice(2);
const { serve } = await (engine === 'colyseus'
  ? import('./colyseus.ts')
  : import('./halfspace.ts'));

process.on('disconnect', () => process.exit());
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send!((user + system) / 1e6);
});
process.send!(await serve(interest === 'on'));
