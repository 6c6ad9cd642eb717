import { Button, Choice, Slider, Toggle } from '../../kit/controls.tsx';
import type { InputSpec } from '../output/output.ts';
import type { Session } from '../session.ts';

export function Input({
  input,
  cell,
  session,
}: {
  input: InputSpec;
  cell: string;
  session: Session;
}) {
  const { key, label } = input;
  const value = session.kernel.sliders.get(key) ?? input.value;
  const set = (setting: number) => session.moveSlider(cell, key, setting);
  if (input.type === 'slider') {
    const { min, max, step } = input;
    const format = (number: number) => String(Number(number.toPrecision(6)));
    return <Slider {...{ label, min, max, step, value, format }} onChange={set} />;
  }
  return (
    <div class="nb-input">
      {input.type === 'toggle' && (
        <Toggle label={label} value={value !== 0} onChange={(isOn) => set(Number(isOn))} />
      )}
      {input.type === 'button' && <Button onClick={() => set(value + 1)}>{label}</Button>}
      {input.type === 'choice' && (
        <>
          <span aria-hidden="true">{label}</span>
          <Choice
            label={label}
            options={Object.fromEntries(input.options.entries())}
            value={String(value)}
            onChange={(index) => set(Number(index))}
          />
        </>
      )}
    </div>
  );
}
