import { backToFront } from 'halfspace/compiler';
import type { Vec2 } from 'halfspace/math';
import { figure, Line, Panels, Readout, Value } from '../../../kit/index.ts';
import { Eye, Painting } from '../shared/wall-painting.tsx';
import { WallPlan, WallStage } from '../shared/wall-plan.tsx';
import { cutsOf, nameOf, TONE_OF, treeInOrder } from '../shared/walls.ts';

export default figure({
  description:
    'Five walls and an eye, with the view painted back to front. After a check, the view is painted in your order too.',
  state: { eye: [-1.5, -4] as Vec2, splitters: 'DAEBC', answer: undefined as string[] | undefined },
  draw({ state: { eye, splitters, answer }, bind }) {
    const tree = treeInOrder(splitters);
    const order = backToFront(tree, [...eye, 0.5]);
    const names = order.map((piece) => nameOf(piece, order));
    const yours = answer?.flatMap((name) => order[names.indexOf(name)] ?? []);
    return (
      <>
        <Panels shares={[1, 1]}>
          <WallStage height={280}>
            {cutsOf(tree).map(({ splitter, ends }) => (
              <Line points={ends} tone={TONE_OF[splitter.name]} width={1.5} dashed />
            ))}
            <WallPlan pieces={order} />
            <Eye {...bind('eye')} />
          </WallStage>
          <div>
            <Painting
              pieces={order}
              eye={eye}
              aspect={yours ? 2.9 : 1.45}
              title={yours && 'expected'}
            />
            {yours && <Painting pieces={yours} all={order} eye={eye} aspect={2.9} title="yours" />}
          </div>
        </Panels>
        <Readout>
          The order is <Value tone="green">{names.join(', ')}</Value>.{' '}
          {answer && (
            <>
              Yours is{' '}
              <Value tone={answer.join() === names.join() ? 'green' : 'red'}>
                {answer.join(', ') || 'empty'}
              </Value>
              .
            </>
          )}
        </Readout>
      </>
    );
  },
});
