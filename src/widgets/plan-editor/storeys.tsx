import type { FloorPlan } from 'halfspace/compiler';
import { Choice, type Binding } from '../kit/index.ts';

const NAMES = ['Ground', '1st', '2nd', '3rd'];

/** A button for each storey that is in use, and one that goes up to the next. */
export function Storeys({ plan, value, onChange }: Binding<number> & { plan: FloorPlan }) {
  const highest = plan.storeys.findLastIndex(({ rooms }) => rooms.length > 0);
  const count = Math.max(highest, value) + 1;
  return (
    <span class="plan-group plan-storeys">
      <Choice<string>
        label="Storey"
        options={Object.fromEntries(NAMES.slice(0, count).entries())}
        value={String(value)}
        onChange={(chosen) => onChange(Number(chosen))}
      />
      <button
        type="button"
        class="button"
        aria-disabled={count === NAMES.length}
        onClick={() => count < NAMES.length && onChange(count)}
      >
        Add storey
      </button>
    </span>
  );
}
