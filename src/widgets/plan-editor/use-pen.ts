import type { FloorPlan } from 'halfspace/compiler';
import { useState } from 'preact/hooks';
import type { PenState } from './pen.tsx';
import { TOOLS, type Outcome, type Setting, type Stroke, type Tool } from './tools.ts';

/** Gives the props of a `Pen`, the plan as it looks in mid-stroke, and what there is to say. */
export function usePen(
  tool: Tool | undefined,
  setting: Setting,
  onEdit: (plan: FloorPlan) => void,
) {
  const [state, setState] = useState<PenState & { tool: Tool }>();
  // A finger does not hover, so the reason for a refusal must outlast the stroke.
  const [refusal, setRefusal] = useState<Outcome & { tool: Tool; about: FloorPlan }>();
  const value = state?.tool === tool ? state : undefined;
  const outcome = tool && value && TOOLS[tool].apply(setting, value);
  const props = tool && {
    tool,
    value,
    outcome,
    onChange: (next?: PenState) => setState(next && { ...next, tool }),
    onStroke(stroke: Stroke) {
      const result = TOOLS[tool].apply(setting, stroke);
      setRefusal(result.plan ? undefined : { ...result, tool, about: setting.plan });
      if (result.plan) onEdit(result.plan);
    },
  };
  const stands = refusal?.tool === tool && refusal?.about === setting.plan;
  return {
    props,
    shown: (value?.isDown && tool !== 'erase' && outcome?.plan) || setting.plan,
    said: outcome ?? (stands ? refusal : undefined),
    /** The square under the keyboard's cursor, for those who cannot see it. */
    where: value?.byKeys ? `At ${value.to.map((part) => part - 0.5).join(', ')}. ` : '',
  };
}
