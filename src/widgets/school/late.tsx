import { v3 } from 'halfspace/math';
import { figure, Label, Readout, Value } from '../kit/index.ts';
import { ADA, CLEO } from '../network/people.ts';
import { Moment } from '../network/timeline.tsx';
import { inMetres } from '../network/words.ts';
import { useLater } from '../kit/later.ts';
import { crateIn, CrateStory, LANES } from './meeting/crate-story.tsx';
import { loadScripts } from './meeting/load.ts';
import { BY_THE_DOOR, LATE_TIME, LEAVES_AT } from './meeting/places.ts';

const LAST = 60 * LATE_TIME;

export default figure({
  description:
    'Ada pushes a crate down the path, and later leaves. Cleo arrives in between. Her crate is where Ada left it, and it becomes hers when Ada goes.',
  state: { arrives: 2.4 },
  draw({ state: { arrives }, bind }) {
    const story = useLater(async () => {
      const { comeLate, level, shapes } = await loadScripts();
      return { films: await comeLate(level, arrives), shapes };
    }, [arrives]);
    const [hers, later] = story?.films ?? [[], []];
    const left = crateIn(hers, hers.findLastIndex(Boolean));
    const gap = left ? v3.distance(left.position, crateIn(later, LAST)!.position) : 0;
    return (
      <>
        <CrateStory people={[ADA, CLEO]} story={story} seconds={LATE_TIME} tick={LAST}>
          <Label at={[LEAVES_AT, LANES[0]]} offset={[8, 0]} anchor="start" tone="grey">
            she leaves
          </Label>
          <Moment
            label="When Cleo arrives"
            tone={CLEO.tone}
            y={LANES[1] + 30}
            within={[0, 5]}
            step={0.2}
            {...bind('arrives')}
          />
        </CrateStory>
        <Readout>
          {story &&
            (later[LAST]!.owners[BY_THE_DOOR] ? (
              <>
                Cleo’s crate is <Value tone="green">{inMetres(gap)}</Value> from where Ada left it.
              </>
            ) : (
              <>
                The room stood empty, and forgot. Cleo’s crate is back at its start,{' '}
                <Value tone="red">{inMetres(gap)}</Value> from where Ada left it.
              </>
            ))}
        </Readout>
      </>
    );
  },
});
