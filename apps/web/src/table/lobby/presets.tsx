import type { ReactNode } from 'react';
import type { Preset } from '../../games/registry';

const isInForce = ({ options }: Preset, current: Record<string, unknown>): boolean =>
  Object.entries(options).every(([name, value]) => current[name] === value);

interface PresetsProps {
  presets: readonly Preset[];
  options: Record<string, unknown>;
  onPick: (options: Preset['options']) => void;
}

export function Presets({ presets, options, onPick }: PresetsProps): ReactNode {
  return (
    <div role="group" aria-label="Presets" className="grid grid-cols-2 gap-2">
      {presets.map((preset) => (
        <button
          key={preset.name}
          type="button"
          aria-pressed={isInForce(preset, options)}
          onClick={() => onPick(preset.options)}
          className="well grid content-start gap-0.5 border border-transparent p-3 text-left transition hover:border-brass-400/50 aria-pressed:border-brass-400 aria-pressed:bg-brass-400/10"
        >
          <span className="font-display font-semibold">{preset.name}</span>
          <span className="text-xs leading-snug text-muted sm:text-sm">{preset.blurb}</span>
        </button>
      ))}
    </div>
  );
}
