import type { LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes, JSX } from "preact";
import { useMemo } from "preact/hooks";

interface ButtonProps extends Omit<ButtonHTMLAttributes, "icon" | "label"> {
  icon?: LucideIcon;
  label: string;
}

/** The same element each time, so that a move does not redraw every icon. */
function useIcon(Icon: LucideIcon | undefined): JSX.Element | undefined {
  return useMemo(() => Icon && <Icon size={20} aria-hidden="true" />, [Icon]);
}

export function Button({ icon, label, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" {...rest}>
      {useIcon(icon)}
      {label}
    </button>
  );
}

export function IconButton({ icon, label, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class="icon" aria-label={label} title={label} {...rest}>
      {useIcon(icon)}
    </button>
  );
}

interface SwitchProps<T> {
  label: string;
  options: readonly (readonly [value: T, label: string])[];
  value: T;
  onChange: (value: T) => void;
}

/** A row of buttons of which one is down. */
export function Switch<T>({ label, options, value, onChange }: SwitchProps<T>): JSX.Element {
  return (
    <div class="switch" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <button
          key={text}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}

export function Select({ label, options, value, onChange }: SwitchProps<string>): JSX.Element {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
