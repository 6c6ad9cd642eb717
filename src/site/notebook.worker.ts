// One script for both of the notebook's workers, so that they share their downloads. It lives here
// because it has to find the exercises, and widgets know nothing of lessons.

import type { Exercise } from '~/widgets/notebook/exercise/define.ts';
import { serveKernel } from '~/widgets/notebook/kernel/serve.ts';
import { reachThroughPage } from '~/widgets/sandbox/network.ts';

const exercises = import.meta.glob<Exercise>('../content/docs/**/*.exercise.ts', {
  import: 'default',
});

reachThroughPage();
if (self.name === 'kernel') serveKernel();
else {
  const checker = import('~/widgets/notebook/exercise/serve.ts').then(({ createChecker }) =>
    createChecker((id) => exercises[`../content/docs/${id}.exercise.ts`]()),
  );
  addEventListener('message', ({ data }) => checker.then((answer) => answer(data), reportError));
}
